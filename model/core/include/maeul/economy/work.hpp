#pragma once

#include <maeul/economy/plan.hpp>

namespace maeul {

/// What one stretch of time did for one villager.
struct Progress {
    /// Items gathered or dropped, or pieces finished.
    Amount gained = 0;
    Amount knockdowns = 0;
    Amount bosses = 0;
    int buffsEnded = 0;
    /// How far into the stretch their pouch or bag last filled, or their queue ran out.
    std::optional<std::int64_t> stoppedAfterMs{};
    /// What it cost: the stretches between buffs' ends, and the rounds of battle that were played out.
    std::int64_t steps = 0;
};

/// Makes room for every output, so that `work` never allocates, and fits a fighter's health to their stats.
void prepare(const Pack& pack, VillagerState& villager, const Plan& plan);

/// Lets time pass for one prepared villager. The result is the same however the time is sliced, and the cost does not
/// grow with its length. Nobody else is touched.
Progress work(const Pack& pack, VillagerState& villager, Plan& plan, std::int64_t ms);

struct Output {
    TableKind table;
    std::string_view id;
    Amount amount;
};

/// What the last `count` things that they gained were: items, or the recipes or projects that they finished.
std::vector<Output> lastOutputs(const Pack& pack, const VillagerState& villager, const Plan& plan, Amount count);

Amount totalOf(const Stock& stock);
/// What waits to be collected, in a pouch, net, loot bag or queue.
Amount heldBy(const VillagerState& villager);

/// The pieces that take up room in their queue, finished or not.
Amount queuedBy(const Pack& pack, const VillagerState& villager, const Plan& plan);

/// The work that one piece of a job takes; nothing if the pack does not know it.
std::optional<std::int64_t> effortOf(const Pack& pack, const Plan& plan, const Job& job);

bool facesBoss(const Battle& battle, const Dungeon& dungeon);
/// The boss has wound up, and the next round brings its heavy blow.
bool isBlowComing(const Battle& battle, const Dungeon& dungeon);

} // namespace maeul
