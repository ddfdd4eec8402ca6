#include <maeul/economy/part_turn.hpp>

#include "turn.hpp"

#include <maeul/json/building.hpp>

namespace maeul {

const Game& PartTurn::game() const {
    return mTurn.mGame;
}

const Events& PartTurn::events() const {
    return mTurn.mEvents;
}

std::optional<std::size_t> PartTurn::find(std::string_view villager) const {
    return game().find(game().pack().migrations.current(TableKind::Roster, villager));
}

void PartTurn::emit(std::string_view name, json::Tree details, std::optional<std::size_t> villager) {
    mTurn.mVillager = villager;
    Event& event = mTurn.emit(EventKind::OfPart);
    event.subject = name;
    event.details = std::move(details);
    mTurn.mVillager.reset();
}

bool PartTurn::refuse(Reason reason, std::string_view subject) {
    mTurn.refuse(reason);
    mTurn.mEvents.back().subject = subject;
    return false;
}

bool PartTurn::take(std::string_view item, Amount count) {
    return mTurn.take(item, count);
}

void PartTurn::give(std::string_view item, Amount count) {
    mTurn.give(item, count);
}

void PartTurn::welcome(const Candidate& candidate) {
    mTurn.welcome(candidate, 0);
    mTurn.villager().others.add(joinedFree, true);
    mTurn.mVillager.reset();
}

bool PartTurn::dismiss(std::size_t villager) {
    mTurn.mVillager = villager;
    mTurn.dismiss();
    mTurn.mVillager.reset();
    const bool isRefused = mTurn.mEvents.back().reason.has_value();
    if (isRefused)
        mTurn.mEvents.pop_back();
    return !isRefused;
}

void PartTurn::knockDown(std::size_t villager) {
    mTurn.mVillager = villager;
    if (VillagerState& fighter = mTurn.villager(); !fighter.others.has("battle")) {
        Battle& battle = fighter.battle ? *fighter.battle : fighter.battle.emplace();
        battle.knockdown = std::int64_t(game().economy().recoverySeconds) * 1000;
        battle.foe = battle.damage = battle.round = battle.waitedMs = 0;
        battle.guarding = false;
        fighter.hp = battle.knockdown > 0 ? 0 : mTurn.plan().stats.maxHp;
        mTurn.emit(EventKind::KnockedDown, 1);
    }
    mTurn.mVillager.reset();
}

Command partCommand(std::string_view verb, std::initializer_list<json::Tree::Member> members) {
    json::Tree details = json::objectOf({{"do", verb}});
    for (const auto& [key, value] : members)
        details.add(key, value);
    return {.verb = Verb::OfPart, .details = std::move(details)};
}

} // namespace maeul
