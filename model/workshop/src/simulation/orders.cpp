#include "player.hpp"

#include <maeul/workshop/prospects.hpp>

namespace maeul::workshop {
namespace {

/// Equipment is made this many pieces at a time.
constexpr Amount batch = 4;

/// The record that scores highest, if any scores at all.
template <class Record>
const Record* bestOf(const Table<Record>& table, const auto& score) {
    const Record* best = nullptr;
    decltype(score(*best)) highest;
    for (const Record& record : table)
        if (const auto points = score(record); points > highest) {
            best = &record;
            highest = points;
        }
    return best;
}

/// What the village needs comes before what sells.
using Score = std::optional<std::pair<bool, Amount>>;

} // namespace

void Player::need(const Ingredients& ingredients, Amount pieces) {
    for (const auto& [item, amount] : ingredients)
        mReserve[item.index] = std::max(mReserve[item.index], times(amount, pieces));
}

Amount Player::stockOf(Id<Item> item) const {
    KnownStock& known = mStock[item.index];
    if (known.afterActs != mActs)
        known = {mActs, mGame.stockOf(mPack.items[item].id)};
    return known.amount;
}

Amount Player::shortfallOf(Id<Item> item) const {
    return mReserve[item.index] == 0 ? 0 : mReserve[item.index] - mOnTheWay[item.index] - stockOf(item);
}

Amount Player::affordablePieces(const Ingredients& ingredients, bool sparesReserve) const {
    Amount pieces = limits::amount;
    for (const auto& [item, amount] : ingredients)
        pieces = std::min(pieces, (stockOf(item) - (sparesReserve ? mReserve[item.index] : 0)) / amount);
    return pieces;
}

void Player::noteNeeds() {
    mReserve.assign(mPack.items.size(), 0);
    mOnTheWay.assign(mPack.items.size(), 0);
    const auto& villagers = mGame.save().villagers;
    mWorstWorn.fill(limits::amount);
    for (std::size_t villager = 0; villager < villagers.size(); ++villager)
        for (std::size_t slot = 0; const Item* worn : mGame.planOf(villager).worn) {
            mWorstWorn[slot] = std::min(mWorstWorn[slot], worn ? worn->sell : -1);
            ++slot;
        }
    mIsBuilt.clear();
    for (const Project& project : mPack.projects)
        mIsBuilt.push_back(std::ranges::contains(mGame.save().projects, project.id));
    mGearInStore.clear();
    for (const Item& item : mPack.items)
        if (isWantedGear(mPack.items.idOf(item)) && mGame.stockOf(item.id) > 0)
            mGearInStore.push_back(&item);
    std::ranges::stable_sort(mGearInStore, std::greater(), &Item::sell);

    for (std::size_t villager = 0; villager < villagers.size(); ++villager)
        for (const Work& work : mGame.planOf(villager).traits->repertoire) {
            const Project* project = mPack.projects.get(work.project);
            const Recipe* recipe = mPack.recipes.get(work.recipe);
            if (project && !mIsBuilt[work.project.index] && project->level <= villagers[villager].level)
                need(project->ingredients, 1);
            else if (recipe && isWantedGear(recipe->product) && recipe->level <= villagers[villager].level)
                need(recipe->ingredients, batch);
        }
}

bool Player::isWantedGear(Id<Item> id) const {
    const Item* item = mPack.items.get(id);
    return item && item->slot && item->sell > mWorstWorn[std::size_t(*item->slot)];
}

void Player::direct(std::size_t villager) {
    switch (mGame.planOf(villager).role->kind) {
    case RoleKind::Gatherer: return placeGatherer(villager);
    case RoleKind::Fighter: return placeFighter(villager);
    case RoleKind::Crafter: return orderWork(villager);
    case RoleKind::Builder: return orderProject(villager);
    case RoleKind::Forager: return;
    }
}

void Player::placeGatherer(std::size_t villager) {
    const VillagerState& state = mGame.save().villagers[villager];
    const Plan& plan = mGame.planOf(villager);
    const auto goTo = [&](const auto& places, const auto* current, const auto& isOpen) {
        const auto* best = bestOf(places, [&](const auto& place) {
            return place.item && isOpen(place) ? Score({shortfallOf(place.item) > 0, mPack.items[place.item].sell})
                                               : Score();
        });
        if (best)
            mOnTheWay[best->item.index] += plan.stats.capacity;
        if (best && best != current)
            act({Verb::Assign, state.id, best->id});
    };
    if (plan.role->usesMines())
        goTo(mPack.mines, plan.mine, [&](const Mine& mine) { return suits(plan, mine) && isOpenTo(state, mine); });
    else
        goTo(mPack.worksites, plan.site,
             [&](const Worksite& site) { return suits(mPack, plan, site) && state.level >= site.level; });
}

void Player::placeFighter(std::size_t villager) {
    const VillagerState& state = mGame.save().villagers[villager];
    const Plan& plan = mGame.planOf(villager);
    const auto isNeeded = [&](Id<Item> loot) { return shortfallOf(loot) > 0; };
    const Dungeon* best = bestOf(mPack.dungeons, [&](const Dungeon& dungeon) {
        if (dungeon.level > state.level)
            return Score();
        const bool isUncleared = !std::ranges::contains(mGame.save().cleared, dungeon.id);
        // The nearest need comes first, and otherwise the hardest dungeon.
        const bool isWanted = isUncleared || std::ranges::any_of(dungeon.loot, isNeeded);
        return Score({isWanted, isWanted ? -dungeon.level : dungeon.level});
    });
    if (!best)
        return;
    for (const Id<Item> loot : best->loot)
        mOnTheWay[loot.index] += plan.stats.capacity;
    if (best != plan.dungeon)
        act({Verb::Assign, state.id, best->id});
}

void Player::orderWork(std::size_t villager) {
    const VillagerState& state = mGame.save().villagers[villager];
    const Plan& plan = mGame.planOf(villager);
    const Amount room = plan.stats.capacity - queuedBy(mPack, state, plan);
    const auto piecesOf = [&](const Recipe& recipe) {
        const bool isGear = isWantedGear(recipe.product);
        return std::min({room, affordablePieces(recipe.ingredients, !isGear), isGear ? batch : room});
    };
    const Recipe* best = bestOf(mPack.recipes, [&](const Recipe& recipe) {
        const Amount pieces =
            recipe.product && recipe.level <= state.level && knows(mPack, plan, recipe) ? piecesOf(recipe) : 0;
        if (pieces <= 0)
            return Score();
        const Amount profit = mPack.items[recipe.product].sell - costOf(mPack, recipe.ingredients);
        return profit > 0 || isWantedGear(recipe.product)
                   ? Score({isWantedGear(recipe.product), times(std::max<Amount>(0, profit), pieces)})
                   : Score();
    });
    if (best)
        act({Verb::Craft, state.id, best->id, piecesOf(*best)});
}

void Player::orderProject(std::size_t villager) {
    const VillagerState& state = mGame.save().villagers[villager];
    for (const Work& work : mGame.planOf(villager).traits->repertoire)
        if (const Project* project = mPack.projects.get(work.project);
            project && !mIsBuilt[work.project.index] && state.queue.empty() && project->level <= state.level &&
            affordablePieces(project->ingredients, false) > 0)
            act({Verb::Build, state.id, project->id});
}

/// Puts on whatever in store is dearer than what they wear.
void Player::outfit(std::size_t villager) {
    const VillagerState& state = mGame.save().villagers[villager];
    for (const Item* item : mGearInStore) {
        const Item* worn = mGame.planOf(villager).worn[std::size_t(*item->slot)];
        if ((!worn || worn->sell < item->sell) && stockOf(mPack.items.idOf(*item)) > 0 &&
            act({Verb::Equip, state.id, item->id}))
            mOutfitted.push_back(villager);
    }
}

} // namespace maeul::workshop
