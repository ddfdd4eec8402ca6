// Conditions, triggers and actions, each of which comes in kinds.

#include "shapes.hpp"

namespace maeul {

template <>
struct Codec<story::Alternatives> {
    static FieldType type() { return {FieldType::Kind::Any}; }
    static bool read(Reader& reader, json::Value value, const Rule& rule, story::Alternatives& items) {
        return value.is(json::Type::Array) ? Codec<story::Several<story::Words, 1, 8>>::read(reader, value, rule, items)
                                           : Codec<story::Words>::read(reader, value, rule, items.emplace_back());
    }
};

namespace story {

Shape unionOf(std::string_view noun, std::span<const Shape> kinds) {
    Shape all{noun, {}};
    for (const Shape& kind : kinds)
        for (const Field& field : kind.fields) {
            const auto known = std::ranges::find(all.fields, field.key, &Field::key);
            if (known == all.fields.end())
                all.fields.emplace_back(field).rule.presence = Presence::Optional;
            else if (known->type.kind != field.type.kind || known->type.choices != field.type.choices)
                known->type = {FieldType::Kind::Any};
        }
    return all;
}

/// The kind whose first key the value has.
static const Shape* kindByKey(json::Value value, std::span<const Shape> kinds, Reader& reader) {
    std::vector<std::string_view> keys;
    for (const Shape& kind : kinds)
        if (value[keys.emplace_back(kind.fields.front().key)])
            return &kind;
    reader.report(codes::missingKey, value.location(),
                  concat("this ", kinds.front().noun, " needs one of the keys ", listed(keys, "or")));
    return nullptr;
}

static const Shape& shapeOf(std::type_identity<SizeTest>) {
    static const Shape shape{"party size",
                             {field<&SizeTest::is>("is", "how it is compared", {needed}),
                              field<&SizeTest::value>("value", "with what", {needed, 1, 32})}};
    return shape;
}

template <class Record>
static const std::vector<Shape>& testKinds() {
    static const std::vector<Shape> kinds = [] {
        std::vector<Shape> all{
            {"condition",
             {inherited<Record, &Test::flag>("flag", "the flag that is compared", text(40, needed)),
              inherited<Record, &Test::is>("is", "how it is compared", {needed}),
              inherited<Record, &Test::value>("value", "with what", {needed})}},
            {"condition",
             {inherited<Record, &Test::party>("party", "a person", text(64, needed)),
              inherited<Record, &Test::membership>("is", "in or out", {needed})}},
            {"condition", {inherited<Record, &Test::partySize>("partySize", "how many are in the party", {needed})}}};
        if constexpr (std::same_as<Record, Condition>)
            all.push_back(
                {"condition", {field<&Condition::any>("any", "conditions of which one must hold", {needed})}});
        return all;
    }();
    return kinds;
}

const Shape& shapeOf(std::type_identity<Test>) {
    static const Shape shape = unionOf("condition", testKinds<Test>());
    return shape;
}

const Shape& shapeOf(std::type_identity<Condition>) {
    static const Shape shape = unionOf("condition", testKinds<Condition>());
    return shape;
}

const Shape* shapeFor(json::Value value, Test&, Reader& reader) {
    return kindByKey(value, testKinds<Test>(), reader);
}

const Shape* shapeFor(json::Value value, Condition&, Reader& reader) {
    return kindByKey(value, testKinds<Condition>(), reader);
}

static std::vector<Field> fieldsOf(On on) {
    const Field place = field<&Trigger::place>("place", "a place", text(120, needed));
    switch (on) {
    case On::Turn: return {field<&Trigger::count>("turn", "the first turn on which it can", {needed, 1, 1'000'000})};
    case On::Day: return {field<&Trigger::count>("day", "the first day on which it can", {needed, 0, 1'000'000})};
    case On::Arrive:
    case On::Leave: return {place};
    case On::Meet: return {field<&Trigger::person>("person", "whom a reply must name", text(64, needed))};
    case On::Deed:
        return {field<&Trigger::deed>("deed", "only this kind"), field<&Trigger::place>("place", "a place", text(120))};
    case On::Fight:
        return {field<&Trigger::outcome>("outcome", "how it ended", {needed}),
                field<&Trigger::fight>("fight", "only this fight", text(40))};
    case On::Broke: return {field<&Trigger::what>("prop", "what is broken", text(40, needed))};
    case On::Rest: return {field<&Trigger::what>("rest", "only this kind", text(40))};
    case On::Travel:
        return {field<&Trigger::from>("from", "only from inside this place", text(120)),
                field<&Trigger::to>("to", "only to inside this place", text(120))};
    case On::Idle: return {field<&Trigger::count>("turns", "how many turns nothing happens", {needed, 1, 50})};
    case On::Step:
        return {place, field<&Trigger::x>("x", "the cell's column", {needed, 0, 255}),
                field<&Trigger::y>("y", "the cell's row", {needed, 0, 255})};
    default: return {};
    }
}

static const std::vector<Shape>& triggerKinds() {
    static const std::vector<Shape> kinds = [] {
        std::vector<Shape> all;
        for (std::size_t on = 0; on < namesOf(On{}).size(); ++on)
            all.emplace_back(Shape{"trigger", fieldsOf(On(on))})
                .fields.push_back(field<&Trigger::on>("on", "what it waits for", {needed}));
        return all;
    }();
    return kinds;
}

const Shape& shapeOf(std::type_identity<Trigger>) {
    static const Shape shape = unionOf("trigger", triggerKinds());
    return shape;
}

const Shape* shapeFor(json::Value value, Trigger& trigger, Reader& reader) {
    if (!value["on"])
        return &triggerKinds().front();
    return Codec<On>::read(reader, value["on"], {}, trigger.on) ? &triggerKinds()[std::size_t(trigger.on)] : nullptr;
}

static const Shape& shapeOf(std::type_identity<WorldDeed>) {
    static const Shape shape{"deed",
                             {field<&WorldDeed::deed>("deed", "its kind", {needed}),
                              field<&WorldDeed::group>("group", "the group that it is done to", text(80)),
                              field<&WorldDeed::with>("with", "another group", text(80)),
                              field<&WorldDeed::place>("place", "where", text(120)),
                              field<&WorldDeed::who>("who", "who is crowned", text(80))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Present>) {
    static const Shape shape{"gift",
                             {field<&Present::item>("item", "an item, or a list of alternatives", text(120, needed)),
                              field<&Present::count>("count", "how many", {.min = 1, .max = 99}),
                              field<&Present::who>("who", "who in the party gets it", text(80)),
                              field<&Present::summary>("summary", "what it is, if it is given by name", text(200))}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<SeasonHold>) {
    static const Shape shape{"season",
                             {field<&SeasonHold::place>("place", "the whole world by default", text(120)),
                              field<&SeasonHold::to>("to", "the season, or null to let go"),
                              field<&SeasonHold::over>("over", "whether it outranks every hold inside")}};
    return shape;
}

const Shape& shapeOf(std::type_identity<TrackMove>) {
    static const Shape shape{"track", trackFields<TrackMove>()};
    return shape;
}

static const std::array<Shape, 2>& sheetKinds() {
    static const std::array kinds{
        Shape{"sheet change",
              {field<&SheetChange::condition>("condition", "a condition of the sheet", text(40, needed)),
               field<&SheetChange::state>("state", "on or off", {needed})}},
        Shape{"sheet change", trackFields<SheetChange>()}};
    return kinds;
}

static const Shape& shapeOf(std::type_identity<SheetChange>) {
    static const Shape shape = unionOf("sheet change", sheetKinds());
    return shape;
}

static const Shape* shapeFor(json::Value value, SheetChange&, Reader& reader) {
    return kindByKey(value, sheetKinds(), reader);
}

static std::vector<Field> fieldsOf(Act act) {
    const auto target = [&](std::string_view help) {
        return field<&Action::target>(nameOf(act), help, text(120, needed));
    };
    switch (act) {
    case Act::Set: return {target("the flag to set"), field<&Action::value>("value", "its new value", {needed})};
    case Act::Add: return {target("the flag to add to"), field<&Action::value>("amount", "how much", {needed})};
    case Act::Tell: return {field<&Action::tell>("tell", "what to ask of the Game Master", text(600, needed))};
    case Act::Cutscene: return {target("the scene to play")};
    case Act::Show: return {target("the flag whose quest or clock to show")};
    case Act::World: return {field<&Action::world>("world", "a deed to record", {needed})};
    case Act::Give: return {field<&Action::give>("give", "what to give", {needed})};
    case Act::Fight: return {target("the fight to start")};
    case Act::Move: return {target("where to put the party")};
    case Act::Ending: return {target("the ending")};
    case Act::Music: return {field<&Action::target>("music", "a track, or null for the place's own", text(120))};
    case Act::Recruit: return {target("who joins")};
    case Act::Dismiss: return {target("who leaves")};
    case Act::Season: return {field<&Action::season>("season", "a season to hold", {needed})};
    case Act::Sheet: break;
    }
    return {field<&Action::sheet>("sheet", "a change to every member's sheet", {needed})};
}

static const std::vector<Shape>& actionKinds() {
    static const std::vector<Shape> kinds = [] {
        std::vector<Shape> all;
        for (std::size_t act = 0; act < namesOf(Act{}).size(); ++act)
            all.emplace_back(Shape{"action", fieldsOf(Act(act))})
                .fields.push_back(conditionsField<&Action::conditions>());
        return all;
    }();
    return kinds;
}

const Shape& shapeOf(std::type_identity<Action>) {
    static const Shape shape = unionOf("action", actionKinds());
    return shape;
}

const Shape* shapeFor(json::Value value, Action& action, Reader& reader) {
    const Shape* kind = kindByKey(value, actionKinds(), reader);
    if (kind)
        action.act = Act(kind - actionKinds().data());
    return kind;
}

} // namespace story
} // namespace maeul
