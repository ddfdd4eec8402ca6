#include "input.hpp"

#include "support/allocations.hpp"

#include <maeul/economy/part_turn.hpp>
#include <maeul/workshop/day_preview.hpp>
#include <maeul/workshop/parts.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

/// The pack's candidates over and over, resumed at the start of a day on which there is news to spread.
Game morningWith(std::size_t size) {
    static const PackPtr pack = loadPack(input.files, {.characters = false, .parts = workshop::everyPart()}).pack;
    Save save = workshop::everyoneRecruited(*pack);
    const std::vector<VillagerState> cast = std::move(save.villagers);
    save.villagers.clear();
    for (std::size_t i = 0; i < size; ++i)
        save.villagers.emplace_back(cast[i % cast.size()]).id = "v" + std::to_string(i);
    Game game = Game::resume(Display(pack), std::move(save), 1).value();
    game.apply(partCommand("resume"), 0);
    for (const char* villager : {"v0", "v20", "v40"})
        game.apply({Verb::LevelUp, villager}, 0);
    return game;
}

std::int64_t dayMsOf(const Game& game) {
    const village::ClockRules& clock = village::dayOf(game)->village().rules.clock;
    return std::int64_t(clock.dayEnd - clock.dayStart) * clock.minuteMs;
}

/// At moments all through the day.
void positions(benchmark::State& state) {
    const Game game = morningWith(66);
    const village::Day& day = *village::dayOf(game);
    std::vector<village::Whereabouts> places(day.people().size());
    std::size_t allocations = 0;
    for (Instant now = 0; [[maybe_unused]] const auto iteration : state) {
        const std::size_t before = test::allocationsSoFar();
        day.whereabouts(now = (now + 7919) % dayMsOf(game), places);
        benchmark::DoNotOptimize(places.data());
        allocations += test::allocationsSoFar() - before;
    }
    state.counters["allocations"] = double(allocations);
}
BENCHMARK(positions);

void wholeDay(benchmark::State& state) {
    const Game morning = morningWith(std::size_t(state.range()));
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        Game game = morning;
        state.ResumeTiming();
        // As a host plays it, a game minute at a time.
        const std::int64_t minuteMs = village::dayOf(game)->village().rules.clock.minuteMs;
        for (Instant now = minuteMs; now <= dayMsOf(game); now += minuteMs)
            benchmark::DoNotOptimize(game.apply({}, now));
    }
}
BENCHMARK(wholeDay)->Arg(66)->Arg(6600);

} // namespace
} // namespace maeul::bench
