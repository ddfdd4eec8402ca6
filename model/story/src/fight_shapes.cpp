#include "shapes.hpp"

namespace maeul {

template <>
struct Codec<story::PartySizes> {
    static FieldType type() { return {FieldType::Kind::Any}; }
    static bool read(Reader& reader, json::Value value, const Rule&, story::PartySizes& sizes) {
        static const Shape range{"range",
                                 {field<&story::PartySizes::min>("min", "the smallest party", {story::needed, 1, 32}),
                                  field<&story::PartySizes::max>("max", "the largest", {.min = 1, .max = 32})}};
        if (value.is(json::Type::Object))
            return reader.record(value, range, &sizes);
        sizes.min = sizes.max = int(reader.whole(value, {.min = 1, .max = 32}).value_or(1));
        return true;
    }
};

namespace story {

static const Shape& shapeOf(std::type_identity<Call>) {
    static const Shape shape{"call",
                             {field<&Call::action>("action", "the creature's action that calls", text(80, needed)),
                              field<&Call::creature>("creature", "whom it calls", text(200, needed))}};
    return shape;
}

template <class Record>
static Shape adjustmentWith(Field own) {
    return {"adjustment",
            {inherited<Record, &Adjustment::legendaryResistance>("legendaryResistance", "how many it has", {.max = 10}),
             inherited<Record, &Adjustment::maxHp>("maxHp", "its health", {.min = 1, .max = 100'000}),
             inherited<Record, &Adjustment::calls>("calls", "whom its actions call"), std::move(own)}};
}

static const Shape& shapeOf(std::type_identity<LevelAdjustment>) {
    static const Shape shape = adjustmentWith<LevelAdjustment>(
        field<&LevelAdjustment::from>("from", "the party's level from which it holds", {needed, 1, 30}));
    return shape;
}

static const Shape& shapeOf(std::type_identity<Adjust>) {
    static const Shape shape = adjustmentWith<Adjust>(field<&Adjust::levels>("levels", "changes for stronger parties"));
    return shape;
}

static const Shape& shapeOf(std::type_identity<Foe>) {
    static const Shape shape{"creature",
                             {field<&Foe::creature>("creature", "its id or name", text(200, needed)),
                              field<&Foe::count>("count", "how many", {.min = 1, .max = 20}),
                              field<&Foe::name>("name", "what it is called here", text(60)),
                              field<&Foe::adjust>("adjust", "how it differs here")}};
    return shape;
}

template <class Record>
static Shape lineupWith(std::string_view noun, std::vector<Field> fields) {
    fields.insert(fields.end(), {inherited<Record, &Lineup::creatures>("creatures", "who is fought", {needed}),
                                 inherited<Record, &Lineup::battlefield>("battlefield", "the board", text(40)),
                                 inherited<Record, &Lineup::note>("note", "for the Game Master", text(300))});
    return {noun, std::move(fields)};
}

static const Shape& shapeOf(std::type_identity<Variant>) {
    static const Shape shape = lineupWith<Variant>(
        "variant", {field<&Variant::party>("party", "a party's size, or a range of them", {needed})});
    return shape;
}

const Shape& shapeOf(std::type_identity<Fight>) {
    static const Shape shape =
        lineupWith<Fight>("fight", {idField<&Fight::id>(), field<&Fight::name>("name", "its name", text(80, needed)),
                                    field<&Fight::variants>("variants", "for parties of other sizes")});
    return shape;
}

} // namespace story
} // namespace maeul
