#pragma once

#include <maeul/json/document.hpp>

namespace maeul::editor {

/// Two JSON texts that are laid out alike, with each value's line beside its counterpart's.
class SideBySide {
public:
    enum Side { Before, After };

    struct Row {
        /// From 0, for each side; `blank` where only the other has a line.
        std::array<int, 2> lines;
        bool isChanged;
    };
    static constexpr int blank = -1;

    SideBySide(std::string before, std::string after);
    SideBySide(const SideBySide&) = delete;
    SideBySide& operator=(const SideBySide&) = delete;

    const std::vector<Row>& rows() const { return mRows; }
    const std::vector<std::string_view>& lines(Side side) const { return mLines[side]; }
    /// The row of the value at a pointer, or else of the nearest one that would hold it.
    std::size_t rowOf(Side side, std::string_view pointer) const;

private:
    int lineOf(Side side, const char* place) const;
    void pairValues(json::Value before, json::Value after);
    void pairLines(int before, int after);
    void addRowsUpTo(int before, int after);
    void addRow(int before, int after);

    std::array<json::Document, 2> mDocuments;
    std::array<std::vector<std::string_view>, 2> mLines;
    std::vector<Row> mRows;
    /// The first line of each side that is in no row yet.
    std::array<int, 2> mNext{};
};

} // namespace maeul::editor
