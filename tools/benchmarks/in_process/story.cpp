#include "input.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/part_turn.hpp>
#include <maeul/story/views.hpp>
#include <maeul/workshop/day_preview.hpp>
#include <maeul/workshop/playtest.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

std::string listOf(int count, const std::function<std::string(int)>& entry) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text += concat(i > 0 ? "," : "", entry(i));
    return '[' + text + ']';
}

/// Eight conditions, of which only the last decides.
std::string conditions(int seed, bool holds) {
    return listOf(8, [&](int i) {
        return concat(R"({"flag": "f)", (seed * 7 + i * 31) % 256, R"(", "is": ")", i < 7 || holds ? ">=" : "<",
                      R"(", "value": 0})");
    });
}

/// Every list at its limit. All 256 events are triggered on each turn, and `firings` of them pass their conditions.
std::string scriptAtLimits(const Pack& pack, int firings) {
    const auto id = [](char prefix, int i) { return concat(R"({"id": ")", prefix, i, "\", "); };
    const std::string_view place = pack.worksites.ids[0], creature = pack.dungeons.records.front().creature;
    const auto event = [&](int i) {
        return concat(id('e', i), R"("when": {"on": "deed"}, "repeat": true, "if": )",
                      conditions(i, i % (256 / firings) == 0), R"(, "do": [{"add": "f)", i,
                      R"(", "amount": 1}, {"tell": "t"}]})");
    };
    const auto knowledge = [&](int i) {
        return concat(id('k', i), R"("person": ")", pack.candidates.ids[std::uint32_t(i % 66)],
                      R"(", "text": "t", "keys": ["word)", i % 5, R"("], "if": )", conditions(i, true), '}');
    };
    return concat(
        R"({"storyVersion": 1, "events": )", listOf(256, event), R"(, "knowledge": )", listOf(600, knowledge),
        R"(, "flags": )", listOf(256, [&](int i) { return id('f', i) + R"("kind": "number", "initial": 0})"; }),
        R"(, "directions": )",
        listOf(64, [&](int i) { return concat(id('d', i), R"("text": "t", "if": )", conditions(i, true), '}'); }),
        R"(, "cutscenes": )", listOf(64, [&](int i) { return id('c', i) + R"("kind": "beats", "beats": ["t"]})"; }),
        R"(, "fights": )",
        listOf(32,
               [&](int i) {
                   return concat(id('b', i), R"("name": "t", "creatures": [{"creature": ")", creature, "\"}]}");
               }),
        R"(, "endings": )", listOf(16, [&](int i) { return id('z', i) + R"("title": "t", "epilogue": "t"})"; }),
        R"(, "exposures": )",
        listOf(16,
               [&](int i) { return concat(id('x', i), R"("hours": 1, "applies": ["a"], "place": ")", place, "\"}"); }),
        R"(, "heldGround": )",
        listOf(8, [&](int i) { return concat(id('h', i), R"("if": )", conditions(i, false), '}'); }), '}');
}

/// The turns after the given one, each with its knowledge ranked. The arguments are that turn, and the firings in each.
void storyTurn(benchmark::State& state) {
    constexpr int timedTurns = 200;
    const Pack& pack = *input.pack;
    Problems problems;
    const story::ScriptPtr script =
        story::readScript({"story", {scriptAtLimits(pack, int(state.range(1)))}},
                          story::loadWorld(MemoryFiles(), pack, problems), pack.texts, problems);
    if (!script)
        throw std::runtime_error(toString(problems.front()));
    story::Tabletop party(script->world);
    party.party.emplace();
    for (const Candidate& candidate : pack.candidates)
        party.party->insert(candidate.id);
    const Command turn =
        partCommand("turn", {{"story", std::string("s")},
                             {"place", pack.worksites.ids[0]},
                             {"deeds", json::Tree::parse(R"([{"deed": "help"}])")},
                             {"message", std::string("Does anyone here know of word1, or else of word3?")}});
    Game before =
        Game::resume(Display(workshop::withStory(pack, "s", script)), workshop::everyoneRecruited(pack), 1).value();
    for (int played = 0; played < state.range(0); ++played)
        before.apply(turn, 0);
    Game game = before;
    for ([[maybe_unused]] const auto iteration : state) {
        if (const story::State& now = *story::stateOf(game, "s"); now.turn() >= state.range(0) + timedTurns) {
            state.PauseTiming();
            game = before;
            state.ResumeTiming();
        }
        const Events events = game.apply(turn, 0);
        if (std::ranges::count(events, "fired", &Event::subject) != state.range(1))
            throw std::runtime_error("a turn did not fire its events");
        benchmark::DoNotOptimize(knowledgeOf(*story::stateOf(game, "s"), party));
    }
}
BENCHMARK(storyTurn)->Args({10, 32})->Args({10, 4})->Args({10'000, 4});

} // namespace
} // namespace maeul::bench
