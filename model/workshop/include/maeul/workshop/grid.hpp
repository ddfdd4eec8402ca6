#pragma once

#include <maeul/workshop/cells.hpp>
#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

struct Column {
    enum class Kind { Id, Value, Persona, Text };

    Kind kind;
    /// Such as `id`, `price.gold`, `persona`, `name.ko`; in the table of texts, `key` and `ko`.
    std::string name;
    std::string help{};
    /// Null for an id or a text.
    const Field* field = nullptr;
    /// For a value: the keys that lead to it from its record.
    json::Path keys{};
    /// For a text.
    std::size_t language = 0;
    TextKind text{};
};

/// A table of the pack as rows of text, for the editor's tables and for spreadsheets. A record's texts in every
/// language, and a candidate's persona, are columns too. The first column is the id.
class Grid {
public:
    /// The tables that the pack has, apart from sheets; then `texts` and `economy`.
    static std::vector<std::string_view> namesIn(const LoadedPack& loaded);
    static Result<Grid> open(LoadedPackPtr loaded, std::string_view name);

    const std::string& name() const { return mName; }
    /// Empty for the texts and the economy.
    std::optional<TableKind> table() const { return mTable; }
    const Pack& pack() const { return *mLoaded->pack; }
    const std::vector<Column>& columns() const { return mColumns; }
    /// Null if there is none.
    const Column* column(std::string_view name) const;

    /// Rows are in the order of the table, so a row's number is its record's index. Texts are in the order of
    /// the source language's file.
    std::size_t size() const;
    std::string_view id(std::size_t row) const;
    std::optional<std::size_t> find(std::string_view id) const;

    std::string cell(std::size_t row, const Column& column) const;
    /// What an empty cell stands for, if anything.
    std::string placeholder(std::size_t row, const Column& column) const;
    /// Where a cell, or a row's record, is written; absent if it is not.
    json::Value valueOf(std::size_t row, const Column& column) const;
    json::Value recordOf(std::size_t row) const;

private:
    void addTextRows();
    void addValueColumns(const Shape& shape, const json::Path& keys);
    void addTextColumns(const TextKind& kind);

    LoadedPackPtr mLoaded;
    std::string mName;
    std::optional<TableKind> mTable;
    std::vector<Column> mColumns;
    std::vector<Id<Text>> mKeyByRow;
    std::vector<std::size_t> mRowByKey;
};

struct CellChange {
    /// A row that the grid lacks is added.
    std::string id;
    std::string column;
    std::string text;
};

/// All of them or none: a failure names the first cell that is wrong. An empty cell deletes its key. A number may be
/// given as `*1.1`, `+=5` or `-=5`, which leaves an empty cell without a default alone.
Result<Edit> setCells(const WorkingCopy& working, std::string_view grid, std::span<const CellChange> changes);

/// Cells on the clipboard, as spreadsheets put them there.
std::string toClipboard(const std::vector<std::vector<std::string>>& rows);
std::vector<std::vector<std::string>> fromClipboard(std::string_view text);

} // namespace maeul::workshop
