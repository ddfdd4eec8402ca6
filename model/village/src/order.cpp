#include "order.hpp"

#include "stop_codec.hpp"

namespace maeul::village {
namespace {

std::vector<Field> fieldsOf(Instruction verb) {
    constexpr Presence needed = Presence::Required;
    constexpr Rule text{.spelling = Spelling::Free}, neededText{.presence = needed, .spelling = Spelling::Free};
    constexpr Rule coordinate{.min = -limits::coordinate, .max = limits::coordinate};
    const Field villager =
        field<&Order::villager>("villager", "a villager's id or rosterId, or a resident's id", neededText);
    const Field place = field<&Order::place>("place", "a place's id", {needed});
    const Field anyPlace = field<&Order::place>("place", "a place's id");
    const Field name = field<&Order::name>("name", "a text key or a text", text);
    const Field resident = field<&Order::villager>("resident", "their id", {needed});
    const auto minute = [](int last) { return field<&Order::minute>("minute", "since midnight", {needed, 0, last}); };
    switch (verb) {
    case Instruction::SetTime:
    case Instruction::SetDayEnd: return {minute(lastMinute)};
    case Instruction::SetDayStart: return {minute(minutesInDay - 1)};
    case Instruction::SetDay: return {field<&Order::day>("day", "the date, from 1", {needed, 1})};
    case Instruction::AtDayEnd: return {field<&Order::then>("then", "nextDay, sameDate or wait", {needed})};
    case Instruction::SetWeather: return {field<&Order::weather>("weather", "today's")};
    case Instruction::FollowWall:
        return {field<&Order::utcOffset>("utcOffset", "minutes east of UTC", {needed, -minutesInDay, minutesInDay})};
    case Instruction::SavePolicy: return {field<&Order::policy>("policy", "live or mornings", {needed})};
    case Instruction::PutPlace:
        return {place,
                name,
                field<&Order::x>("x", "in pixels", coordinate),
                field<&Order::y>("y", "in pixels", coordinate),
                field<&Order::radius>("radius", "in pixels", {.max = 10'000}),
                field<&Order::parent>("parent", "the place that it is inside"),
                field<&Order::plot>("plot", "its plot"),
                field<&Order::indoors>("indoors", "whether it keeps the rain off"),
                field<&Order::chatter>("chatter", "whether people chatter there")};
    case Instruction::RemovePlot: return {field<&Order::plot>("plot", "a plot's id", {needed})};
    case Instruction::PutResident:
        return {resident,
                name,
                field<&Order::look>("look", "a candidate's id"),
                field<&Order::home>("home", "a place's id"),
                field<&Order::schedule>("schedule", "minutes and places"),
                field<&Order::rain>("rain", "a place's id")};
    case Instruction::RemoveResident: return {resident};
    case Instruction::Send: return {villager, place};
    case Instruction::Say: return {villager, field<&Order::text>("text", "a text key or a text", neededText)};
    case Instruction::Visit: return {anyPlace};
    case Instruction::Greet:
    case Instruction::Talk:
    case Instruction::Fulfil: return {villager};
    case Instruction::Gift: return {villager, field<&Order::item>("item", "an item's id", neededText)};
    case Instruction::Deed:
        return {field<&Order::deed>("deed", "one of the rules' deeds", {needed}), villager, anyPlace};
    default: return {};
    }
}

constexpr auto verbNames = namesOf(Instruction{});

} // namespace

Order readOrder(json::Value command, Reader& reader) {
    static const std::vector<Shape> shapes = [] {
        std::vector<Shape> all;
        for (std::size_t verb = 0; verb < verbNames.size(); ++verb) {
            Shape& shape = all.emplace_back(Shape{"step", fieldsOf(Instruction(verb))});
            shape.fields.insert(shape.fields.end(),
                                {passedOver("at", "Unix milliseconds"), passedOver("do", "the verb")});
        }
        return all;
    }();
    Order order;
    order.verb = Instruction(std::ranges::find(verbNames, command["do"].string()) - verbNames.begin());
    reader.exactRecord(command, shapes[std::size_t(order.verb)], &order);
    for (const json::Value words : {command["name"], command["text"]})
        if (words.string().size() > limits::nameBytes)
            reader.report(codes::limit, words.location(),
                          concat("this is longer than the limit of ", limits::nameBytes, " bytes"));
    if (const auto& stops = order.schedule; stops && stops->size() > limits::stops)
        reader.report(codes::limit, command["schedule"].location(),
                      concat("the schedule has more entries than the limit of ", limits::stops));
    else if (stops && std::ranges::adjacent_find(*stops, std::greater_equal(), &Stop::minute) != stops->end())
        reader.report(codes::scheduleOrder, command["schedule"].location(), "the minutes must rise; put them in order");
    return order;
}

std::span<const std::string_view> Village::verbs() const {
    return verbNames;
}

void Village::checkCommand(json::Value command, Reader& reader) const {
    readOrder(command, reader);
}

} // namespace maeul::village
