#include "village_stage.hpp"

#include <maeul/story/stories.hpp>

namespace maeul::story {
namespace {

struct Side {
    struct Member {
        Amount hp;
        Amount atk;
    };

    std::vector<Member> members;
    /// They fall in their order.
    std::size_t fallen = 0;

    bool isBeaten() const { return fallen == members.size(); }

    /// Each who stands strikes the first of the others who does.
    void strike(Side& others) const {
        for (std::size_t striker = fallen; striker < members.size() && !others.isBeaten(); ++striker) {
            Amount& hp = others.members[others.fallen].hp;
            hp -= members[striker].atk;
            others.fallen += hp <= 0 ? 1 : 0;
        }
    }
};

} // namespace

std::optional<int> VillageStage::size() const {
    const auto isHere = [&](const std::string& id) { return mGame.find(id).has_value(); };
    const auto leftOut = std::ranges::count_if(storiesOf(mGame.pack())->world->noncombatants, isHere);
    return 1 + int(std::ssize(mGame.save().villagers) - leftOut);
}

std::optional<int> VillageStage::level() const {
    const std::vector<VillagerState>& villagers = mGame.save().villagers;
    if (villagers.empty())
        return std::nullopt;
    return int(std::ranges::max_element(villagers, {}, &VillagerState::level)->level);
}

void VillageStage::emit(Effect effect, json::Tree details) {
    details.add("story", mStory);
    mTurn->emit(nameOf(effect), std::move(details));
}

bool VillageStage::recruit(const Person& person) {
    const Candidate* candidate = mGame.pack().candidates.get(person.id);
    if (!candidate || !candidate->role || mGame.find(person.id))
        return false;
    mTurn->welcome(*candidate);
    return true;
}

bool VillageStage::dismiss(const Person& person) {
    const auto villager = mGame.find(person.id);
    return villager && mTurn->dismiss(*villager);
}

bool VillageStage::give(std::string_view item, int count) {
    if (!mGame.pack().items.find(item))
        return false;
    mTurn->give(item, count);
    return true;
}

std::optional<Outcome> VillageStage::fight(const Encounter& encounter) {
    Side ours, theirs;
    std::vector<std::size_t> fighters;
    for (std::size_t i = 0; i < mGame.save().villagers.size(); ++i) {
        const VillagerState& villager = mGame.save().villagers[i];
        const Plan& plan = mGame.planOf(i);
        // With a full bag their time stands still, so they would never get up.
        const bool isDown = villager.battle && villager.battle->knockdown > 0 && heldBy(villager) < plan.stats.capacity;
        if (plan.is(RoleKind::Fighter) && !isDown) {
            fighters.push_back(i);
            ours.members.push_back({plan.stats.maxHp, plan.stats.atk});
        }
    }
    for (const auto& [creature, name, number, adjustment] : encounter.combatants)
        theirs.members.push_back({adjustment.maxHp.value_or(creature->hp), creature->atk});
    for (int round = 0; round < mGame.economy().mostRounds && !ours.isBeaten() && !theirs.isBeaten(); ++round) {
        ours.strike(theirs);
        theirs.strike(ours);
    }
    for (const std::size_t fighter : std::span(fighters).first(ours.fallen))
        mTurn->knockDown(fighter);
    if (!theirs.isBeaten())
        return ours.isBeaten() ? Outcome::Defeat : Outcome::Flee;
    for (const Encounter::Combatant& beaten : encounter.combatants)
        if (const Item* loot = mGame.pack().items.get(beaten.creature->loot))
            mTurn->give(loot->id, 1);
    return Outcome::Victory;
}

} // namespace maeul::story
