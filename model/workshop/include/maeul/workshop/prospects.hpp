#pragma once

#include <maeul/economy/plan.hpp>

namespace maeul::workshop {

/// What one villager makes where they are, or of the first recipe in their queue, without food and never left full.
struct Earnings {
    /// The worksite, mine or dungeon, if any.
    TableKind table = TableKind::Worksites;
    std::string_view place{};
    Fixed itemsPerHour{};
    /// Selling prices, less those of any ingredients.
    Amount goldPerHour = 0;
    Amount capacity = 0;
};

/// The pack must have an economy.
Earnings earningsOf(const Pack& pack, VillagerState villager, const Bonus& village);

/// What a candidate earns at one level, at their most profitable work, with no food, equipment or projects.
struct Prospect {
    std::int64_t level = 1;
    /// The id of that place or recipe. Empty, as is all that follows, if nothing earns.
    std::string work{};
    /// Selling prices, less those of any ingredients, if they are never left standing full.
    Amount goldPerHour = 0;
    /// How long they work before they have to be visited.
    std::optional<std::int64_t> fillsInMs{};
    /// The gold price, the levels bought up to this one and any mine's grant. A seal counts at its first price.
    Amount invested = 0;
    std::optional<std::int64_t> paybackMs{};
};

/// From the level at which they join. Nothing for a builder, or in a pack without an economy.
std::vector<Prospect> prospectsOf(const Pack& pack, Id<Candidate> candidate);
std::optional<Prospect> prospectAt(const Pack& pack, Id<Candidate> candidate, std::int64_t level);

/// The selling price of the ingredients.
Amount costOf(const Pack& pack, const Ingredients& ingredients);

} // namespace maeul::workshop
