#include "sources.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"

#include <maeul/workshop/described_files.hpp>

#include <QCoreApplication>

namespace maeul::editor {
namespace {

using workshop::Grid;

QString titleOf(std::string_view name) {
    return translated((qt(name.substr(0, 1)).toUpper() + qt(name.substr(1))).toStdString());
}

/// The cell, or failing that the row, that holds a value.
std::optional<Place> placeIn(const Grid& grid, json::Value wanted, const json::Path& path) {
    const auto holds = [&](json::Value outer) {
        for (json::Value value = wanted; outer && value; value = value.parent())
            if (value.number() == outer.number())
                return outer.document().path() == wanted.document().path();
        return false;
    };
    for (std::size_t row = 0; row < grid.size(); ++row) {
        const bool isInRecord = holds(grid.recordOf(row));
        const auto column = std::ranges::find_if(grid.columns(), [&](const workshop::Column& each) {
            const bool isElsewhere = grid.table() ? each.kind == workshop::Column::Kind::Persona : true;
            if (!isInRecord && !isElsewhere)
                return false;
            const json::Value cell = grid.valueOf(row, each);
            return holds(cell) || (cell && each.keys.size() > 1 && cell.parent() == wanted);
        });
        if (!isInRecord && column == grid.columns().end())
            continue;
        Place place{grid.name(), std::string(grid.id(row)), column == grid.columns().end() ? "" : column->name};
        if (isInRecord)
            place.path.assign(path.begin() + std::ranges::count(grid.recordOf(row).pointer(), '/'), path.end());
        return place;
    }
    return std::nullopt;
}

} // namespace

std::vector<Source> sourcesOf(const workshop::WorkingCopy& working) {
    using State = Source::State;
    const Pack& pack = working.pack();
    const std::vector<std::string_view> grids = Grid::namesIn(*working.loaded());
    const auto stateOf = [&](bool isReady, const std::string& path) {
        return isReady                                                                ? State::Ready
               : !path.ends_with(".json") || working.files().parse(path)->isMissing() ? State::Absent
                                                                                      : State::Unreadable;
    };
    std::vector<Source> tables, forms;
    for (const workshop::DescribedFile& file : workshop::describedFiles(pack.settings)) {
        const std::string name(file.name);
        const std::span<const Field> fields = file.shape->fields;
        // Stories have a page of their own.
        if (!file.table && file.isFolder)
            continue;
        if (!file.table) {
            const bool isReady = working.files().parse(file.path)->root().is(json::Type::Object);
            forms.push_back(
                {name, titleOf(name), file.path, true, stateOf(isReady, file.path), {}, file.shape, fields});
        } else if (file.table != TableKind::Sheets) {
            const State state = stateOf(std::ranges::contains(grids, file.name), file.path);
            tables.push_back(
                {name, titleOf(name), file.path, false, state, file.table, file.isFolder ? nullptr : file.shape});
            if (!file.isFolder && fields.size() > 1)
                forms.push_back(
                    {name + "-shared",
                     QCoreApplication::translate("TablesPage", "%1 settings").arg(titleOf(nounOf(*file.table))),
                     file.path,
                     true,
                     state,
                     {},
                     file.shape,
                     fields.subspan(1)});
        }
    }
    const std::string& texts = pack.settings.paths.i18n;
    tables.push_back({"texts", titleOf("texts"), texts, false, stateOf(std::ranges::contains(grids, "texts"), texts)});
    tables.insert(tables.end(), forms.begin(), forms.end());
    return tables;
}

std::optional<Place> placeOf(const workshop::WorkingCopy& working, const Location& location) {
    const json::Path path = json::parsePointer(location.pointerInOurShape()).value_or(json::Path());
    if (!location.file.ends_with(".json"))
        return std::nullopt;
    const json::DocumentPtr document = working.inOurShape(location.file);
    const json::Value value = json::valueAt(document->root(), path);
    const bool isAssignment = location.file == working.pack().settings.paths.personas;
    std::optional<Place> roughly;
    for (const Source& source : sourcesOf(working)) {
        const bool isInside = location.file == source.path || location.file.starts_with(source.path + '/');
        if (source.state != Source::State::Ready || !(isInside || (isAssignment && source.table == TableKind::Roster)))
            continue;
        if (source.isForm &&
            (!roughly || (!path.empty() && std::ranges::contains(source.fields, path[0], &Field::key))))
            return Place{.source = source.name, .path = path};
        if (source.isForm)
            continue;
        if (auto place = placeIn(*Grid::open(working.loaded(), source.name), value, path))
            return place;
        if (isInside)
            roughly = {source.name};
    }
    return roughly;
}

} // namespace maeul::editor
