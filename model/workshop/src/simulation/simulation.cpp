#include "player.hpp"

#include <maeul/workshop/parallel.hpp>

#include <set>
#include <utility>

namespace maeul::workshop {
namespace {

constexpr std::int64_t minuteMs = 60'000;
constexpr int minutesInDay = 24 * 60;
/// Whatever the policy, a new player stays this long, and looks in every minute.
constexpr int firstSittingMinutes = 20;
/// 2026-01-01. Any time would do, but it is part of villagers' ids.
constexpr Instant gameStart = 1'767'225'600'000;

struct Goal {
    std::string_view name;
    bool (*isReached)(const Game&);
};

std::size_t recruitsFor(const Game& game, Currency currency) {
    std::size_t count = 0;
    for (std::size_t villager = 0; villager < game.save().villagers.size(); ++villager)
        count += game.planOf(villager).candidate->price.currency() == currency;
    return count;
}

bool hasEveryRole(const Game& game) {
    std::set<const Role*> roles;
    for (std::size_t villager = 0; villager < game.save().villagers.size(); ++villager)
        roles.insert(game.planOf(villager).role);
    return roles.size() == game.pack().roles.size();
}

bool hasEveryGoldCandidate(const Game& game) {
    return std::cmp_equal(
        recruitsFor(game, Currency::Gold),
        std::ranges::count_if(game.pack().candidates, [](const Candidate& one) { return one.price.gold.has_value(); }));
}

std::size_t atTopLevel(const Game& game) {
    return std::size_t(std::ranges::count(game.save().villagers, game.economy().maxLevel, &VillagerState::level));
}

constexpr std::array goals{
    Goal{"firstRecruit", [](const Game& game) { return !game.save().villagers.empty(); }},
    Goal{"secondRecruit", [](const Game& game) { return game.save().villagers.size() > 1; }},
    Goal{"firstBoss", [](const Game& game) { return !game.save().cleared.empty(); }},
    Goal{"firstProject", [](const Game& game) { return !game.save().projects.empty(); }},
    Goal{"everyRole", hasEveryRole},
    Goal{"firstSealRecruit", [](const Game& game) { return recruitsFor(game, Currency::Seals) > 0; }},
    Goal{"everyGoldRecruit", hasEveryGoldCandidate},
    Goal{"everyBoss", [](const Game& game) { return game.save().cleared.size() == game.pack().dungeons.size(); }},
    Goal{"everyProject", [](const Game& game) { return game.save().projects.size() == game.pack().projects.size(); }},
    Goal{"everyRecruit",
         [](const Game& game) { return game.save().villagers.size() == game.pack().candidates.size(); }},
    Goal{"firstTopLevel", [](const Game& game) { return atTopLevel(game) > 0; }},
    Goal{"everyTopLevel", [](const Game& game) { return atTopLevel(game) == game.pack().candidates.size(); }}};

Simulation::Day dayOf(const Save& save, const Player& player) {
    std::int64_t levels = 0;
    for (const VillagerState& villager : save.villagers)
        levels += villager.level;
    return {save.gold, player.goldEarned(),       player.itemsCollected(), save.seals, std::ssize(save.villagers),
            levels,    std::ssize(save.projects), std::ssize(save.cleared)};
}

Simulation play(const PackPtr& pack, const Policy& policy, int days, Amount seed) {
    Game game = Game::start(Display(pack), seed).value();
    Player player(game, policy.spending);
    Simulation simulation{policy, {}, {}, {}};
    for (const Goal& goal : goals)
        simulation.milestones.push_back({goal.name});

    for (std::int64_t minute = 0; minute < std::int64_t(days) * minutesInDay; ++minute) {
        const std::int64_t timeOfDay = minute % minutesInDay;
        const std::int64_t phase = policy.everyMinutes > minutesInDay ? minute : timeOfDay;
        if (minute < firstSittingMinutes || (phase % policy.everyMinutes == 0 && timeOfDay <= policy.awakeHours * 60)) {
            player.visit(gameStart + minute * minuteMs);
            for (std::size_t i = 0; i < goals.size(); ++i)
                if (!simulation.milestones[i].afterMs && goals[i].isReached(game))
                    simulation.milestones[i].afterMs = minute * minuteMs;
        }
        if (timeOfDay == minutesInDay - 1)
            simulation.days.push_back(dayOf(game.save(), player));
    }
    simulation.save = game.save();
    return simulation;
}

} // namespace

std::span<const Policy> standardPolicies() {
    static const std::array policies{Policy{"keen", 60}, Policy{"regular", 240}, Policy{"casual", 720}};
    return policies;
}

std::vector<Simulation> simulate(const PackPtr& pack, std::span<const Policy> policies, int days, Amount seed) {
    std::vector<Simulation> simulations(policies.size());
    forEachInParallel(policies.size(), [&](std::size_t i) { simulations[i] = play(pack, policies[i], days, seed); });
    return simulations;
}

} // namespace maeul::workshop
