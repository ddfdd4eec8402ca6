#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/save/save.hpp>

namespace maeul {

/// A villager's numbers, with their traits, level, food, equipment and the village's projects worked in.
struct Stats {
    Fixed perMinute{};
    /// Of the pouch, net, queue or loot bag.
    Amount capacity = 0;
    Fixed craftSpeed{};
    Amount atk = 0;
    Amount maxHp = 0;
};

/// What a villager is doing, resolved against the pack. It is derived from the save, and never saved.
struct Plan {
    /// Null if the role is unknown, and then they do no work.
    const Role* role = nullptr;
    const Candidate* candidate = nullptr;
    const Traits* traits = nullptr;
    /// Where they work, if anywhere.
    const Worksite* site = nullptr;
    const Mine* mine = nullptr;
    const Dungeon* dungeon = nullptr;

    /// What their work gives, and at level 1 how fast.
    std::vector<Id<Item>> outputs{};
    Fixed basePerMinute{};
    /// For several outputs: indices into them, in a seeded order that repeats. So any range of draws can be summed.
    std::vector<std::uint32_t> deck{};

    /// By slot; null if it is empty, or the pack does not know the item.
    std::array<const Item*, equipmentSlots.size()> worn{};
    /// From equipment and projects, which only commands change.
    Bonus lasting{};
    Stats stats{};
    /// Whether the pack has the food of each buff. It nearly always has, and then a poll looks up none.
    bool knowsEveryBuff = false;

    bool is(RoleKind kind) const { return role && role->kind == kind; }
    bool costsSeals() const { return candidate && candidate->price.currency() == Currency::Seals; }
};

/// The sum of the bonuses of the finished projects.
Bonus villageBonus(const Pack& pack, const Save& save);

/// The pack must have an economy.
Plan planFor(const Pack& pack, const VillagerState& villager, const Bonus& village, Amount seed);
/// Does not allocate.
Stats statsFor(const Pack& pack, const VillagerState& villager, const Plan& plan);

/// Whether a place is of the villager's role and currency, whatever their level.
bool suits(const Pack& pack, const Plan& plan, const Worksite& site);
bool suits(const Plan& plan, const Mine& mine);
/// Whether it is in their repertoire. One from before the roster knows all the work of their role.
bool knows(const Pack& pack, const Plan& plan, const Recipe& recipe);
bool knows(const Pack& pack, const Plan& plan, const Project& project);
bool isOpenTo(const VillagerState& villager, const Mine& mine);

} // namespace maeul
