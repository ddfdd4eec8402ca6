#pragma once

#include "../editing/text_editor.hpp"

#include <maeul/workshop/grid.hpp>

namespace maeul::workshop {

/// Writes typed cells into an edit. The grid must be of the pack as the edit last settled it.
class CellWriter {
public:
    CellWriter(Editing& editing, const Grid& grid) : mEditing(editing), mGrid(grid) {}

    /// Adds the row if it is new. A failure's sentence is about the cell's text.
    Result<void> write(const std::string& id, const Column& column, const std::string& text, const Typing& typing = {});
    /// New candidates get their looks. It settles the edit if there are any.
    void finish();

private:
    json::Value recordOf(const std::string& id);
    void writePersona(const std::string& id, const std::optional<json::Tree>& persona);

    Editing& mEditing;
    const Grid& mGrid;
    std::map<std::size_t, TextEditor> mLanguages;
    std::map<std::string, json::Value> mAdded;
    /// Ids become file names, and some systems do not tell case apart.
    std::map<std::string, std::string> mAddedByFold;
    std::vector<std::string> mAddedInOrder;
};

/// Refuses on the first cell that is wrong.
void writeCells(Editing& editing, std::string_view grid, std::span<const CellChange> changes);

} // namespace maeul::workshop
