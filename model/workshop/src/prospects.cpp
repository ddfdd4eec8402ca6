#include <maeul/workshop/prospects.hpp>

#include <maeul/economy/work.hpp>

namespace maeul::workshop {
namespace {

constexpr std::int64_t hourMs = 3'600'000;
/// Long enough for the rounding of a run or a deck not to show.
constexpr std::int64_t trialHours = 1000;

struct Trial {
    const Pack& pack;
    Prospect best;
    Amount grantOfBest = 0;

    void attempt(VillagerState villager, const std::string& workId, Amount grant = 0) {
        const Earnings earnings = earningsOf(pack, villager, {});
        if (earnings.goldPerHour <= best.goldPerHour)
            return;
        Plan plan = planFor(pack, villager, {}, 0);
        if (!villager.queue.empty())
            villager.queue.front().count = plan.stats.capacity;
        prepare(pack, villager, plan);
        best = {best.level, workId, earnings.goldPerHour, work(pack, villager, plan, limits::amount).stoppedAfterMs};
        grantOfBest = grant;
    }
};

} // namespace

Amount costOf(const Pack& pack, const Ingredients& ingredients) {
    Amount cost = 0;
    for (const auto& [item, amount] : ingredients)
        cost = plus(cost, times(pack.items[item].sell, amount));
    return cost;
}

// The real model works, so that these figures cannot drift from the game.
Earnings earningsOf(const Pack& pack, VillagerState villager, const Bonus& village) {
    constexpr Amount endless = 100'000'000'000;
    villager.buffs.clear();
    villager.pouch.clear();
    villager.carry = villager.draws = 0;
    villager.hp.reset();
    if (villager.battle)
        villager.battle = Battle{villager.battle->dungeon};
    if (!villager.queue.empty())
        villager.queue = {{villager.queue.front().work, endless}};
    Plan plan = planFor(pack, villager, village, 0);
    if (!plan.role)
        return {};
    Earnings earnings{.capacity = plan.stats.capacity};
    const auto workAt = [&]<class Place>(const Place* place) {
        if (place)
            std::tie(earnings.table, earnings.place) = std::pair(Place::table, std::string_view(place->id));
    };
    workAt(plan.site);
    workAt(plan.mine);
    workAt(plan.dungeon);
    if (plan.is(RoleKind::Builder))
        return earnings;

    prepare(pack, villager, plan);
    plan.stats.capacity = endless;
    const Amount made = work(pack, villager, plan, trialHours * hourMs).gained;
    const Recipe* recipe = villager.queue.empty() ? nullptr : pack.recipes.get(villager.queue.front().work);
    Amount gold = 0;
    if (plan.is(RoleKind::Crafter) && recipe && recipe->product)
        gold = times(made, std::max<Amount>(0, pack.items[recipe->product].sell - costOf(pack, recipe->ingredients)));
    for (const auto& [item, amount] : plan.dungeon ? villager.battle->loot : villager.pouch)
        gold = plus(gold, times(amount, pack.items.get(item)->sell));
    earnings.itemsPerHour = {times(made, Fixed::one) / trialHours};
    earnings.goldPerHour = times(gold, Fixed{Fixed::one + village.sell.thousandths}) / trialHours;
    return earnings;
}

std::optional<Prospect> prospectAt(const Pack& pack, Id<Candidate> id, std::int64_t level) {
    const Candidate& candidate = pack.candidates[id];
    if (!pack.economy || !candidate.role || pack.roles[candidate.role].kind == RoleKind::Builder ||
        level < candidate.traits.level)
        return std::nullopt;
    const VillagerState base{.role = pack.roles[candidate.role].id, .rosterId = candidate.id, .level = level};
    const Plan plan = planFor(pack, base, {}, 0);
    Trial trial{pack, {level}};
    const auto tryEach = [&](const auto& table, const auto& isFor, const auto& assign) {
        for (const auto& record : table)
            if (level >= record.level && isFor(record)) {
                VillagerState villager = base;
                const Amount grant = assign(villager, record);
                trial.attempt(std::move(villager), record.id, grant);
            }
    };
    if (plan.is(RoleKind::Forager))
        trial.attempt(base, std::string(nameOf(Workplace::Net)));
    tryEach(
        pack.worksites, [&](const Worksite& site) { return plan.is(RoleKind::Gatherer) && suits(pack, plan, site); },
        [](VillagerState& villager, const Worksite& site) {
            villager.siteId = site.id;
            return 0;
        });
    tryEach(
        pack.mines, [&](const Mine& mine) { return suits(plan, mine); },
        [](VillagerState& villager, const Mine& mine) {
            villager.mineId = mine.id;
            return mine.grantCost;
        });
    tryEach(
        pack.recipes, [&](const Recipe& recipe) { return knows(pack, plan, recipe); },
        [](VillagerState& villager, const Recipe& recipe) {
            villager.queue = {{recipe.id}};
            return 0;
        });
    tryEach(
        pack.dungeons, [&](const Dungeon&) { return plan.is(RoleKind::Fighter); },
        [](VillagerState& villager, const Dungeon& dungeon) {
            villager.battle = Battle{dungeon.id};
            return 0;
        });

    Prospect prospect = trial.best;
    const Amount price = times(candidate.price.amount(), plan.costsSeals() ? pack.economy->sealCost.first : 1);
    prospect.invested =
        plus(plus(price, trial.grantOfBest), pack.economy->levelCost.sum(candidate.traits.level - 1, level - 1));
    if (const Amount rate = prospect.goldPerHour; rate > 0)
        prospect.paybackMs =
            plus(times(prospect.invested / rate, hourMs), times(prospect.invested % rate, hourMs) / rate);
    return prospect;
}

std::vector<Prospect> prospectsOf(const Pack& pack, Id<Candidate> candidate) {
    std::vector<Prospect> prospects;
    for (std::int64_t level = 1; pack.economy && level <= pack.economy->maxLevel; ++level)
        if (auto prospect = prospectAt(pack, candidate, level))
            prospects.push_back(std::move(*prospect));
    return prospects;
}

} // namespace maeul::workshop
