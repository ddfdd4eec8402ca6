#include "cell_writer.hpp"

#include "../editing/new_ids.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/shapes.hpp>

#include <set>

namespace maeul::workshop {

using json::Tree;
using json::Value;

namespace {

std::string lowerCase(std::string id) {
    std::ranges::transform(id, id.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; });
    return id;
}

} // namespace

Value CellWriter::recordOf(const std::string& id) {
    if (const auto row = mGrid.find(id))
        return mGrid.recordOf(*row);
    if (!mGrid.table() && mGrid.columns().front().name == "id")
        throw Refusal(concat("the table has only the row ", inQuotes(mGrid.id(0))));
    if (mGrid.table() && !mAdded.contains(id)) {
        if (const auto [twin, isNew] = mAddedByFold.emplace(lowerCase(id), id); twin->second != id)
            throw Refusal(concat("it differs from ", inQuotes(twin->second), " only in case"));
        Tree record = Tree::object();
        record.add("id", id);
        mAdded[id] = addRecordJson(mEditing, *mGrid.table(), id, record);
        mAddedInOrder.push_back(id);
    }
    return mAdded[id];
}

void CellWriter::writePersona(const std::string& id, const std::optional<Tree>& persona) {
    const auto row = mGrid.find(id);
    const Value entry = row ? mGrid.valueOf(*row, *mGrid.column("persona")) : Value();
    JsonEditor& editor = mEditing.json(mEditing.pack().settings.paths.personas);
    if (entry)
        persona ? editor.assign(entry, *persona) : editor.remove(entry);
    else if (persona)
        editor.put(editor.root(), json::Path{"assignments", id}, *persona);
}

Result<void> CellWriter::write(const std::string& id, const Column& column, const std::string& text,
                               const Typing& typing) try {
    const Value record = recordOf(id);
    if (column.kind == Column::Kind::Id)
        return text == id ? Result<void>() : Failure("an id is changed by renaming it");
    if (column.kind == Column::Kind::Text) {
        TextEditor& language = mLanguages.try_emplace(column.language, mEditing, column.language).first->second;
        text.empty() ? language.remove(column.text.keyOf(id)) : void(language.set(column.text.keyOf(id), text));
        return {};
    }
    const auto content = parseCell(*column.field, text, mEditing.pack(), typing);
    // What a nested record requires is no matter while that record is absent.
    if (!content && !(text.empty() && column.keys.size() > 1))
        return Failure(content.error());
    if (column.kind == Column::Kind::Persona)
        writePersona(id, *content);
    else if (content && *content)
        mEditing.json(record).put(record, column.keys, **content);
    else
        mEditing.json(record).erase(record, column.keys);
    return {};
} catch (const Refusal& refusal) {
    return Failure(refusal.what());
}

void CellWriter::finish() {
    if (mGrid.table() == TableKind::Roster && !mAddedInOrder.empty())
        drawLooks(mEditing, mAddedInOrder);
}

void writeCells(Editing& editing, std::string_view name, std::span<const CellChange> changes) {
    const auto grid = Grid::open(editing.loadedPtr(), name);
    if (!grid)
        throw Refusal(grid.error());
    CellWriter writer(editing, *grid);
    // Cells are compared with the grid as it was, so of two changes to one cell only the last is made.
    std::map<std::pair<std::string_view, std::string_view>, const CellChange*> lastChanges;
    for (const CellChange& change : changes)
        lastChanges[{change.id, change.column}] = &change;
    for (const CellChange& change : changes) {
        const auto& [id, columnName, text] = change;
        if (lastChanges.at({id, columnName}) != &change)
            continue;
        const Column* column = grid->column(columnName);
        if (!column)
            throw Refusal(concat("the table ", name, " has no column ", inQuotes(columnName)));
        Typing typing;
        const auto row = grid->find(id);
        const bool isNumber = column->field && column->field->type.containers.empty() &&
                              (column->field->type.kind == FieldType::Kind::Whole ||
                               column->field->type.kind == FieldType::Kind::Decimal);
        if (row && isNumber && (text.starts_with('*') || text.find('=') == 1)) {
            typing.currentNumber =
                grid->valueOf(*row, *column) ? grid->cell(*row, *column) : grid->placeholder(*row, *column);
            if (typing.currentNumber->empty())
                continue;
        }
        // An empty cell looks like an absent value, but must not pass for one that is required.
        const bool isLacking = row && column->keys.size() == 1 && column->field->rule.presence == Presence::Required &&
                               !grid->valueOf(*row, *column);
        if (row && text == grid->cell(*row, *column) && !isLacking)
            continue;
        if (const auto written = writer.write(id, *column, text, typing); !written)
            throw Refusal(concat(columnName, " of ", id, ": ", written.error()));
    }
    writer.finish();
}

Result<Edit> setCells(const WorkingCopy& working, std::string_view grid, std::span<const CellChange> changes) {
    std::set<std::string_view> ids, columns;
    for (const CellChange& change : changes) {
        ids.insert(change.id);
        columns.insert(change.column);
    }
    const std::string title =
        concat("Set ", columns.size() == 1 ? std::string(*columns.begin()) : counted(columns.size(), "field"), " of ",
               ids.size() == 1 ? std::string(*ids.begin()) : counted(ids.size(), "row"));
    return makeEdit(working, title, [&](Editing& editing) { writeCells(editing, grid, changes); });
}

} // namespace maeul::workshop
