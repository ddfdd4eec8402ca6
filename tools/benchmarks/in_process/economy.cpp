#include "allocations.hpp"
#include "input.hpp"

#include <maeul/base/words.hpp>
#include <maeul/display/timeline.hpp>
#include <maeul/economy/game.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

constexpr Instant start = 1'767'225'600'000;
constexpr std::int64_t hourMs = 3'600'000;
constexpr std::size_t smallVillage = 66;
constexpr std::size_t largeVillage = 10'000;

/// Everyone is at work, and two foods of each will wear off along the way.
VillagerState busyVillager(const Pack& pack, std::size_t number) {
    const Candidate& candidate = pack.candidates[pack.displayOrder[number * 7919 % pack.candidates.size()]];
    const Role& role = pack.roles[candidate.role];
    VillagerState villager{.id = concat("vil_", number),
                           .role = role.id,
                           .rosterId = candidate.id,
                           .level = 10 + std::int64_t(number % 15),
                           .gatheredAt = start};
    if (role.kind == RoleKind::Fighter)
        villager.battle = Battle{pack.dungeons.records[number % pack.dungeons.size()].id};
    for (const Work& work : candidate.traits.repertoire)
        villager.queue.push_back(work.recipe ? Job{pack.recipes[work.recipe].id, 5}
                                             : Job{pack.projects[work.project].id});
    std::vector<std::string> foods;
    for (const Item& item : pack.items)
        if (item.buffSeconds)
            foods.push_back(item.id);
    for (const std::size_t meal : {number, number + 1})
        villager.buffs.push_back({foods[meal % foods.size()], std::int64_t(meal % 7 + 1) * hourMs / 3});
    return villager;
}

Game villageOf(std::size_t size) {
    Save save;
    for (std::size_t number = 0; number < size; ++number)
        save.villagers.push_back(busyVillager(*input.pack, number));
    return Game::resume(Display(input.pack), std::move(save), 1).value();
}

std::size_t villageSize() {
    return input.pack->candidates.size() > smallVillage ? largeVillage : smallVillage;
}

/// Times `play` on a fresh copy of the game each time. The answer is the state of the first 66 villagers.
void timePlaying(benchmark::State& state, const Game& fresh, std::int64_t batch, const auto& play) {
    Game game = fresh;
    std::size_t allocations = 0;
    while (state.KeepRunningBatch(batch)) {
        state.PauseTiming();
        game = fresh;
        const std::size_t before = allocationsSoFar();
        state.ResumeTiming();
        play(game);
        allocations += allocationsSoFar() - before;
    }
    state.counters["allocations"] = double(allocations);
    Save first = game.save();
    first.villagers.resize(smallVillage);
    state.SetLabel(hashOf(first));
}

void pollFor(Game& game, std::int64_t ms) {
    for (std::int64_t elapsed = pollIntervalMs; elapsed <= ms; elapsed += pollIntervalMs)
        benchmark::DoNotOptimize(game.poll(start + elapsed));
}

void catchUp(benchmark::State& state) {
    timePlaying(state, villageOf(villageSize()), 1,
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
    timePlaying(state, villageOf(villageSize()), polls, [](Game& game) { pollFor(game, polls * pollIntervalMs); });
}
BENCHMARK(poll);

} // namespace
} // namespace maeul::bench
