#include "turn.hpp"

#include <maeul/content/reader.hpp>
#include <maeul/economy/part_turn.hpp>

namespace maeul {

/// What the game keeps in a shape of its own is written back as it came, so a change to ours would be lost.
static bool wouldChangeForeign(Verb verb, const VillagerState& villager, const Plan& plan) {
    const json::Tree& foreign = villager.others;
    switch (verb) {
    case Verb::Feed: return foreign.has("buffs");
    case Verb::Equip:
    case Verb::Unequip:
    case Verb::Enchant: return foreign.has("equipment") || foreign.has("enchant");
    case Verb::Assign:
    case Verb::Guard: return plan.is(RoleKind::Fighter) && foreign.has("battle");
    default: return false;
    }
}

void Turn::reportProgress() {
    if (mGame.mClockWentBackMs > 0)
        emit(EventKind::ClockWentBack, mGame.mClockWentBackMs);
    for (mVillager = 0; *mVillager < mSave.villagers.size(); ++*mVillager) {
        const Progress& progress = mGame.mProgress[*mVillager];
        if (progress.gained > 0)
            for (const auto& [table, id, amount] : lastOutputs(mPack, villager(), plan(), progress.gained))
                emitAbout(EventKind::Produced, table, id, amount);
        for (const auto& [kind, amount] : {std::pair<EventKind, Amount>(EventKind::BossFelled, progress.bosses),
                                           {EventKind::KnockedDown, progress.knockdowns},
                                           {EventKind::BuffEnded, progress.buffsEnded}})
            if (amount > 0)
                emit(kind, amount);
        if (progress.stoppedAfterMs)
            emit(EventKind::Stopped, heldBy(villager()));
    }
    mVillager.reset();
}

Events Turn::act(const Command& command) {
    PartTurn ofParts(*this, command);
    for (SavedPart& part : mSave.parts)
        part->settle(ofParts);
    const std::size_t first = mEvents.size();
    command.verb == Verb::OfPart ? actInPart(ofParts) : actInEconomy(command);
    mVillager.reset();
    if (mEvents.size() == first || !mEvents.back().reason)
        for (SavedPart& part : mSave.parts)
            part->observe(ofParts, first);
    return std::move(mEvents);
}

void Turn::actInPart(PartTurn& turn) {
    const json::Document command({}, {turn.command().details.text()});
    const std::string_view verb = command.root()["do"].string();
    const Part* part = mPack.partWithVerb(verb);
    if (!part)
        return void(turn.refuse(Reason::UnknownId, verb));
    Problems problems;
    Reader reader(problems, &mPack);
    part->checkCommand(command.root(), reader);
    if (reader.failures() > 0)
        return void(turn.refuse(Reason::NotPossible, "badCommand"));
    for (SavedPart& state : mSave.parts)
        if (state->key() == part->key())
            state->act(turn, command.root());
}

void Turn::actInEconomy(const Command& command) {
    const bool needsNobody = command.verb == Verb::Advance || command.verb == Verb::Recruit ||
                             command.verb == Verb::Sell || command.verb == Verb::BuySeal ||
                             (command.verb == Verb::Collect && command.villager.empty());
    const bool takesCount = command.verb == Verb::Sell || command.verb == Verb::Craft;
    mVillager = needsNobody ? std::nullopt : mGame.find(command.villager);
    if (!needsNobody && !mVillager)
        refuseAbout(Reason::UnknownVillager, TableKind::Roster, command.villager);
    else if (takesCount && command.count && (*command.count < 1 || *command.count > limits::amount))
        refuse(Reason::BadCount);
    // One whose role is unknown stays as they were saved, until the role returns or they are dismissed.
    else if (mVillager &&
             ((!plan().role && command.verb != Verb::Dismiss) || wouldChangeForeign(command.verb, villager(), plan())))
        refuse(Reason::WrongRole);
    else
        dispatch(command);
}

void Turn::dispatch(const Command& command) {
    const std::string& target = command.target;
    switch (command.verb) {
    case Verb::Advance:
    case Verb::OfPart: return;
    case Verb::Recruit: return recruit(target);
    case Verb::Dismiss: return dismiss();
    case Verb::LevelUp: return levelUp();
    case Verb::Assign: return assign(target);
    case Verb::OpenMine: return openMine(target);
    case Verb::Collect: return collect();
    case Verb::Sell: return sell(target, command.count);
    case Verb::BuySeal: return buySeal();
    case Verb::Craft: return craft(target, command.count.value_or(1));
    case Verb::Build: return build(target);
    case Verb::Cancel: return void(cancel(target) || refuse(Reason::NothingToCancel));
    case Verb::Feed: return feed(target);
    case Verb::Equip: return equip(target);
    case Verb::Guard: return guard();
    case Verb::Unequip:
    case Verb::Enchant:
        if (const auto slot = filledSlot(target))
            command.verb == Verb::Unequip ? unequip(*slot) : enchant(*slot);
    }
}

Event& Turn::emit(EventKind kind, Amount amount, Amount gold) {
    Event& event = mEvents.emplace_back();
    event.kind = kind;
    event.amount = amount;
    event.gold = gold;
    if (!mVillager)
        return event;
    event.villager = villager().id;
    if (plan().candidate)
        event.candidate = mPack.candidates.idOf(*plan().candidate);
    else
        event.savedName = villager().name;
    return event;
}

Event& Turn::emitAbout(EventKind kind, TableKind table, std::string_view id, Amount amount, Amount gold) {
    Event& event = emit(kind, amount, gold);
    event.table = table;
    event.subject = id;
    return event;
}

bool Turn::refuse(Reason reason, Amount needed) {
    emit(EventKind::Refused, needed).reason = reason;
    return false;
}

bool Turn::refuseAbout(Reason reason, TableKind table, std::string_view id, Amount needed) {
    emitAbout(EventKind::Refused, table, id, needed).reason = reason;
    return false;
}

bool Turn::pay(Amount gold) {
    if (mSave.gold < gold)
        return refuse(Reason::NotEnoughGold, gold);
    mSave.gold -= gold;
    return true;
}

bool Turn::take(std::string_view item, Amount count) {
    const auto stock = mSave.inventory.find(item);
    if (stock == mSave.inventory.end() || stock->second < count)
        return refuseAbout(Reason::NotEnoughItems, TableKind::Items, item, count);
    stock->second -= count;
    if (stock->second == 0)
        mSave.inventory.erase(stock);
    return true;
}

void Turn::give(std::string_view item, Amount count) {
    if (count == 0)
        return;
    auto stock = mSave.inventory.find(item);
    if (stock == mSave.inventory.end())
        stock = mSave.inventory.emplace(item, 0).first;
    stock->second = plus(stock->second, count);
}

} // namespace maeul
