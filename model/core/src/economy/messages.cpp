#include "messages.hpp"

#include <maeul/base/words.hpp>

namespace maeul {
namespace {

constexpr std::array<std::string_view, 5> eventArguments{"name", "subject", "amount", "gold", "time"};

template <class Record>
std::string nameOrId(const Display& display, const Table<Record>& table, std::string_view id) {
    const Record* record = table.get(id);
    return std::string(record ? display.name(*record) : id);
}

} // namespace

std::span<const MessageKind> economyMessages() {
    static const std::vector<MessageKind> kinds = [] {
        // In the order of Line.
        std::vector<MessageKind> all{{"away.heading", {"time"}},
                                     {"away.nothing", {}},
                                     {"away.made", {"subject", "amount"}},
                                     {"card.pouch", {"amount", "capacity"}},
                                     {"card.net", {"amount", "capacity", "kinds"}},
                                     {"card.rate", {"rate", "subject"}},
                                     {"card.nowhere", {}},
                                     {"card.fullIn", {"time"}},
                                     {"card.full", {}},
                                     {"card.kitchen", {}},
                                     {"card.forge", {}},
                                     {"card.crafting", {"subject", "amount", "time"}},
                                     {"card.ready", {"amount"}},
                                     {"card.noOrders", {}},
                                     {"card.building", {"subject", "time"}},
                                     {"card.built", {"subject"}},
                                     {"card.noProject", {}},
                                     {"card.training", {}},
                                     {"card.fighting", {"subject", "foe", "foes"}},
                                     {"card.boss", {"subject", "hp"}},
                                     {"card.blow", {}},
                                     {"card.down", {"time"}},
                                     {"card.health", {"hp", "maxHp", "atk"}},
                                     {"card.bag", {"amount", "capacity"}},
                                     {"card.buff", {"subject", "time"}}};
        for (const std::string_view kind : namesOf(EventKind{}))
            if (kind != nameOf(EventKind::Refused))
                all.push_back({concat("event.", kind), {eventArguments.begin(), eventArguments.end()}});
        for (const std::string_view reason : namesOf(Reason{}))
            all.push_back({concat("refusal.", reason), {eventArguments.begin(), eventArguments.end()}});
        return all;
    }();
    return kinds;
}

std::vector<const MessageKind*> messagesOf(const Pack& pack) {
    std::vector<const MessageKind*> kinds;
    for (const MessageKind& kind : pack.economy ? economyMessages() : std::span<const MessageKind>())
        kinds.push_back(&kind);
    for (const auto& part : pack.parts)
        for (const MessageKind& kind : part->messages)
            kinds.push_back(&kind);
    return kinds;
}

bool isNumberArgument(std::string_view name) {
    constexpr auto texts = std::to_array<std::string_view>({"name", "subject", "time", "other", "deed", "text"});
    return !std::ranges::contains(texts, name);
}

Message lineOf(Line line, std::initializer_list<Message::Value> values) {
    const MessageKind& kind = economyMessages()[std::size_t(line)];
    Message message{kind.key};
    for (const Message::Value& value : values)
        message.arguments.push_back({kind.arguments.at(message.arguments.size()), value});
    return message;
}

std::string nameIn(const Display& display, TableKind table, std::string_view id) {
    const Pack& pack = display.pack();
    switch (table) {
    case TableKind::Roster: return nameOrId(display, pack.candidates, id);
    case TableKind::Items: return nameOrId(display, pack.items, id);
    case TableKind::Worksites: return nameOrId(display, pack.worksites, id);
    case TableKind::Mines: return nameOrId(display, pack.mines, id);
    case TableKind::Recipes: return nameOrId(display, pack.recipes, id);
    case TableKind::Projects: return nameOrId(display, pack.projects, id);
    case TableKind::Dungeons: return nameOrId(display, pack.dungeons, id);
    default: return std::string(id);
    }
}

Message messageOf(const Display& display, const Event& event) {
    if (event.kind == EventKind::OfPart) {
        for (const auto& part : display.pack().parts)
            if (auto message = part->messageOf(display, event))
                return std::move(*message);
        return {event.subject};
    }
    const Candidate* candidate = display.pack().candidates.get(event.candidate);
    const std::string& savedName = event.savedName.empty() ? event.villager : event.savedName;
    const std::array<Message::Value, eventArguments.size()> values{
        candidate ? std::string(display.name(*candidate)) : savedName,
        event.table ? nameIn(display, *event.table, event.subject) : event.subject, event.amount, event.gold,
        Duration{event.amount}};
    Message message{event.reason ? concat("refusal.", nameOf(*event.reason)) : concat("event.", nameOf(event.kind))};
    for (std::size_t i = 0; i < values.size(); ++i)
        message.arguments.push_back({eventArguments[i], values[i]});
    return message;
}

std::vector<Message> awaySummary(const Display& display, std::span<const Event> events, Duration away) {
    std::vector<Message> lines;
    if (away.ms > 0)
        lines.push_back(lineOf(Line::Away, {away}));
    std::map<std::pair<TableKind, std::string_view>, Amount> made;
    for (const Event& event : events)
        if (event.kind == EventKind::Produced) {
            Amount& total = made[{*event.table, event.subject}];
            total = plus(total, event.amount);
        }
    for (const auto& [what, total] : made)
        lines.push_back(lineOf(Line::AwayMade, {nameIn(display, what.first, what.second), total}));
    for (const Event& event : events)
        if (event.kind != EventKind::Produced && event.kind != EventKind::OfPart)
            lines.push_back(messageOf(display, event));
    if (std::ranges::count(events, EventKind::OfPart, &Event::kind) == std::ssize(events))
        lines.push_back(lineOf(Line::AwayQuietly));
    return lines;
}

} // namespace maeul
