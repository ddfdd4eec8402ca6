#include "texts.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/event.hpp>
#include <maeul/json/building.hpp>

namespace maeul::village {
namespace {

using Arguments = std::vector<std::string_view>;

std::string keyOf(std::string_view kind, std::string_view id) {
    return concat("village.", kind, '.', id);
}

std::string_view textOr(const Display& display, std::string_view key, std::string_view otherwise) {
    const std::string_view text = display.text(key);
    return text.empty() ? otherwise : text;
}

const Entries<std::string_view, Arguments>& eventArguments() {
    static const Entries<std::string_view, Arguments> byEvent{{events::morning, {"amount"}},
                                                              {events::dayOver, {}},
                                                              {events::saveDue, {}},
                                                              {events::said, {"text"}},
                                                              {events::gifted, {"name", "subject"}},
                                                              {events::fulfilled, {"name", "subject", "amount"}}};
    return byEvent;
}

Arguments argumentsOf(const Line& line) {
    switch (line.kind) {
    case Speech::Meeting: return {"other"};
    case Speech::Rumour: return {"other", "name", "deed"};
    case Speech::Remark: return {"name", "deed"};
    case Speech::Answer: return line.about.empty() ? Arguments() : Arguments{"subject", "amount"};
    default: return {};
    }
}

} // namespace

std::vector<MessageKind> textsNeededBy(const Rules& rules) {
    std::vector<MessageKind> kinds;
    for (const auto& [event, arguments] : eventArguments())
        kinds.push_back({keyOf("event", event), arguments});
    for (const std::string_view season : namesOf(Season{}))
        kinds.push_back({keyOf("season", season)});
    for (const std::string_view weather : namesOf(Weather{}))
        kinds.push_back({keyOf("weather", weather)});
    for (const auto& [id, place] : rules.places)
        if (place.name.empty())
            kinds.push_back({keyOf("place", id)});
    for (const std::string& deed : rules.deeds)
        kinds.push_back({keyOf("deed", deed)});
    // A text that several rows share may use only what all of them give.
    std::map<std::string_view, std::size_t> positions;
    for (const Line& line : rules.lines) {
        const Arguments given = argumentsOf(line);
        const auto [position, isNew] = positions.emplace(line.text, kinds.size());
        if (isNew)
            kinds.push_back({line.text, given});
        std::erase_if(kinds[position->second].arguments,
                      [&](std::string_view name) { return !std::ranges::contains(given, name); });
    }
    return kinds;
}

json::Tree toJson(const Who& who) {
    json::Tree tree = json::objectOf({{"id", who.id}});
    if (!who.rosterId.empty())
        tree.add("rosterId", who.rosterId);
    tree.add("savedName", who.savedName);
    return tree;
}

Who whoIn(const json::Tree& json) {
    return {std::string(json["id"].string()), std::string(json["rosterId"].string()),
            std::string(json["savedName"].string())};
}

std::string_view nameOf(const Display& display, const Who& who) {
    const std::string_view name =
        display.rosterName(display.pack().migrations.current(TableKind::Roster, who.rosterId));
    return name.empty() ? textOr(display, who.savedName, who.savedName.empty() ? who.id : who.savedName) : name;
}

std::string_view nameOf(const Display& display, const Site& site) {
    return site.name.empty() ? textOr(display, keyOf("place", site.id), site.id)
                             : textOr(display, site.name, site.name);
}

std::string_view nameOf(const Display& display, Season season) {
    return textOr(display, keyOf("season", nameOf(season)), nameOf(season));
}

std::string_view nameOf(const Display& display, Weather weather) {
    return textOr(display, keyOf("weather", nameOf(weather)), nameOf(weather));
}

std::string_view nameOfDeed(const Display& display, std::string_view deed) {
    return textOr(display, keyOf("deed", deed), deed);
}

std::optional<Message> Village::messageOf(const Display& display, const Event& event) const {
    if (!lookUp(eventArguments(), event.subject))
        return std::nullopt;
    const json::Tree& details = event.details;
    const Pack& pack = display.pack();
    const std::string_view text = details["text"].string();
    const std::string_view itemId = details["item"].string();
    const Item* item = pack.items.get(itemId);
    const auto nameUnder = [&](std::string_view key) { return std::string(nameOf(display, whoIn(details[key]))); };
    const bool isKey = display.languageOf(pack.texts.find(text)) != nullptr;
    return Message{isKey ? std::string(text) : keyOf("event", event.subject),
                   {{"name", nameUnder("about")},
                    {"other", nameUnder("other")},
                    {"deed", std::string(nameOfDeed(display, details["deed"].string()))},
                    {"subject", std::string(item ? display.name(*item) : itemId)},
                    {"amount", details[event.is(events::morning) ? "day" : "count"].whole()},
                    {"text", std::string(text)}}};
}

} // namespace maeul::village
