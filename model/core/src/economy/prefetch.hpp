#pragma once

#include <maeul/economy/plan.hpp>

#include <ranges>

namespace maeul {

/// The first and the last of each one's bytes.
inline void prefetch([[maybe_unused]] const auto&... objects) {
#ifdef __GNUC__
    (__builtin_prefetch(reinterpret_cast<const char*>(&objects)), ...);
    (__builtin_prefetch(reinterpret_cast<const char*>(&objects + 1) - 1), ...);
#endif
}

/// A large village does not fit the processor's cache, and a pass over it would mostly wait for memory. This asks for
/// what the work of those who come after `villager` will read.
inline void prefetchAfter(std::size_t villager, std::span<const VillagerState> villagers, std::span<const Plan> plans) {
    constexpr std::size_t ahead = 4, mostThatFit = 256;
    if (villagers.size() <= mostThatFit || villager + 2 * ahead >= villagers.size())
        return;
    const VillagerState& later = villagers[villager + 2 * ahead];
    const Plan& plan = plans[villager + 2 * ahead];
    prefetch(later.gatheredAt, later.pouch, later.queue, later.buffs, plan.role, plan.outputs, plan.stats);
    // What they own can be found only once they have arrived themselves.
    const VillagerState& sooner = villagers[villager + ahead];
    for (const Buff& buff : sooner.buffs)
        prefetch(buff.leftMs);
    for (const Job& job : sooner.queue | std::views::take(1))
        prefetch(job.work, job.progress);
    if (!sooner.pouch.empty())
        prefetch(*sooner.pouch.begin());
    if (plans[villager + ahead].dungeon)
        prefetch(sooner.hp, sooner.battle->foe, sooner.battle->knockdown, sooner.battle->loot);
}

} // namespace maeul
