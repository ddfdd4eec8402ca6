#include "player.hpp"

#include <utility>

namespace maeul::workshop {
namespace {

/// How strongly a policy leans to recruits or to levels.
constexpr Amount leaning = 8;

} // namespace

Player::Player(Game& game, Spending spending)
    : mGame(game), mPack(game.pack()), mSpending(spending), mStock(mPack.items.size()) {
    for (const Id<Candidate> id : mPack.displayOrder)
        if (const Candidate& candidate = mPack.candidates[id]; candidate.role && candidate.price.isSet())
            mWanted[std::size_t(candidate.price.currency())].push_back(id);
    for (auto& wanted : mWanted) {
        std::ranges::stable_sort(wanted, {}, [&](Id<Candidate> id) { return mPack.candidates[id].price.amount(); });
        // The first must be someone who earns without ingredients.
        const auto earner = std::ranges::find_if(
            wanted, [&](Id<Candidate> id) { return !mPack.roles[mPack.candidates[id].role].hasRepertoire(); });
        if (earner != wanted.end())
            std::rotate(wanted.begin(), earner, earner + 1);
        std::ranges::reverse(wanted);
    }
}

bool Player::act(const Command& command) {
    const Events events = mGame.apply(command, mNow);
    ++mActs;
    for (const Event& event : events) {
        mGoldEarned = plus(mGoldEarned, event.kind == EventKind::Sold ? event.gold : 0);
        mItemsCollected = plus(mItemsCollected, event.kind == EventKind::Collected ? event.amount : 0);
    }
    return events.empty() || events.back().kind != EventKind::Refused;
}

void Player::visit(Instant now) {
    mNow = now;
    mGame.poll(now);
    act({Verb::Collect});
    noteNeeds();
    const std::size_t villagers = mGame.save().villagers.size();
    for (std::size_t villager = 0; villager < villagers; ++villager) {
        outfit(villager);
        direct(villager);
    }
    sellSurplus();
    spend();
    for (std::size_t recruit = villagers; recruit < mGame.save().villagers.size(); ++recruit)
        direct(recruit);
}

void Player::sellSurplus() {
    for (const Item& item : mPack.items)
        if (const Amount surplus = mGame.stockOf(item.id) - mReserve[mPack.items.idOf(item).index];
            surplus > 0 && item.sell > 0)
            act({.verb = Verb::Sell, .target = item.id, .count = surplus});
}

std::optional<Player::Purchase> Player::nextRecruit(Currency currency) {
    auto& wanted = mWanted[std::size_t(currency)];
    while (!wanted.empty() && mGame.find(mPack.candidates[wanted.back()].id))
        wanted.pop_back();
    if (wanted.empty())
        return std::nullopt;
    const Candidate& candidate = mPack.candidates[wanted.back()];
    Purchase purchase{0, candidate.price.amount(), {.verb = Verb::Recruit, .target = candidate.id}};
    if (currency == Currency::Seals && mGame.save().seals >= purchase.price)
        purchase.price = 0;
    else if (currency == Currency::Seals)
        purchase = {0, mGame.sealCost(), {Verb::BuySeal}};
    purchase.rank = mSpending == Spending::Recruits ? purchase.price / leaning
                    : mSpending == Spending::Levels ? times(purchase.price, leaning)
                                                    : purchase.price;
    return purchase;
}

std::optional<Player::Purchase> Player::nextUpgrade(std::size_t villager) const {
    const VillagerState& state = mGame.save().villagers[villager];
    std::optional<Purchase> cheapest;
    const auto offer = [&](std::optional<Amount> price, Verb verb, std::string_view target) {
        if (price && (!cheapest || *price < cheapest->price))
            cheapest = {*price, *price, {verb, state.id, std::string(target)}};
    };
    offer(mGame.levelCost(villager), Verb::LevelUp, {});
    for (const Slot slot : equipmentSlots)
        if (state.equipment[slot])
            offer(mGame.enchantCost(villager, slot), Verb::Enchant, nameOf(slot));
    if (const Plan& plan = mGame.planOf(villager); plan.role->usesMines())
        for (const Mine& mine : mPack.mines)
            if (suits(plan, mine) && state.level >= mine.level && !isOpenTo(state, mine))
                offer(mine.grantCost, Verb::OpenMine, mine.id);
    return cheapest;
}

/// Buys in order of rank, and saves up at the first thing that it cannot pay for.
void Player::spend() {
    // Only a purchase or new equipment changes a villager's next upgrade, so the queue lasts from visit to visit.
    const auto consider = [&](std::size_t villager) {
        mUpgrades.erase({mRanks[villager], villager});
        if (const auto upgrade = nextUpgrade(villager))
            mUpgrades.emplace(mRanks[villager] = upgrade->rank, villager);
    };
    for (const std::size_t villager : std::exchange(mOutfitted, {}))
        consider(villager);

    while (true) {
        std::optional<Purchase> best = nextRecruit(Currency::Gold);
        if (auto other = nextRecruit(Currency::Seals); other && (!best || other->rank < best->rank))
            best = std::move(other);
        std::optional<std::size_t> upgraded;
        if (!mUpgrades.empty() && (!best || mUpgrades.begin()->first < best->rank)) {
            upgraded = mUpgrades.begin()->second;
            best = nextUpgrade(*upgraded);
        }
        if (!best || best->price > mGame.save().gold || !act(best->command))
            return;
        mRanks.resize(mGame.save().villagers.size());
        if (upgraded || best->command.verb == Verb::Recruit)
            consider(upgraded.value_or(mGame.save().villagers.size() - 1));
    }
}

} // namespace maeul::workshop
