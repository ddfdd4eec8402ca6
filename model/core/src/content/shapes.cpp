#include <maeul/content/shapes.hpp>

#include <maeul/content/codecs.hpp>
#include <maeul/content/pack.hpp>

namespace maeul {
namespace {

template <class Record>
using Of = std::type_identity<Record>;

constexpr Rule required{Presence::Required};
constexpr Rule requiredText{.presence = Presence::Required, .spelling = Spelling::Free};
constexpr Rule freeText{.spelling = Spelling::Free};
constexpr Rule level{.min = 1, .max = 10'000};
constexpr Rule multiplier{.max = 1'000'000};
constexpr Rule duration{.min = 1, .max = 100'000'000};
constexpr Rule odds{.min = 1, .max = 100};
constexpr Rule pixels{.max = 8192};
constexpr Rule size{.min = 1, .max = 512};
constexpr std::string_view idHelp = "its name in other files and in saves";

} // namespace

static const Shape& shapeOf(Of<Traits>) {
    static const Shape shape{
        "traits",
        {field<&Traits::gather>("gather", "multiplies how fast a gatherer or forager works", multiplier),
         field<&Traits::pouch>("pouch", "multiplies how much a pouch or net holds", multiplier),
         field<&Traits::atk>("atk", "multiplies a fighter's damage", multiplier),
         field<&Traits::level>("level", "the level at which a crafter or builder joins", level),
         field<&Traits::repertoire>("repertoire", "the recipes that a crafter knows, or a builder's projects")}};
    return shape;
}

static const Shape& shapeOf(Of<Vignette>) {
    static const Shape shape{
        "vignette",
        {field<&Vignette::animation>("animation", "the LPC animation that shows the work", required),
         field<&Vignette::tool>("tool", "the layer item that everyone in the role must hold"),
         field<&Vignette::background>("background", "a picture in the backgrounds folder, without .png", required),
         field<&Vignette::placeholder>("placeholder", "whether the background still waits for real art"),
         field<&Vignette::cycleMs>("cycleMs", "the length of one loop", {.min = 200, .max = 60'000}),
         field<&Vignette::contactFrame>("contactFrame", "the frame, from 0, that starts on the sound cue",
                                        {.min = 1, .max = 63})}};
    return shape;
}

static const Shape& shapeOf(Of<Bonus>) {
    constexpr Rule share{.max = 1000};
    static const Shape shape{"bonus",
                             {field<&Bonus::gather>("gather", "added to gathering speed", share),
                              field<&Bonus::pouch>("pouch", "added to the size of a pouch, net or loot bag", share),
                              field<&Bonus::craft>("craft", "added to crafting and building speed", share),
                              field<&Bonus::atk>("atk", "added to damage", share),
                              field<&Bonus::hp>("hp", "added to health", share),
                              field<&Bonus::sell>("sell", "added to selling prices; only a project's counts", share)}};
    return shape;
}

static const Shape& shapeOf(Of<Foes>) {
    static const Shape shape{"foes",
                             {field<&Foes::count>("count", "how many come before the boss", {.max = 100}),
                              field<&Foes::hp>("hp", "the health of each", {Presence::Required, 1}),
                              field<&Foes::atk>("atk", "the damage that each deals in a round", required)}};
    return shape;
}

static const Shape& shapeOf(Of<Boss>) {
    static const Shape shape{
        "boss",
        {field<&Boss::creature>("creature", "its picture; by default the dungeon's creature"),
         field<&Boss::hp>("hp", "its health", {Presence::Required, 1}),
         field<&Boss::atk>("atk", "the damage that it deals in an ordinary round", required),
         field<&Boss::blow>("blow", "the damage of its heavy blow", required),
         field<&Boss::blowEvery>("blowEvery", "the rounds from blow to blow; it winds up in the one before",
                                 {.min = 2, .max = 100})}};
    return shape;
}

static const Shape& shapeOf(Of<Price>) {
    static const Shape shape{"price",
                             {field<&Price::gold>("gold", "the cost in gold"),
                              field<&Price::seals>("seals", "the cost in seals, instead of gold")},
                             OtherKeys::Warn,
                             true};
    return shape;
}

const Shape& shapeOf(Of<Layer>) {
    static const Shape shape{
        "layer",
        {field<&Layer::item>("item", "an item of the layer library", required),
         field<&Layer::color>("color", "its variant, or the palette of its main colour", freeText),
         field<&Layer::accents>("accents", "the palettes of its other colours, by channel", freeText),
         field<&Layer::z>("z", "a drawing depth to use instead of the library's", {.min = -1000, .max = 1000})}};
    return shape;
}

static const Shape& shapeOf(Of<Portrait>) {
    static const Shape shape{
        "portrait",
        {field<&Portrait::row>("row", "the sheet's row that faces front", {.presence = Presence::Required, .max = 512}),
         field<&Portrait::column>("column", "the frame in that row", {.max = 512}),
         field<&Portrait::x>("x", "the window's left edge inside the cell", pixels),
         field<&Portrait::y>("y", "the window's top edge inside the cell", pixels),
         field<&Portrait::width>("width", "the window's width", size),
         field<&Portrait::height>("height", "the window's height", size)},
        OtherKeys::Ignore};
    return shape;
}

const Shape& shapeOf(Of<Strip>) {
    static const Shape shape{"animation",
                             {field<&Strip::row>("row", "its first row", {.max = 512}),
                              field<&Strip::rows>("rows", "4 (up, left, down, right) or 1", {.min = 1, .max = 4}),
                              field<&Strip::frames>("frames", "its number of columns",
                                                    {.presence = Presence::Required, .min = 1, .max = 64}),
                              field<&Strip::cell>("cell", "the side of a frame", size),
                              field<&Strip::ownFile>("ownFile", "whether it is in <id>.<animation>.png")},
                             OtherKeys::Ignore};
    return shape;
}

static const Shape& shapeOf(Of<Stamp>) {
    static const Shape shape{"stamp",
                             {field<&Stamp::definition>("definition", "a hash of the definition that was baked"),
                              field<&Stamp::layers>("layers", "a hash of the layers and colours that were used"),
                              field<&Stamp::pictures>("pictures", "a hash of each picture that was written"),
                              field<&Stamp::packLayers>("packLayers", "whether the layers were the pack's own"),
                              field<&Stamp::gaps>("gaps", "the frames from which a layer was missing", freeText)},
                             OtherKeys::Ignore};
    return shape;
}

const Shape& shapeOf(Of<Sheet>) {
    static const Shape shape{"sheet",
                             {field<&Sheet::portrait>("portrait", "the bust window", required),
                              field<&Sheet::animations>("animations", "where each animation is"),
                              field<&Sheet::bakedByMaeul>("bakedByMaeul", "the baker's stamp")},
                             OtherKeys::Ignore};
    return shape;
}

const Shape& recordShapeOf(TableKind table) {
    static const std::array<Shape, tableCount> shapes{
        Shape{"role",
              {field<&Role::id>("id", idHelp, required),
               field<&Role::kind>("kind", "gatherer, forager, crafter, fighter or builder", required),
               field<&Role::worksAt>("worksAt", "where the work is done; a gatherer's default is a worksite"),
               field<&Role::character>("character", "the original whose face stands for the role; by default its id"),
               field<&Role::vignette>("vignette", "how the work is shown")}},
        Shape{"candidate",
              {field<&Candidate::id>("id", idHelp, required),
               field<&Candidate::role>("role", "the id of a role", required),
               field<&Candidate::price>("price", "what recruiting costs"),
               field<&Candidate::traits>("traits", "how they differ from the baseline"),
               field<&Candidate::look>("look", "tags that steer their generated look, such as elder")}},
        Shape{"persona",
              {field<&Persona::id>("id", idHelp, required),
               field<&Persona::count>("count", "how many candidates should have it")}},
        Shape{"character",
              {field<&Character::id>("id", "the file's name without .json", required),
               field<&Character::name>("name", "a label for artists; players never see it", requiredText),
               field<&Character::description>("description", "a note for artists", requiredText),
               field<&Character::bodyType>("bodyType", "an LPC body type", required),
               field<&Character::animations>("animations", "the LPC animations to bake", required),
               field<&Character::layers>("layers", "what the character is made of", required)},
              OtherKeys::Refuse},
        Shape{"item",
              {field<&Item::id>("id", idHelp, required), field<&Item::category>("category", "a word to group it by"),
               field<&Item::sell>("sell", "the gold that one sells for"),
               field<&Item::bonus>("bonus", "what it gives when eaten or worn"),
               field<&Item::buffSeconds>("buffSeconds", "makes it food, whose bonus lasts this long", duration),
               field<&Item::slot>("slot", "makes it equipment for this slot")}},
        Shape{"worksite",
              {field<&Worksite::id>("id", idHelp, required),
               field<&Worksite::role>("role", "the gatherer or forager who works there", required),
               field<&Worksite::item>("item", "what it yields", required),
               field<&Worksite::level>("level", "the villager's level that opens it", level),
               field<&Worksite::perMinute>("perMinute", "the items that it gives at level 1", multiplier),
               field<&Worksite::odds>("odds", "its share of a forager's net", odds),
               field<&Worksite::sealOnly>("sealOnly", "whether it is for seal candidates alone")}},
        Shape{"mine",
              {field<&Mine::id>("id", idHelp, required), field<&Mine::item>("item", "what it yields", required),
               field<&Mine::level>("level", "the villager's level that opens it", level),
               field<&Mine::perMinute>("perMinute", "the items that it gives at level 1", multiplier),
               field<&Mine::grantCost>("grantCost", "the gold that opens it to one miner"),
               field<&Mine::sealOnly>("sealOnly", "whether it is for seal candidates alone"),
               field<&Mine::background>("background", "its vignette's background", required)}},
        Shape{"recipe",
              {field<&Recipe::id>("id", idHelp, required),
               field<&Recipe::role>("role", "the crafter who can learn it", required),
               field<&Recipe::product>("product", "the item that it makes", required),
               field<&Recipe::level>("level", "the villager's level that opens it", level),
               field<&Recipe::seconds>("seconds", "how long one takes", duration),
               field<&Recipe::ingredients>("ingredients", "how many of each item one takes", {.min = 1})}},
        Shape{"project",
              {field<&Project::id>("id", idHelp, required),
               field<&Project::role>("role", "the builder who can learn it", required),
               field<&Project::level>("level", "the villager's level that opens it", level),
               field<&Project::seconds>("seconds", "how long it takes", duration),
               field<&Project::ingredients>("ingredients", "how many of each item it takes", {.min = 1}),
               field<&Project::bonus>("bonus", "what it gives every villager, for good"),
               field<&Project::seals>("seals", "the seals for finishing it")}},
        Shape{"dungeon",
              {field<&Dungeon::id>("id", idHelp, required),
               field<&Dungeon::level>("level", "the villager's level that opens it", level),
               field<&Dungeon::background>("background", "its battle vignette's background", required),
               field<&Dungeon::creature>("creature", "a picture in the creatures folder, without .png", required),
               field<&Dungeon::loot>("loot", "the items that drop there", required),
               field<&Dungeon::odds>("odds", "each loot's share of the drops; 1 if it is left out", odds),
               field<&Dungeon::foes>("foes", "its ordinary creatures"),
               field<&Dungeon::boss>("boss", "the last foe of each run"),
               field<&Dungeon::seals>("seals", "the seals for the village's first victory over its boss")}},
        shapeOf(Of<Sheet>{})};
    return shapes[std::size_t(table)];
}

std::string_view listKeyOf(TableKind table) {
    if (table == TableKind::Characters || table == TableKind::Sheets)
        return {};
    return table == TableKind::Roster ? "candidates" : nameOf(table);
}

const Shape& fileShapeOf(TableKind table) {
    using Kind = FieldType::Kind;
    using Container = FieldType::Container;
    static const auto shapes = [] {
        std::array<Shape, tableCount> files;
        for (std::size_t i = 0; i < tableCount; ++i) {
            const FieldType list{
                .kind = Kind::Record, .containers = {Container::List}, .shape = &recordShapeOf(TableKind(i))};
            files[i] = {"file", {{listKeyOf(TableKind(i)), "the list of records", required, list, nullptr}}};
        }
        files[std::size_t(TableKind::Roles)].fields.push_back(field<&Pack::baselineTraits>(
            "baselineTraits", "for villagers from before the roster, and traits that a candidate leaves out"));
        auto& personas = files[std::size_t(TableKind::Personas)].fields;
        personas.push_back(field<&Pack::minDistinctPerRole>(
            "minDistinctPerRole", "how many different personas the candidates of each role need"));
        personas.push_back({"assignments", "each candidate's persona", required,
                            Codec<Entries<Id<Candidate>, Id<Persona>>>::type(), nullptr});
        return files;
    }();
    return listKeyOf(table).empty() ? recordShapeOf(table) : shapes[std::size_t(table)];
}

} // namespace maeul
