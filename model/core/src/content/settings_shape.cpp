#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

namespace maeul {

static const Shape& shapeOf(std::type_identity<Paths>) {
    constexpr Rule path{.spelling = Spelling::Path};
    static const Shape shape{
        "paths",
        {field<&Paths::roles>("roles", "the file of roles", path),
         field<&Paths::roster>("roster", "the file of candidates", path),
         field<&Paths::personas>("personas", "the file of personas", path),
         field<&Paths::characters>("characters", "the folder of character definitions", path),
         field<&Paths::items>("items", "the file of items", path),
         field<&Paths::worksites>("worksites", "the file of worksites", path),
         field<&Paths::mines>("mines", "the file of mines", path),
         field<&Paths::recipes>("recipes", "the file of recipes", path),
         field<&Paths::projects>("projects", "the file of buildings and furniture", path),
         field<&Paths::dungeons>("dungeons", "the file of dungeons", path),
         field<&Paths::economy>("economy", "the file of the economy's numbers", path),
         field<&Paths::migrations>("migrations", "the file of the saves' versions and aliases", path),
         field<&Paths::translations>("translations", "the file of the source language and the waivers", path),
         field<&Paths::screens>("screens", "the file of the fonts and the sizes of cards and bubbles", path),
         field<&Paths::wardrobe>("wardrobe", "the file that looks are drawn from", path),
         field<&Paths::village>("village", "the file of the village's day", path),
         field<&Paths::overlays>("overlays", "the folder of changes to that file", path),
         field<&Paths::stories>("stories", "the folder of story scripts", path),
         field<&Paths::saves>("saves", "the folder of the team's sample saves", path),
         field<&Paths::i18n>("i18n", "the folder of languages", path),
         field<&Paths::sheets>("sheets", "the folder of baked sheets", path),
         field<&Paths::backgrounds>("backgrounds", "the folder of vignette backgrounds", path),
         field<&Paths::creatures>("creatures", "the folder of creatures", path),
         field<&Paths::icons>("icons", "the folder of icons", path),
         field<&Paths::layers>("layers", "the folder of the layer library", path),
         field<&Paths::substitutes>("substitutes", "the file of stand-in layers", path)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<KeyPatterns>) {
    constexpr Rule pattern{.spelling = Spelling::KeyPattern};
    static const Shape shape{
        "key patterns",
        {field<&KeyPatterns::name>("name", "a candidate's name", pattern),
         field<&KeyPatterns::intro>("intro", "a candidate's introduction", pattern),
         field<&KeyPatterns::line>("line", "a candidate's greeting", pattern),
         field<&KeyPatterns::say>("say", "a persona's line for a {situation}", pattern),
         field<&KeyPatterns::persona>("persona", "a persona's name", pattern),
         field<&KeyPatterns::role>("role", "a role's name", pattern),
         field<&KeyPatterns::item>("item", "an item's name", pattern),
         field<&KeyPatterns::worksite>("worksite", "a worksite's name", pattern),
         field<&KeyPatterns::mine>("mine", "a mine's name", pattern),
         field<&KeyPatterns::project>("project", "a project's name", pattern),
         field<&KeyPatterns::dungeon>("dungeon", "a dungeon's name", pattern),
         field<&KeyPatterns::situations>("situations", "the game's own word for work, collect or levelup")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<SavePointers>) {
    constexpr Rule pointer{.spelling = Spelling::Free};
    static const Shape shape{
        "save pointers",
        {field<&SavePointers::version>("version", "where a save keeps its version", pointer),
         field<&SavePointers::villagers>("villagers", "where it keeps its villagers", pointer),
         field<&SavePointers::ownMigrations>(
             "ownMigrations", "whether the game's own code migrates saves, so that any version opens as it is")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<TableLayout>) {
    constexpr Rule text{.spelling = Spelling::Free};
    static const Shape shape{
        "layout",
        {field<&TableLayout::file>("file", "its file; for characters and sheets, their folder",
                                   {.spelling = Spelling::Path}),
         field<&TableLayout::pointer>("pointer", "where in the file its list, or its object keyed by id, is", text),
         field<&TableLayout::groupedBy>("groupedBy", "the key, such as role, by whose value the records are in groups"),
         field<&TableLayout::fields>(
             "fields", "by our dotted key, theirs; an empty one if their key of that name means something else", text),
         field<&TableLayout::supply>("supply", "by id, or * for all, values that their records lack"),
         field<&TableLayout::onlySupplied>("onlySupplied",
                                           "whether the game has no such table, and the records are those supplied")}};
    return shape;
}

template <>
struct Codec<TableLayouts> {
    static const Shape& shape() {
        using One = Codec<std::optional<TableLayout>>;
        static const Shape tables = [] {
            const auto read = [](Reader& reader, json::Value value, const Rule& rule, void* record) {
                constexpr auto names = namesOf(TableKind{});
                const auto table = std::size_t(std::ranges::find(names, value.key()) - names.begin());
                auto& layouts = *static_cast<TableLayouts*>(record);
                One::read(reader, value, rule, table < tableCount ? layouts.byKind[table] : layouts.assignments);
            };
            Shape described{"tables", {}};
            for (const std::string_view name : namesOf(TableKind{}))
                described.fields.push_back({name, "how the game's own file holds them", {}, One::type(), read});
            described.fields.push_back(
                {"assignments", "how the personas' file says who has which", {}, One::type(), read});
            return described;
        }();
        return tables;
    }
    static FieldType type() { return {.kind = FieldType::Kind::Record, .shape = &shape()}; }
    static bool read(Reader& reader, json::Value value, const Rule&, TableLayouts& layouts) {
        return reader.record(value, shape(), &layouts);
    }
};

static const Shape& shapeOf(std::type_identity<TextSettings>) {
    constexpr Rule text{.spelling = Spelling::Free};
    static const Shape shape{
        "texts",
        {field<&TextSettings::format>("format", "icu or i18next"),
         field<&TextSettings::particles>("particles", "whether the game picks the right form of a Korean particle"),
         field<&TextSettings::namespaceSeparator>(
             "namespaceSeparator", "with a folder for each language, what joins a file's name to its keys", text),
         field<&TextSettings::prefixes>("prefixes", "only keys that start with one of these are checked", text)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<SheetSettings>) {
    static const Shape shape{"sheets",
                             {field<&SheetSettings::portraitFrom>(
                                  "portraitFrom", "whether a portrait's x and y count from its cell or from the sheet"),
                              field<&SheetSettings::animations>(
                                  "animations", "where each animation is, in sheets whose metadata does not say")}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Settings>) {
    static const Shape shape{
        "settings",
        {field<&Settings::paths>("paths", "where each part of the pack is"),
         field<&Settings::keys>("keys", "the patterns of text keys"),
         field<&Settings::save>("save", "JSON pointers into a save"),
         field<&Settings::tables>("tables", "the layouts of tables that are in the game's own shape"),
         field<&Settings::texts>("texts", "how the game's catalogues are written"),
         field<&Settings::sheets>("sheets", "how to read sheets that another program baked"),
         field<&Settings::without>(
             "without",
             "tables, economy, migrations, village or stories, whose usual file is something else of the game's"),
         field<&Settings::fallback>("fallback", "the languages to try, in order, when the chosen one lacks a text"),
         field<&Settings::severity>("severity", "off, note, warning or error, by problem code")}};
    return shape;
}

} // namespace maeul
