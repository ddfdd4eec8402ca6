#include "input.hpp"

#include <maeul/art/vignette_player.hpp>

#include <benchmark/benchmark.h>

namespace maeul::bench {
namespace {

constexpr int frameMs = 17;

void vignetteFrame(benchmark::State& state) {
    const Pack& pack = *input.pack;
    std::vector<art::VignettePlayer> players;
    for (const Role& role : pack.roles)
        players.push_back(art::VignettePlayer::open(pack, input.files, {.role = pack.roles.idOf(role)}).value());

    const auto zoom = int(state.range());
    for (std::int64_t ms = 0; state.KeepRunningBatch(std::ssize(players)); ms += frameMs)
        for (const art::VignettePlayer& player : players)
            benchmark::DoNotOptimize(player.frame(ms, zoom));
}
BENCHMARK(vignetteFrame)->Arg(1)->Arg(3);

} // namespace
} // namespace maeul::bench
