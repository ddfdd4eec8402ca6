#include <maeul/workshop/grid.hpp>

#include <maeul/base/words.hpp>
#include <maeul/content/i18next.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/workshop/translations.hpp>

#include <algorithm>

namespace maeul::workshop {
namespace {

constexpr std::string_view textsGrid = "texts";
constexpr std::string_view economyGrid = "economy";

const Field& personaField() {
    static const Field field{"persona",
                             "how they speak",
                             {},
                             {.kind = FieldType::Kind::Reference, .targets = {TableKind::Personas}},
                             nullptr};
    return field;
}

} // namespace

std::vector<std::string_view> Grid::namesIn(const LoadedPack& loaded) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < tableCount; ++i)
        if (const auto table = TableKind(i); table != TableKind::Sheets && loaded.pack->table(table).isLoaded())
            names.push_back(nameOf(table));
    if (!loaded.origins.languages.empty())
        names.push_back(textsGrid);
    if (loaded.origins.economy.is(json::Type::Object))
        names.push_back(economyGrid);
    return names;
}

Result<Grid> Grid::open(LoadedPackPtr loaded, std::string_view name) {
    const std::vector<std::string_view> names = namesIn(*loaded);
    if (!std::ranges::contains(names, name))
        return Failure(concat("the pack has no table ", inQuotes(name), " that can be read; it has ", listed(names)));
    Grid grid;
    grid.mLoaded = std::move(loaded);
    grid.mName = name;
    grid.mColumns = {
        {Column::Kind::Id, name == textsGrid ? "key" : "id", "renaming it changes every file that names it"}};
    if (name == textsGrid) {
        grid.addTextColumns({{}, "{id}"});
        grid.addTextRows();
    } else if (name == economyGrid) {
        grid.addValueColumns(shapeOf(std::type_identity<Economy>()), {});
    } else {
        constexpr auto tables = namesOf(TableKind{});
        const auto table = TableKind(std::ranges::find(tables, name) - tables.begin());
        grid.mTable = table;
        const std::vector<TextKind> kinds = textKindsOf(grid.pack().settings, table);
        if (!kinds.empty())
            grid.addTextColumns(kinds.front());
        grid.addValueColumns(recordShapeOf(table), {});
        if (table == TableKind::Roster && grid.pack().personas.isLoaded())
            grid.mColumns.push_back(
                {Column::Kind::Persona, "persona", std::string(personaField().help), &personaField()});
        for (std::size_t kind = 1; kind < kinds.size(); ++kind)
            grid.addTextColumns(kinds[kind]);
    }
    return grid;
}

void Grid::addTextRows() {
    mKeyByRow = keysInSourceOrder(*mLoaded);
    mRowByKey.resize(mKeyByRow.size());
    for (std::size_t row = 0; row < mKeyByRow.size(); ++row)
        mRowByKey[mKeyByRow[row].index] = row;
}

void Grid::addValueColumns(const Shape& shape, const json::Path& keys) {
    for (const Field& field : shape.fields) {
        json::Path own = keys;
        own.emplace_back(field.key);
        std::string name = json::pointerOf(own).substr(1);
        std::ranges::replace(name, '/', '.');
        if (field.type.shape && field.type.containers.empty())
            addValueColumns(*field.type.shape, own);
        else if (name != "id")
            mColumns.push_back({Column::Kind::Value, name, std::string(field.help), &field, own});
    }
}

void Grid::addTextColumns(const TextKind& kind) {
    const std::vector<Language>& languages = pack().texts.languages;
    for (std::size_t i = 0; i < languages.size(); ++i)
        mColumns.push_back(
            {.kind = Column::Kind::Text,
             .name = concat(kind.name, kind.name.empty() ? "" : ".", languages[i].locale()),
             .help = concat("the text", kind.name.empty() ? "" : ' ' + kind.pattern, " in ", languages[i].locale()),
             .language = i,
             .text = kind});
}

const Column* Grid::column(std::string_view name) const {
    const auto found = std::ranges::find(mColumns, name, &Column::name);
    return found == mColumns.end() ? nullptr : &*found;
}

std::size_t Grid::size() const {
    return mTable ? pack().table(*mTable).size() : mName == textsGrid ? pack().texts.keys.size() : 1;
}

std::string_view Grid::id(std::size_t row) const {
    if (mTable)
        return pack().table(*mTable).ids[std::uint32_t(row)];
    return mName == textsGrid ? pack().texts.keys[mKeyByRow[row].index] : economyGrid;
}

std::optional<std::size_t> Grid::find(std::string_view id) const {
    if (mName == economyGrid)
        return id == economyGrid ? std::optional<std::size_t>(0) : std::nullopt;
    if (mTable)
        return pack().table(*mTable).ids.find(id);
    const Id<Text> key = pack().texts.find(id);
    return key ? std::optional(mRowByKey[key.index]) : std::nullopt;
}

json::Value Grid::recordOf(std::size_t row) const {
    const Origins& origins = mLoaded->origins;
    return mTable ? origins.of(*mTable).records[row].value : mName == economyGrid ? origins.economy : json::Value();
}

json::Value Grid::valueOf(std::size_t row, const Column& column) const {
    const Origins& origins = mLoaded->origins;
    switch (column.kind) {
    case Column::Kind::Id: return recordOf(row)["id"];
    case Column::Kind::Value: return valueAt(recordOf(row), column.keys);
    case Column::Kind::Persona:
        return origins.assignments[row].key() == id(row) ? origins.assignments[row] : json::Value();
    case Column::Kind::Text: break;
    }
    const Id<Text> key = pack().texts.find(column.text.keyOf(id(row)));
    const std::vector<json::Value>& texts = origins.languages[column.language].texts;
    return key.index < texts.size() ? texts[key.index] : json::Value();
}

std::string Grid::cell(std::size_t row, const Column& column) const {
    if (column.kind == Column::Kind::Id)
        return std::string(id(row));
    const json::Value value = valueOf(row, column);
    return column.field ? cellText(*column.field, value) : std::string(writtenText(value));
}

std::string Grid::placeholder(std::size_t row, const Column& column) const {
    if (column.kind != Column::Kind::Value)
        return {};
    if (mTable == TableKind::Roster && column.keys.front() == "traits") {
        const Role* role = pack().roles.get(pack().candidates.records[row].role);
        if (!role || !role->usesTrait(column.keys.back()) ||
            std::ranges::contains(pack().absentTraits, column.keys.back()))
            return {};
        if (const json::Value baseline =
                mLoaded->origins.of(TableKind::Roles).root["baselineTraits"][column.keys.back()])
            return cellText(*column.field, baseline);
    }
    return cellText(*column.field, json::Document({}, {column.field->fallback}).root());
}

} // namespace maeul::workshop
