#pragma once

#include <maeul/base/words.hpp>
#include <maeul/save/save.hpp>

namespace maeul::bench {

inline constexpr Instant start = 1'767'225'600'000;
inline constexpr std::int64_t hourMs = 3'600'000;
inline constexpr std::size_t smallVillage = 66;
inline constexpr std::size_t largeVillage = 10'000;

/// Everyone is at work, and two foods of each will wear off along the way.
inline VillagerState busyVillager(const Pack& pack, std::size_t number) {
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

inline Save busyVillage(const Pack& pack, std::size_t size) {
    Save save{.seed = 1};
    for (std::size_t number = 0; number < size; ++number)
        save.villagers.push_back(busyVillager(pack, number));
    return save;
}

inline std::size_t villageSizeFor(const Pack& pack) {
    return pack.candidates.size() > smallVillage ? largeVillage : smallVillage;
}

/// Villagers do not affect each other, so a large village is compared with a small one by its first.
inline std::string hashOfFirst(Save save) {
    save.villagers.resize(smallVillage);
    return hashOf(save);
}

} // namespace maeul::bench
