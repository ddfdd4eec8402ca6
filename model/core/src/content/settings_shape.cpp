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
    static const Shape shape{"key patterns",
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
                              field<&KeyPatterns::dungeon>("dungeon", "a dungeon's name", pattern)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<SavePointers>) {
    constexpr Rule pointer{.spelling = Spelling::Free};
    static const Shape shape{"save pointers",
                             {field<&SavePointers::version>("version", "where a save keeps its version", pointer),
                              field<&SavePointers::villagers>("villagers", "where it keeps its villagers", pointer)}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Settings>) {
    static const Shape shape{
        "settings",
        {field<&Settings::paths>("paths", "where each part of the pack is"),
         field<&Settings::keys>("keys", "the patterns of text keys"),
         field<&Settings::save>("save", "JSON pointers into a save"),
         field<&Settings::fallback>("fallback", "the languages to try, in order, when the chosen one lacks a text"),
         field<&Settings::severity>("severity", "off, note, warning or error, by problem code")}};
    return shape;
}

} // namespace maeul
