#pragma once

#include <maeul/economy/game.hpp>

namespace maeul::workshop {

enum class Spending { Thrifty, Recruits, Levels };

constexpr auto namesOf(Spending) {
    return std::to_array<std::string_view>({"thrifty", "recruits", "levels"});
}

/// How a simulated player behaves. docs/economy.md says what they do on a visit.
struct Policy {
    std::string name;
    int everyMinutes = 240;
    /// Visits fall in the first so many hours of each day.
    int awakeHours = 16;
    /// `Thrifty` buys whatever is cheapest. The others save for the next recruit, or recruit only out of spare gold.
    Spending spending = Spending::Thrifty;
};

std::span<const Policy> standardPolicies();

inline constexpr int maxSimulatedDays = 3650;

struct Simulation {
    struct Day {
        Amount gold = 0;
        /// From sales and gathered so far.
        Amount goldEarned = 0;
        Amount itemsCollected = 0;
        Amount seals = 0;
        std::int64_t villagers = 0;
        std::int64_t levels = 0;
        std::int64_t projects = 0;
        std::int64_t dungeons = 0;

        bool operator==(const Day&) const = default;
    };

    struct Milestone {
        std::string_view name;
        /// From the start of the game; empty if it was not reached.
        std::optional<std::int64_t> afterMs{};

        bool operator==(const Milestone&) const = default;
    };

    Policy policy;
    /// As things stand at the end of each.
    std::vector<Day> days;
    std::vector<Milestone> milestones;
    Save save;
};

/// The numbers of a day by name, in the order that tables show them.
inline constexpr std::array<std::pair<std::string_view, Amount Simulation::Day::*>, 8> dayColumns{
    {{"gold", &Simulation::Day::gold},
     {"goldEarned", &Simulation::Day::goldEarned},
     {"itemsCollected", &Simulation::Day::itemsCollected},
     {"seals", &Simulation::Day::seals},
     {"villagers", &Simulation::Day::villagers},
     {"levels", &Simulation::Day::levels},
     {"projects", &Simulation::Day::projects},
     {"dungeons", &Simulation::Day::dungeons}}};

/// Plays a new game through the same commands as a player, one policy to a core. The pack must have an economy.
std::vector<Simulation> simulate(const PackPtr& pack, std::span<const Policy> policies, int days, Amount seed);

} // namespace maeul::workshop
