#include <maeul/story/record.hpp>

#include "codecs.hpp"

#include <maeul/json/building.hpp>

namespace maeul {

template <>
struct Codec<story::Assignments> {
    static FieldType type() { return {FieldType::Kind::String}; }
    static bool read(Reader& reader, json::Value value, const Rule&, story::Assignments& assignments) {
        for (const std::string& part : split(reader.string(value, story::text(0)).value_or(""), ";")) {
            const std::size_t sign = part.find('=');
            const auto literal = sign == std::string::npos ? std::nullopt : story::parseLiteral(part.substr(sign + 1));
            if (literal)
                assignments.emplace_back(part.substr(0, sign), *literal);
            else
                reader.report(codes::wrongType, value.location(),
                              concat(inQuotes(part), " is not a flag, = and a value"));
        }
        return true;
    }
};

namespace story {

using json::listOf;
using json::objectOf;
using json::Tree;

constexpr Rule anyText = text(0);

static const Shape& shapeOf(std::type_identity<Cell>) {
    static const Shape shape{"cell",
                             {field<&Cell::place>("place", "whose map it is on", text(0, needed)),
                              field<&Cell::x>("x", "its column", {needed, 0, 255}),
                              field<&Cell::y>("y", "its row", {needed, 0, 255})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<DeedDone>) {
    static const Shape shape{
        "deed",
        {field<&DeedDone::deed>("deed", "its kind", {needed}), field<&DeedDone::place>("place", "where", anyText)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Spent>) {
    static const Shape shape{"spending",
                             {field<&Spent::flag>("flag", "a number flag", text(0, needed)),
                              field<&Spent::amount>("amount", "how much of it", {needed, 0, largestNumber})}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Happened>) {
    static const Shape shape{"turn",
                             {field<&Happened::place>("place", "where the party now is", anyText),
                              field<&Happened::steps>("steps", "the cells that it crossed"),
                              field<&Happened::fight>("fight", "how a fight ended, or play to have it fought"),
                              field<&Happened::broke>("broke", "the props that were broken", anyText),
                              field<&Happened::deeds>("deeds", "what the party did to the world"),
                              field<&Happened::rest>("rest", "the kind of rest that it took", anyText),
                              field<&Happened::spent>("spent", "story numbers that items used up"),
                              field<&Happened::message>("message", "what the player said", anyText),
                              field<&Happened::shade>("shade", "whether someone carries shade"),
                              field<&Happened::day>("day", "in place of the village's"),
                              field<&Happened::minute>("minute", "in place of the village's", {.max = 2880})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Hold>) {
    static const Shape shape{"hold",
                             {field<&Hold::place>("place", "the whole world by default", anyText),
                              field<&Hold::to>("to", "the season, unless it is let go"),
                              field<&Hold::over>("over", "whether it outranks the holds inside")}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Record>) {
    static const Shape shape{
        "record",
        {field<&Record::turn>("turn", "from 1", {needed, 1}),
         field<&Record::by>("by", "host, engine or gm", {needed}),
         field<&Record::event>("event", "the event that fired", anyText),
         field<&Record::acts>("acts", "the positions of its actions that ran"),
         field<&Record::set>("set", "the values that resulted", anyText),
         field<&Record::show>("show", "the flags that were shown", anyText),
         field<&Record::fight>("fight", "the fight that started, or with an outcome ended", anyText),
         field<&Record::ending>("ending", "the ending", anyText),
         field<&Record::music>("music", "the track; empty when it is handed back", anyText),
         field<&Record::seasons>("seasons", "the holds"),
         field<&Record::exposure>("exposure", "one that began or bit, or without since ended", anyText),
         field<&Record::since>("since", "the minute at which it began"),
         field<&Record::bitten>("bitten", "its bites so far"),
         field<&Record::held>("held", "the held ground; empty when it is left", anyText),
         field<&Record::rearmed>("rearmed", "a flags event whose conditions ceased to hold", anyText),
         field<&Record::moves>("moves", "where the party went", anyText),
         field<&Record::deeds>("deeds", "what was done to the world"),
         field<&Record::named>("named", "the people who were named", anyText),
         field<&Record::keys>("keys", "the knowledge keys that came up", anyText),
         field<&Record::outcome>("outcome", "how a fight ended"),
         field<&Record::rest>("rest", "the rest that was taken", anyText),
         field<&Record::broke>("broke", "the props that were broken", anyText),
         field<&Record::steps>("steps", "the cells crossed that an event waits for"),
         field<&Record::day>("day", "a new date"),
         field<&Record::season>("season", "its season by the calendar")}};
    return shape;
}

std::string toString(const Assignments& assignments) {
    std::string written;
    for (const auto& [flag, value] : assignments)
        written += concat(written.empty() ? "" : ";", flag, '=', toString(value));
    return written;
}

std::size_t Record::weight() const {
    const auto ofTexts = [](const std::vector<std::string>& texts) {
        return std::ranges::fold_left(texts, std::size_t(0),
                                      [](std::size_t sum, const std::string& one) { return sum + 1 + one.size() / 8; });
    };
    return 12 + acts.size() + 3 * set.size() + rest.size() / 8 + ofTexts(show) + ofTexts(moves) + ofTexts(named) +
           ofTexts(keys) + ofTexts(broke) + 8 * (seasons.size() + deeds.size() + steps.size());
}

Tree toJson(const Record& record) {
    Tree tree = objectOf({{"turn", record.turn}, {"by", nameOf(record.by)}});
    const auto add = [&]<class Value, class Convert = std::identity>(std::string_view key, const Value& value,
                                                                     Convert convert = {}) {
        if constexpr (std::same_as<Value, std::string>) {
            if (!value.empty())
                tree.add(key, value);
        } else if constexpr (requires { value.has_value(); }) {
            if (value)
                tree.add(key, convert(*value));
        } else if (!value.empty()) {
            tree.add(key, listOf(value, convert));
        }
    };
    add("event", record.event);
    add("acts", record.acts);
    add("set", toString(record.set));
    add("show", record.show);
    add("fight", record.fight);
    add("ending", record.ending);
    add("music", record.music);
    add("seasons", record.seasons, [](const Hold& hold) {
        return objectOf({{"place", hold.place}, {"to", json::orNull(hold.to, nameOf<Season>)}, {"over", hold.over}});
    });
    add("exposure", record.exposure);
    add("since", record.since);
    add("bitten", record.bitten > 0 ? std::optional(record.bitten) : std::nullopt);
    add("held", record.held);
    add("rearmed", record.rearmed);
    add("moves", record.moves);
    add("deeds", record.deeds,
        [](const DeedDone& done) { return objectOf({{"deed", nameOf(done.deed)}, {"place", done.place}}); });
    add("named", record.named);
    add("keys", record.keys);
    add("outcome", record.outcome, nameOf<Outcome>);
    add("rest", record.rest);
    add("broke", record.broke);
    add("steps", record.steps,
        [](const Cell& cell) { return objectOf({{"place", cell.place}, {"x", cell.x}, {"y", cell.y}}); });
    add("day", record.day);
    add("season", record.season, nameOf<Season>);
    return tree;
}

} // namespace story
} // namespace maeul
