#include <maeul/economy/plan.hpp>

#include <maeul/base/random.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/display/villager.hpp>

#include <algorithm>

namespace maeul {
namespace {

/// With these, a rate times the time to fill a pouch fits 64 bits.
constexpr Amount largestStat = 10'000'000'000;
/// A shorter deck would repeat often enough to notice.
constexpr std::size_t shortestDeck = 48;

void add(Bonus& sum, const Bonus& bonus, Fixed factor = {Fixed::one}) {
    for (const auto part : {&Bonus::gather, &Bonus::pouch, &Bonus::craft, &Bonus::atk, &Bonus::hp, &Bonus::sell})
        (sum.*part).thousandths = plus((sum.*part).thousandths, times(bonus.*part, factor).thousandths);
}

Fixed onePlus(Fixed share, std::int64_t steps = 1) {
    return {plus(Fixed::one, times(share.thousandths, steps))};
}

template <class Place>
const Place* choosePlace(const Table<Place>& places, const std::optional<std::string>& assigned, const auto& isSuitable,
                         const auto& isOpen) {
    // An assignment outlasts a change of the pack that would no longer allow making it.
    if (const Place* place = assigned ? places.get(*assigned) : nullptr; place && isSuitable(*place))
        return place;
    const auto first =
        std::ranges::find_if(places, [&](const Place& place) { return isSuitable(place) && isOpen(place); });
    return first == places.end() ? nullptr : &*first;
}

void addOutput(Plan& plan, Id<Item> item, int odds) {
    plan.deck.insert(plan.deck.end(), odds, std::uint32_t(plan.outputs.size()));
    plan.outputs.push_back(item);
}

void shuffleDeck(Plan& plan, const VillagerState& villager, Amount seed) {
    const std::vector<std::uint32_t> once = plan.deck;
    while (plan.outputs.size() > 1 && plan.deck.size() < shortestDeck)
        plan.deck.insert(plan.deck.end(), once.begin(), once.end());
    Random random(std::uint64_t(seed), villager.id);
    for (std::size_t left = plan.deck.size(); left > 1; --left)
        std::swap(plan.deck[left - 1], plan.deck[std::size_t(random.below(left))]);
}

void planGathering(Plan& plan, const Pack& pack, const VillagerState& villager) {
    const auto workAt = [&](const auto* place) {
        if (place && place->item) {
            addOutput(plan, place->item, 1);
            plan.basePerMinute = place->perMinute;
        }
        return place;
    };
    if (plan.role->usesMines())
        plan.mine = workAt(choosePlace(
            pack.mines, villager.mineId, [&](const Mine& mine) { return suits(plan, mine); },
            [&](const Mine& mine) { return isOpenTo(villager, mine); }));
    else
        plan.site = workAt(choosePlace(
            pack.worksites, villager.siteId, [&](const Worksite& site) { return suits(pack, plan, site); },
            [&](const Worksite& site) { return villager.level >= site.level; }));
}

void planForaging(Plan& plan, const Pack& pack, const VillagerState& villager) {
    for (const Worksite& site : pack.worksites)
        if (suits(pack, plan, site) && villager.level >= site.level && site.item) {
            addOutput(plan, site.item, site.odds);
            plan.basePerMinute.thousandths += site.perMinute.thousandths * site.odds;
        }
    plan.basePerMinute.thousandths /= std::max<std::int64_t>(1, std::ssize(plan.deck));
}

void planFighting(Plan& plan, const Pack& pack, const VillagerState& villager) {
    const Dungeon* dungeon =
        villager.battle && villager.battle->dungeon ? pack.dungeons.get(*villager.battle->dungeon) : nullptr;
    if (!dungeon || dungeon->loot.empty())
        return;
    plan.dungeon = dungeon;
    for (const Id<Item> item : dungeon->loot) {
        const int* odds = lookUp(dungeon->odds, item);
        addOutput(plan, item, odds ? *odds : 1);
    }
}

bool knowsWork(const Pack& pack, const Plan& plan, Id<Role> owner, Work work) {
    return plan.role && owner == pack.roles.idOf(*plan.role) &&
           (!plan.candidate || std::ranges::contains(plan.traits->repertoire, work));
}

} // namespace

bool knows(const Pack& pack, const Plan& plan, const Recipe& recipe) {
    return knowsWork(pack, plan, recipe.role, {.recipe = pack.recipes.idOf(recipe)});
}

bool knows(const Pack& pack, const Plan& plan, const Project& project) {
    return knowsWork(pack, plan, project.role, {.project = pack.projects.idOf(project)});
}

bool suits(const Pack& pack, const Plan& plan, const Worksite& site) {
    return plan.role && canWork(pack.roles.idOf(*plan.role), plan.candidate, site);
}

bool suits(const Plan& plan, const Mine& mine) {
    return plan.role && canWork(*plan.role, plan.candidate, mine);
}

bool isOpenTo(const VillagerState& villager, const Mine& mine) {
    return (mine.grantCost == 0 && villager.level >= mine.level) || std::ranges::contains(villager.mineGrants, mine.id);
}

Bonus villageBonus(const Pack& pack, const Save& save) {
    Bonus sum;
    for (const Project& project : pack.projects)
        if (std::ranges::contains(save.projects, project.id))
            add(sum, project.bonus);
    return sum;
}

Plan planFor(const Pack& pack, const VillagerState& villager, const Bonus& village, Amount seed) {
    Plan plan{.role = pack.roles.get(villager.role), .candidate = candidateOf(pack, villager), .lasting = village};
    plan.traits = plan.candidate ? &plan.candidate->traits : &pack.baselineTraits;
    for (const Slot slot : equipmentSlots)
        if (const Item* item = villager.equipment[slot] ? pack.items.get(*villager.equipment[slot]) : nullptr) {
            plan.worn[std::size_t(slot)] = item;
            add(plan.lasting, item->bonus, onePlus(pack.economy->enchantGain, villager.enchant[slot]));
        }

    if (plan.is(RoleKind::Gatherer))
        planGathering(plan, pack, villager);
    else if (plan.is(RoleKind::Forager))
        planForaging(plan, pack, villager);
    else if (plan.is(RoleKind::Fighter))
        planFighting(plan, pack, villager);
    shuffleDeck(plan, villager, seed);
    plan.knowsEveryBuff =
        std::ranges::all_of(villager.buffs, [&](const Buff& buff) { return bool(pack.items.find(buff.item)); });
    plan.stats = statsFor(pack, villager, plan);
    return plan;
}

Stats statsFor(const Pack& pack, const VillagerState& villager, const Plan& plan) {
    if (!plan.role)
        return {};
    const Economy& economy = *pack.economy;
    Bonus bonus = plan.lasting;
    for (const Buff& buff : villager.buffs)
        if (const Item* food = pack.items.get(buff.item))
            add(bonus, food->bonus);

    // Base, trait, level, bonus: in that order, each product rounded down to a thousandth.
    const auto stat = [&](Fixed base, Fixed trait, Fixed perLevel, Fixed share) {
        return times(times(times(base, trait), onePlus(perLevel, villager.level - 1)), onePlus(share));
    };
    const auto whole = [&](int base, Fixed trait, Fixed perLevel, Fixed share) {
        return std::clamp<Amount>(stat({base * Fixed::one}, trait, perLevel, share).thousandths / Fixed::one, 1,
                                  largestStat);
    };
    constexpr Fixed one{Fixed::one};
    const Traits& traits = *plan.traits;
    switch (plan.role->kind) {
    case RoleKind::Gatherer:
    case RoleKind::Forager:
        return {.perMinute = std::min(Fixed{largestStat},
                                      stat(plan.basePerMinute, traits.gather, economy.speedPerLevel, bonus.gather)),
                .capacity = whole(economy.pouchSize, traits.pouch, economy.spacePerLevel, bonus.pouch)};
    case RoleKind::Fighter:
        return {.capacity = whole(economy.bagSize, one, economy.spacePerLevel, bonus.pouch),
                .atk = whole(economy.atk, traits.atk, economy.strengthPerLevel, bonus.atk),
                .maxHp = whole(economy.hp, one, economy.strengthPerLevel, bonus.hp)};
    case RoleKind::Crafter:
    case RoleKind::Builder: break;
    }
    return {.capacity = plan.is(RoleKind::Builder) ? 1 : whole(economy.queueSize, one, economy.spacePerLevel, {}),
            .craftSpeed = std::min(Fixed{largestStat}, stat(one, one, economy.speedPerLevel, bonus.craft))};
}

} // namespace maeul
