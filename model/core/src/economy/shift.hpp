#pragma once

#include <maeul/economy/work.hpp>

namespace maeul {

/// A stretch of work in which no stat changes.
struct Shift {
    const Pack& pack;
    VillagerState& villager;
    const Plan& plan;
    Progress& progress;

    /// Each returns the time that it took, if the work came to a stop.
    std::optional<std::int64_t> gather(std::int64_t ms);
    std::optional<std::int64_t> craft(std::int64_t ms);
    std::optional<std::int64_t> fight(std::int64_t ms);

    /// Adds the next `count` draws of the plan's deck.
    void draw(Stock& into, Amount count);
};

} // namespace maeul
