#include <maeul/story/views.hpp>

#include <maeul/base/words.hpp>
#include <maeul/json/building.hpp>

namespace maeul::story {
namespace {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

Tree orNullId(const std::string& id) {
    return id.empty() ? Tree() : Tree(id);
}

Tree treeOf(const Display& display, const Words& words) {
    return words ? Tree(wordsOf(display, words.text)) : Tree();
}

Tree clocksOf(const State& state, const Display& display, bool withHidden) {
    Tree clocks = Tree::array();
    for (auto now = state.flags().begin(); const Flag& flag : state.script().flags) {
        const auto& [value, isShown, fullOn] = *now++;
        if (const auto& clock = flag.clock; clock && (withHidden || isShown || !clock->hidden))
            clocks.add(objectOf(
                {{"id", flag.id.text},
                 {"title", treeOf(display, clock->title)},
                 {"filled", std::clamp<std::int64_t>(value.number.thousandths / Fixed::one, 0, clock->segments)},
                 {"segments", clock->segments},
                 {"full", treeOf(display, clock->full)}}));
    }
    return clocks;
}

Tree gmEventsOf(const State& state, const Party& party, const Display& display) {
    const Script& script = state.script();
    Tree events = Tree::array();
    for (std::size_t i = 0; i < script.events.size(); ++i) {
        const StoryEvent& event = script.events[i];
        if (!event.gm)
            continue;
        Tree beats = Tree::array();
        for (const Action& action : event.actions)
            for (const Words& beat :
                 action.act == Act::Cutscene ? script.cutscenes[action.target.index].beats : std::span<const Words>())
                beats.add(treeOf(display, beat));
        events.add(objectOf({{"id", event.id.text},
                             {"note", treeOf(display, event.note)},
                             {"beats", beats},
                             {"blocked", orNull(state.obstacleTo(i, party, By::Gm), nameOf<Obstacle>)}}));
    }
    return events;
}

} // namespace

std::string_view wordsOf(const Display& display, std::string_view text) {
    const std::string_view translated = display.text(text);
    return translated.empty() ? text : translated;
}

Tree inWords(const Display& display, const Tree& details) {
    constexpr auto keysOfTexts = std::to_array<std::string_view>({"text", "title", "label", "note", "summary", "name"});
    if (!details.isContainer())
        return details;
    Tree worded = details.type() == json::Type::Array ? Tree::array() : Tree::object();
    for (const auto& [key, value] : details.members()) {
        const bool isText = value.type() == json::Type::String && std::ranges::contains(keysOfTexts, key);
        const std::string number =
            key == "name" && details["number"].whole() > 0 ? concat(' ', details["number"].whole()) : "";
        worded.add(key, isText ? Tree(concat(wordsOf(display, value.string()), number)) : inWords(display, value));
    }
    return worded;
}

Tree journalOf(const State& state, const Display& display) {
    const Script& script = state.script();
    Tree quests = Tree::array();
    for (auto now = state.flags().begin(); const Flag& flag : script.flags) {
        const auto& [value, isShown, fullOn] = *now++;
        if (!flag.quest || (flag.quest->hidden && !isShown))
            continue;
        const Fixed goal{flag.quest->goal.value_or(1) * Fixed::one};
        quests.add(
            objectOf({{"id", flag.id.text},
                      {"title", treeOf(display, flag.quest->title)},
                      {"text", treeOf(display, flag.quest->text)},
                      {"progress", flag.quest->goal ? toJson(Literal{false, std::min(value.number, goal)}) : Tree()},
                      {"goal", orNull(flag.quest->goal)},
                      {"isDone", value.number >= goal}}));
    }
    const auto endingOf = [&](std::uint32_t index) {
        const Ending& ending = script.endings[index];
        return objectOf({{"id", ending.id.text},
                         {"title", treeOf(display, ending.title)},
                         {"epilogue", treeOf(display, ending.epilogue)}});
    };
    return objectOf({{"turn", state.turn()},
                     {"quests", quests},
                     {"clocks", clocksOf(state, display, false)},
                     {"ending", orNull(script.endingIds.find(state.ending()), endingOf)}});
}

Tree briefingOf(const State& state, const Party& party, const Display& display) {
    const Script& script = state.script();
    Tree values = Tree::object(), gmFlags = Tree::array(), directions = Tree::array();
    for (auto now = state.flags().begin(); const Flag& flag : script.flags) {
        values.add(flag.id.text, toJson(now++->value));
        if (flag.gm)
            gmFlags.add(objectOf({{"id", flag.id.text}, {"note", treeOf(display, flag.note)}}));
    }
    for (const Direction& direction : script.directions)
        if (state.holds(direction.conditions, party))
            directions.add(treeOf(display, direction.text));
    const auto knownOf = [&](std::size_t index) {
        const Knowledge& entry = script.knowledge[index];
        return objectOf(
            {{"id", entry.id.text}, {"person", orNullId(entry.person.text)}, {"text", treeOf(display, entry.text)}});
    };
    const auto groundOf = [&](std::uint32_t index) {
        const HeldGround& ground = script.heldGround[index];
        return objectOf(
            {{"id", ground.id.text}, {"label", treeOf(display, ground.label)}, {"tell", treeOf(display, ground.tell)}});
    };
    const auto [season, isHeld] = state.seasonAt(state.place());
    Tree briefing = objectOf({{"turn", state.turn()},
                              {"day", state.day()},
                              {"place", state.place() == none ? Tree() : Tree(state.world().places.ids[state.place()])},
                              {"season", nameOf(season)},
                              {"isSeasonHeld", isHeld},
                              {"music", orNullId(state.music())},
                              {"fight", orNullId(state.fight())},
                              {"ending", orNullId(state.ending())},
                              {"heldGround", orNull(script.heldIds.find(state.held()), groundOf)}});
    briefing.add("flags", std::move(values));
    briefing.add("directions", std::move(directions));
    briefing.add("knowledge", listOf(knowledgeOf(state, party), knownOf));
    briefing.add("clocks", clocksOf(state, display, true));
    briefing.add("gmFlags", std::move(gmFlags));
    briefing.add("gmEvents", gmEventsOf(state, party, display));
    return briefing;
}

Tree obstaclesOf(const State& state, const Party& party) {
    Tree events = Tree::array();
    for (std::size_t i = 0; i < state.script().events.size(); ++i) {
        const StoryEvent& event = state.script().events[i];
        Tree unmet = Tree::array();
        for (const Condition& condition : event.conditions)
            if (!state.holds(condition, party))
                unmet.add(describe(condition));
        events.add(objectOf({{"id", event.id.text},
                             {"hasFired", state.hasFired(i)},
                             {"obstacle", orNull(state.whyNot(i, party), nameOf<Obstacle>)},
                             {"trigger", describe(event.when)},
                             {"unmet", unmet}}));
    }
    return events;
}

std::string describe(const Condition& condition) {
    std::vector<std::string> tests;
    for (const Test& test : condition.tests())
        tests.push_back(test.partySize ? concat("partySize ", nameOf(test.partySize->is), ' ', test.partySize->value)
                        : test.party   ? concat(test.party.text, ' ', nameOf(test.membership))
                                       : concat(test.flag.text, ' ', nameOf(test.is), ' ', toString(test.value)));
    return listed(tests, "or");
}

std::string describe(const Trigger& when) {
    const bool isCounted = when.on == On::Turn || when.on == On::Day || when.on == On::Idle;
    std::string text(nameOf(when.on));
    for (const std::string& part :
         {isCounted ? concat(when.count) : "", concat(when.deed ? nameOf(*when.deed) : ""), when.fight.text,
          concat(when.on == On::Fight ? nameOf(when.outcome) : ""), when.person.text, when.place.text, when.what.text,
          when.from ? "from " + when.from.text : "", when.to ? "to " + when.to.text : "",
          when.on == On::Step ? concat(when.x, ',', when.y) : ""})
        text += part.empty() ? "" : ' ' + part;
    return text;
}

} // namespace maeul::story
