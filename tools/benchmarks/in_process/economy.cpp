#include "input.hpp"
#include "inputs/busy_village.hpp"
#include "support/allocations.hpp"

#include <maeul/display/timeline.hpp>
#include <maeul/economy/game.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

Game villageOf(std::size_t size) {
    return Game::resume(Display(input.pack), busyVillage(*input.pack, size), 1).value();
}

/// Times `play` on a fresh copy of the game each time. The answer is the state of the first 66 villagers.
void timePlaying(benchmark::State& state, const Game& fresh, std::int64_t batch, const auto& play) {
    Game game = fresh;
    std::size_t allocations = 0;
    while (state.KeepRunningBatch(batch)) {
        state.PauseTiming();
        game = fresh;
        const std::size_t before = test::allocationsSoFar();
        state.ResumeTiming();
        play(game);
        allocations += test::allocationsSoFar() - before;
    }
    state.counters["allocations"] = double(allocations);
    state.SetLabel(hashOfFirst(game.save()));
}

void pollFor(Game& game, std::int64_t ms) {
    for (std::int64_t elapsed = pollIntervalMs; elapsed <= ms; elapsed += pollIntervalMs)
        benchmark::DoNotOptimize(game.poll(start + elapsed));
}

void catchUp(benchmark::State& state) {
    timePlaying(state, villageOf(villageSizeFor(*input.pack)), 1,
                [&](Game& game) { benchmark::DoNotOptimize(game.poll(start + state.range() * 24 * hourMs)); });
}
BENCHMARK(catchUp)->Arg(1)->Arg(365);

void steppedDay(benchmark::State& state) {
    timePlaying(state, villageOf(smallVillage), 1, [](Game& game) { pollFor(game, 24 * hourMs); });
}
BENCHMARK(steppedDay);

/// The first minutes, while nobody is full yet.
void poll(benchmark::State& state) {
    constexpr std::int64_t polls = 500;
    timePlaying(state, villageOf(villageSizeFor(*input.pack)), polls,
                [](Game& game) { pollFor(game, polls * pollIntervalMs); });
}
BENCHMARK(poll);

} // namespace
} // namespace maeul::bench
