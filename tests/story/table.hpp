#pragma once

#include "harbour.hpp"

#include "support/catch.hpp"
#include "support/words.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/json/pointer.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/story/engine.hpp>
#include <maeul/story/views.hpp>

namespace maeul::test {

inline const std::shared_ptr<const story::World>& harbour() {
    static const std::shared_ptr<const story::World> world = [] {
        auto read = std::make_shared<story::World>();
        Problems problems;
        REQUIRE(readWorld({"world", {harbourWorld}}, *read, problems));
        read->finish({});
        return read;
    }();
    return world;
}

inline const std::string usualFlags =
    R"("flags": [{"id": "n", "kind": "number", "initial": 0, "min": -5, "max": 100, "gm": true},
    {"id": "b", "kind": "bool", "initial": false, "gm": true}, {"id": "own", "kind": "bool", "initial": false}])";

/// A script of these members, with the usual flags unless it has its own.
inline json::Document storyOf(const std::string& members) {
    return {
        "story.json",
        {concat(R"({"storyVersion": 1, )", holds(members, R"("flags": [)") ? "" : usualFlags + ", ", members, '}')}};
}

inline story::ScriptPtr scriptOf(const json::Document& document) {
    Problems problems;
    story::ScriptPtr script = story::readScript(document, harbour(), {}, problems);
    INFO(printed(problems));
    REQUIRE(script);
    return script;
}

/// An event that does nothing but tell its id.
inline std::string event(std::string_view id, std::string_view when, std::string_view more = {}) {
    return concat(R"({"id": ")", id, R"(", "when": {"on": )", when, '}', more.empty() ? "" : ", ", more,
                  holds(more, R"("do")") ? "" : concat(R"(, "do": [{"tell": ")", id, "\"}]"), '}');
}

inline std::string events(const Strings& list) {
    std::string text;
    for (const std::string& one : list)
        text += concat(text.empty() ? "" : ", ", one);
    return concat(R"("events": [)", text, ']');
}

inline std::string at(const json::Tree& tree, std::string_view pointer) {
    const json::Document document("view", {tree.text()});
    const json::Value value = json::valueAt(document.root(), json::parsePointer(pointer).value());
    return value.is(json::Type::String) ? std::string(value.string()) : json::onOneLine(value);
}

/// A story in play. Before each step it is built again from its records, which must change nothing.
struct Table {
    explicit Table(const std::string& members) : Table(storyOf(members)) {}
    explicit Table(const json::Document& document) : script(scriptOf(document)), state(script) {}

    /// Takes the members of what happened, and gives the ids of the events that fired.
    std::string turn(const std::string& members = {}) {
        story::Happened happened;
        Problems problems;
        REQUIRE(Reader(problems).exactRecord(json::Document("turn", {'{' + members + '}'}).root(),
                                             shapeOf(std::type_identity<story::Happened>()), &happened));
        rebuild();
        playTurn(state, stage, happened);
        return all(story::Effect::Fired, "/id");
    }

    std::string reply(std::string_view text) {
        rebuild();
        return playReply(state, stage, text);
    }

    /// That part of each effect of a kind in the last step.
    std::string all(story::Effect wanted, std::string_view pointer = {}) const {
        std::string text;
        for (const auto& [effect, details] : stage.effects)
            if (effect == wanted)
                text += concat(text.empty() ? "" : " ", at(story::inWords(display, details), pointer));
        return text;
    }

    std::string briefing(std::string_view pointer) const { return at(briefingOf(state, stage, display), pointer); }
    std::string journal(std::string_view pointer) const { return at(journalOf(state, display), pointer); }
    std::string obstacles(std::string_view pointer = {}) const { return at(obstaclesOf(state, stage), pointer); }

    void rebuild() {
        const std::string before = briefing("") + obstacles();
        story::Log log{state.turn()};
        Problems problems;
        for (const story::Record& record : state.log().records)
            Reader(problems).exactRecord(json::Document("record", {toJson(record).text()}).root(),
                                         shapeOf(std::type_identity<story::Record>()), &log.records.emplace_back());
        state = story::State(script, std::move(log));
        if (!problems.empty() || briefing("") + obstacles() != before)
            FAIL("the records give another state: " << printed(problems) << before << briefing("") << obstacles());
        stage.effects.clear();
    }

    story::ScriptPtr script;
    story::State state;
    story::Tabletop stage{harbour()};
    Display display{std::make_shared<const Pack>()};
};

} // namespace maeul::test
