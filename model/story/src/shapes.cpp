#include "shapes.hpp"

namespace maeul {

template <>
struct Codec<story::RollBonus> {
    static FieldType type() { return {FieldType::Kind::Any}; }
    static bool read(Reader& reader, json::Value value, const Rule&, story::RollBonus& bonus) {
        static const Shape ofFlag{
            "bonus", {field<&story::RollBonus::flag>("flag", "a number flag", story::text(40, story::needed))}};
        return value.is(json::Type::Object) ? reader.record(value, ofFlag, &bonus)
                                            : Codec<int>::read(reader, value, {.min = -20, .max = 20}, bonus.number);
    }
};

namespace story {

static const Shape& shapeOf(std::type_identity<Quest>) {
    static const Shape shape{
        "quest",
        {field<&Quest::title>("title", "its title in the journal", text(80, needed)),
         field<&Quest::text>("text", "what is to be done", text(300, needed)),
         field<&Quest::goal>("goal", "the number at which it is done", {.min = 1, .max = 1'000'000}),
         field<&Quest::hidden>("hidden", "until an event shows it")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<ProgressClock>) {
    static const Shape shape{"clock",
                             {field<&ProgressClock::title>("title", "its title", text(80, needed)),
                              field<&ProgressClock::segments>("segments", "how many points fill it", {needed, 2, 12}),
                              field<&ProgressClock::full>("full", "what happens then", text(200, needed)),
                              field<&ProgressClock::hidden>("hidden", "until an event shows it")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Flag>) {
    constexpr Rule number{.min = -largestNumber, .max = largestNumber};
    static const Shape shape{"flag",
                             {idField<&Flag::id>(), field<&Flag::kind>("kind", "bool or number", {needed}),
                              field<&Flag::initial>("initial", "its value at the start", {needed}),
                              field<&Flag::gm>("gm", "whether the Game Master may set it"),
                              field<&Flag::note>("note", "for the Game Master", text(200)),
                              field<&Flag::min>("min", "its least value", number),
                              field<&Flag::max>("max", "its greatest value", number),
                              field<&Flag::quest>("quest", "the quest that it is the progress of"),
                              field<&Flag::clock>("clock", "the clock that it fills")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Direction>) {
    static const Shape shape{
        "direction",
        {idField<&Direction::id>(),
         field<&Direction::text>("text", "a standing instruction to the Game Master", text(600, needed)),
         conditionsField<&Direction::conditions>()}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Knowledge>) {
    static const Shape shape{"knowledge entry",
                             {idField<&Knowledge::id>(), field<&Knowledge::person>("person", "who knows it", text(40)),
                              field<&Knowledge::keys>("keys", "words of which one must come up", text(60)),
                              field<&Knowledge::text>("text", "what is known", text(800, needed)),
                              conditionsField<&Knowledge::conditions>()}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<StoryEvent>) {
    static const Shape shape{
        "event",
        {idField<&StoryEvent::id>(), field<&StoryEvent::when>("when", "its trigger", {needed}),
         conditionsField<&StoryEvent::conditions>(), field<&StoryEvent::actions>("do", "its actions", {needed}),
         field<&StoryEvent::repeat>("repeat", "whether it can happen again"),
         field<&StoryEvent::gm>("gm", "whether the Game Master may fire it"),
         field<&StoryEvent::note>("note", "for the Game Master", text(200)),
         field<&StoryEvent::priority>("priority", "among rest, travel and idle events", {.min = -100, .max = 100})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Page>) {
    static const Shape shape{"page",
                             {field<&Page::speaker>("speaker", "a person or player; narration without one", text(64)),
                              field<&Page::expression>("expression", "the speaker's"),
                              field<&Page::text>("text", "what is said", text(600, needed)),
                              conditionsField<&Page::conditions>()}};
    return shape;
}

static const std::array<Shape, 2>& sceneKinds() {
    const auto with = [](std::vector<Field> fields) {
        fields.insert(fields.begin(),
                      {idField<&Cutscene::id>(), field<&Cutscene::kind>("kind", "pages or beats", {needed})});
        return Shape{"cutscene", std::move(fields)};
    };
    static const std::array kinds{
        with({field<&Cutscene::background>("background", "the picture behind it", text(120)),
              field<&Cutscene::pages>("pages", "shown as they are written", {needed})}),
        with({field<&Cutscene::beats>("beats", "for the Game Master to narrate", text(600, needed))})};
    return kinds;
}

static const Shape& shapeOf(std::type_identity<Cutscene>) {
    static const Shape shape = unionOf("cutscene", sceneKinds());
    return shape;
}

static const Shape* shapeFor(json::Value value, Cutscene&, Reader&) {
    return &sceneKinds()[value["kind"].string() == nameOf(SceneKind::Beats) ? 1 : 0];
}

static const Shape& shapeOf(std::type_identity<Ending>) {
    static const Shape shape{"ending",
                             {idField<&Ending::id>(), field<&Ending::title>("title", "its title", text(80, needed)),
                              field<&Ending::epilogue>("epilogue", "how the game closes", text(2000, needed)),
                              field<&Ending::cutscene>("cutscene", "the scene that it starts with", text(40))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Against>) {
    static const Shape shape{"against",
                             {field<&Against::conditions>("conditions", "conditions of the sheet", text(40)),
                              field<&Against::damage>("damage", "kinds of damage", text(40))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<SavingThrow>) {
    static const Shape shape{"save",
                             {field<&SavingThrow::save>("save", "which one is rolled", text(40, needed)),
                              field<&SavingThrow::difficulty>("difficulty", "what it must reach", {needed, 0, 1000}),
                              field<&SavingThrow::against>("against", "what it is a save against")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Exposure>) {
    static const Shape shape{"exposure",
                             {idField<&Exposure::id>(), field<&Exposure::place>("place", "where", text(120, needed)),
                              field<&Exposure::hours>("hours", "how often it bites", {needed, 1, 48}),
                              field<&Exposure::label>("label", "its name", text(80)),
                              field<&Exposure::tracks>("tracks", "what each bite moves"),
                              field<&Exposure::applies>("applies", "the conditions that it gives", text(40)),
                              field<&Exposure::save>("save", "a roll that escapes a bite"),
                              field<&Exposure::sparedByShade>("sparedByShade", "whether shade keeps it off"),
                              conditionsField<&Exposure::conditions>(),
                              field<&Exposure::tell>("tell", "for the Game Master", text(300))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Mark>) {
    static const Shape shape{"mark", {trackFields<Mark>()[0], trackFields<Mark>()[1]}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Owing>) {
    static const Shape shape{"owing",
                             {field<&Owing::track>("track", "the first that is marked by default", text(40)),
                              field<&Owing::bonus>("bonus", "a number or a flag, added to each roll")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Release>) {
    static const Shape shape{"release",
                             {field<&Release::felled>("felled", "what becomes of those who fell"),
                              field<&Release::owing>("owing", "the rolls that their marks cost")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<HeldGround>) {
    static const Shape shape{
        "held ground",
        {idField<&HeldGround::id>(), field<&HeldGround::place>("place", "the whole world by default", text(120)),
         field<&HeldGround::label>("label", "its name", text(80)),
         field<&HeldGround::condition>("condition", "what the fallen are given", text(40)),
         field<&HeldGround::marks>("marks", "what each fall moves"), conditionsField<&HeldGround::conditions>(),
         field<&HeldGround::tell>("tell", "for the Game Master", text(300)),
         field<&HeldGround::release>("release", "what is paid when it ends")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<FixedSeason>) {
    static const Shape shape{"season",
                             {field<&FixedSeason::place>("place", "the whole world by default", text(120)),
                              field<&FixedSeason::season>("season", "the season that it is held in", {needed})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Intro>) {
    static const Shape shape{"intro",
                             {field<&Intro::mode>("mode", "defined or guided", {needed}),
                              field<&Intro::text>("text", "the first message, or guidance for it", text(8000, needed)),
                              field<&Intro::locked>("locked", "whether the player cannot change it")}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Script>) {
    static const Shape shape{
        "story",
        {field<&Script::storyVersion>("storyVersion", "always 1", {needed, 1, 1}),
         field<&Script::intro>("intro", "how the game opens"),
         field<&Script::flags>("flags", "the values that it keeps"),
         field<&Script::directions>("directions", "standing instructions to the Game Master"),
         field<&Script::knowledge>("knowledge", "what people know"), field<&Script::events>("events", "what happens"),
         field<&Script::cutscenes>("cutscenes", "its scenes"), field<&Script::fights>("fights", "its fights"),
         field<&Script::endings>("endings", "how it can end"),
         field<&Script::exposures>("exposures", "what wears the party down in a place"),
         field<&Script::heldGround>("heldGround", "where death is put off"),
         field<&Script::seasons>("seasons", "places that are held in a season")}};
    return shape;
}

} // namespace story
} // namespace maeul
