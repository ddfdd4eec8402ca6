// Through the shared library. The file is a bundle of the pack.

#include "input.hpp"
#include "inputs/busy_village.hpp"
#include "support/allocations.hpp"

#include <maeul.h>
#include <maeul/display/timeline.hpp>

#include <benchmark/benchmark.h>

#include <malloc.h>

namespace maeul::bench {
namespace {

void require(maeul_status status) {
    if (status != MAEUL_OK)
        throw std::runtime_error(maeul_last_error());
}

using PackHandle = std::unique_ptr<maeul_pack, decltype(&maeul_pack_close)>;
using GameHandle = std::unique_ptr<maeul_game, decltype(&maeul_game_close)>;

PackHandle koreanPack() {
    const std::string bytes = DiskFiles({}).read(toUtf8(input.file)).bytes;
    maeul_pack* pack = nullptr;
    require(maeul_pack_from_bundle(bytes.data(), bytes.size(), "ko", &pack));
    return {pack, maeul_pack_close};
}

GameHandle gameOf(const PackHandle& pack, const std::string& save) {
    maeul_game* game = nullptr;
    require(maeul_game_load(pack.get(), save.data(), save.size(), 1, &game));
    return {game, maeul_game_close};
}

void villagerNameInC(benchmark::State& state) {
    const PackHandle pack = koreanPack();
    std::vector<std::string> ids;
    for (const Candidate& candidate : input.pack->candidates)
        ids.push_back(candidate.id);
    maeul_string name;
    const std::size_t allocationsBefore = test::allocationsSoFar();
    while (state.KeepRunningBatch(std::ssize(ids)))
        for (const std::string& id : ids)
            maeul_villager_name(pack.get(), id.c_str(), "saved", &name);
    const std::size_t allocations = test::allocationsSoFar() - allocationsBefore;
    state.counters["allocations"] = double(allocations);

    std::string answer;
    for (const std::string& id : ids) {
        require(maeul_villager_name(pack.get(), id.c_str(), "saved", &name));
        answer += name.data;
    }
    state.SetLabel(answer);
}
BENCHMARK(villagerNameInC);

void timePolling(benchmark::State& state, std::size_t villagers, std::int64_t stepMs, std::int64_t ms) {
    static const PackHandle pack = koreanPack();
    const std::string save = writeSave(busyVillage(*input.pack, villagers));
    GameHandle game(nullptr, maeul_game_close);
    while (state.KeepRunning()) {
        state.PauseTiming();
        game = gameOf(pack, save);
        state.ResumeTiming();
        for (std::int64_t elapsed = stepMs; elapsed <= ms; elapsed += stepMs)
            maeul_game_poll(game.get(), start + elapsed);
    }
    maeul_string after;
    require(maeul_game_save(game.get(), &after));
    Problems problems;
    state.SetLabel(hashOfFirst(readSave(json::Document("save", {after.data}), *input.pack, problems).value()));
}

void catchUpInC(benchmark::State& state) {
    const std::int64_t ms = state.range() * 24 * hourMs;
    timePolling(state, villageSizeFor(*input.pack), ms, ms);
}
BENCHMARK(catchUpInC)->Arg(1)->Arg(365);

void steppedDayInC(benchmark::State& state) {
    timePolling(state, smallVillage, pollIntervalMs, 24 * hourMs);
}
BENCHMARK(steppedDayInC);

/// What malloc has handed out for a pack and a game that has been played and saved.
void heap(benchmark::State& state) {
    const auto inUse = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const std::string save = writeSave(busyVillage(*input.pack, smallVillage));
    while (state.KeepRunning()) {
        const double before = inUse();
        const PackHandle pack = koreanPack();
        const GameHandle game = gameOf(pack, save);
        maeul_string json;
        require(maeul_game_apply(game.get(), R"({"do": "collect"})", start + hourMs, &json));
        require(maeul_pack_view(pack.get(), "candidates", nullptr, &json));
        require(maeul_game_save(game.get(), &json));
        state.counters["bytes"] = inUse() - before;
    }
}
BENCHMARK(heap);

} // namespace
} // namespace maeul::bench
