#include "turn.hpp"

#include <maeul/base/random.hpp>

#include <charconv>

namespace maeul {

std::string Turn::newVillagerId() {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
    std::array<char, 16> time{};
    char* end = std::to_chars(time.data(), time.data() + time.size(), *mSave.settledAt, int(digits.size())).ptr;
    while (true) {
        Random random(std::uint64_t(*mSave.seed), std::to_string(mSave.draws));
        mSave.draws = (mSave.draws + 1) & limits::amount;
        std::string id = "vil_" + std::string(time.data(), end);
        for (int i = 0; i < 4; ++i)
            id += random.pick(digits);
        if (!mGame.find(id))
            return id;
    }
}

void Turn::recruit(const std::string& candidateId) {
    const Candidate* candidate = lookUpIn(mPack.candidates, candidateId);
    if (!candidate)
        return;
    const Amount price = candidate->price.amount();
    const bool costsSeals = candidate->price.currency() == Currency::Seals;
    Amount& purse = costsSeals ? mSave.seals : mSave.gold;
    if (!candidate->role || !candidate->price.isSet())
        return void(refuseAbout(Reason::NotForSale, TableKind::Roster, candidateId));
    if (mGame.find(candidateId))
        return void(refuseAbout(Reason::AlreadyRecruited, TableKind::Roster, candidateId));
    if (purse < price)
        return void(refuseAbout(costsSeals ? Reason::NotEnoughSeals : Reason::NotEnoughGold, TableKind::Roster,
                                candidateId, price));

    purse -= price;
    welcome(*candidate, price);
}

void Turn::welcome(const Candidate& candidate, Amount paid) {
    mVillager = mSave.villagers.size();
    mSave.villagers.push_back({.id = newVillagerId(),
                               .name = std::string(mGame.display().name(candidate)),
                               .role = mPack.roles[candidate.role].id,
                               .rosterId = candidate.id,
                               .level = candidate.traits.level,
                               .gatheredAt = mSave.settledAt});
    replan();
    mGame.addNames(*mVillager);
    emitAbout(EventKind::Recruited, TableKind::Roster, candidate.id, paid, plan().costsSeals() ? 0 : paid);
}

void Turn::dismiss() {
    // Nothing that belongs to the player leaves with them.
    for (const Job& job : villager().queue)
        if (plan().role && !effortOf(mPack, plan(), job))
            return void(refuseAbout(Reason::UnknownId, TableKind::Recipes, job.work));
    collectHeld();
    cancel({});
    for (const Slot slot : equipmentSlots)
        if (villager().equipment[slot])
            unequip(slot);
    const bool wasPaidFor = plan().candidate && !villager().others.has(joinedFree);
    const Amount refund = wasPaidFor ? times(plan().candidate->price.amount(), mGame.economy().dismissRefund) : 0;
    Amount& purse = plan().costsSeals() ? mSave.seals : mSave.gold;
    purse = plus(purse, refund);
    emit(EventKind::Dismissed, refund, plan().costsSeals() ? 0 : refund);

    const auto index = std::ptrdiff_t(*mVillager);
    mSave.villagers.erase(mSave.villagers.begin() + index);
    for (SetAside& damaged : mSave.damaged)
        damaged.position -= damaged.position > *mVillager ? 1 : 0;
    mGame.mPlans.erase(mGame.mPlans.begin() + index);
    mGame.mProgress.erase(mGame.mProgress.begin() + index);
    mGame.indexVillagers();
}

void Turn::levelUp() {
    const auto cost = mGame.levelCost(*mVillager);
    if (!cost)
        return void(refuse(Reason::MaxLevel));
    if (!pay(*cost))
        return;
    ++villager().level;
    replan();
    emit(EventKind::LevelledUp, villager().level, *cost);
}

void Turn::sell(const std::string& itemId, std::optional<Amount> count) {
    const Item* item = lookUpIn(mPack.items, itemId);
    const Amount sold = count.value_or(std::max<Amount>(1, mGame.stockOf(itemId)));
    if (item && item->sell == 0)
        return void(refuseAbout(Reason::NotForSale, TableKind::Items, itemId));
    if (!item || !take(itemId, sold))
        return;
    const Amount gold = mGame.sellingPrice(*item, sold);
    mSave.gold = plus(mSave.gold, gold);
    emitAbout(EventKind::Sold, TableKind::Items, itemId, sold, gold);
}

void Turn::buySeal() {
    const Amount cost = mGame.sealCost();
    if (!pay(cost))
        return;
    mSave.seals = plus(mSave.seals, 1);
    mSave.sealsBought = plus(mSave.sealsBought, 1);
    emit(EventKind::SealBought, 1, cost);
}

} // namespace maeul
