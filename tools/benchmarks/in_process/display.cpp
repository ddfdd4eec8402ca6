#include "input.hpp"
#include "support/allocations.hpp"

#include <maeul/display/display.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

constexpr std::size_t cardCount = 66;

std::vector<VillagerState> everyoneRecruited() {
    std::vector<VillagerState> villagers;
    for (const Candidate& candidate : input.pack->candidates)
        villagers.push_back({.role = input.pack->roles[candidate.role].id, .rosterId = candidate.id});
    return villagers;
}

void villagerName(benchmark::State& state) {
    const Display display(input.pack, "ko");
    const std::vector<VillagerState> villagers = everyoneRecruited();
    const std::size_t allocationsBefore = test::allocationsSoFar();
    while (state.KeepRunningBatch(std::ssize(villagers)))
        for (const VillagerState& villager : villagers)
            benchmark::DoNotOptimize(display.villagerName(villager));
    const std::size_t allocations = test::allocationsSoFar() - allocationsBefore;
    state.counters["allocations"] = double(allocations);

    std::string answer;
    for (const VillagerState& villager : villagers)
        answer += display.villagerName(villager);
    state.SetLabel(answer);
}
BENCHMARK(villagerName);

void languageSwitch(benchmark::State& state) {
    Display display(input.pack);
    std::vector<VillagerState> villagers = everyoneRecruited();
    villagers.resize(cardCount);
    const auto showInEachLanguage = [&](const auto& show) {
        for (const std::string_view locale : {"ko", "en"}) {
            display.setLocale(locale);
            for (const VillagerState& villager : villagers) {
                show(display.villagerName(villager));
                show(display.name(*input.pack->roles.get(villager.role)));
                show(display.personaName(villager));
                show(display.intro(villager));
            }
        }
    };
    while (state.KeepRunningBatch(2))
        showInEachLanguage([](std::string_view text) { benchmark::DoNotOptimize(text); });

    std::string answer;
    showInEachLanguage([&](std::string_view text) { answer += text; });
    state.SetLabel(answer);
}
BENCHMARK(languageSwitch);

} // namespace
} // namespace maeul::bench
