#pragma once

#include <maeul/economy/game.hpp>

/// The time of docs/economy.md, a millisecond at a time. It shares no rule with the model: only the shuffled deck is
/// taken from there. It is meant for small numbers, and knows nothing of saturation.
namespace maeul::test {

class Reference {
public:
    /// What the milliseconds so far have brought.
    Amount produced = 0;
    Amount knockdowns = 0;
    Amount bosses = 0;
    Amount buffsEnded = 0;

    Reference(const Game& game, std::size_t index)
        : mPack(game.pack()),
          mRules(game.economy()),
          mProjects(game.save().projects),
          mState(game.save().villagers[index]),
          mRole(mPack.roles.get(mState.role)),
          mCandidate(mPack.candidates.get(mState.rosterId.value_or(""))),
          mTraits(mCandidate ? mCandidate->traits : mPack.baselineTraits) {
        const Plan& plan = game.planOf(index);
        mHasSeveralOutputs = plan.outputs.size() > 1;
        for (const std::uint32_t card : plan.deck)
            mDeck.push_back(mPack.items[plan.outputs[card]].id);
        for (const auto& [item, count] : mState.battle ? mState.battle->loot : mState.pouch)
            mHeld += count;
        if (mRole) {
            findWork();
            workOutStats();
        }
    }

    const VillagerState& state() const { return mState; }

    /// Whether the next millisecond has any work in it.
    bool isWorking() const {
        if (!mRole)
            return false;
        if (mRole->hasRepertoire())
            return mJob < mState.queue.size();
        return mHeld < mRoom && (mDungeon || mRate > 0);
    }

    void tick() {
        ++*mState.gatheredAt;
        if (isWorking()) {
            if (mDungeon)
                fight();
            else if (mRole->hasPouch())
                gather();
            else
                craft();
        } else if (!mDungeon && mState.battle && mState.battle->knockdown > 0) {
            recover();
        }
        bool hasEnded = false;
        for (std::size_t i = mState.buffs.size(); i-- > 0;)
            if (--mState.buffs[i].leftMs == 0) {
                mState.buffs.erase(mState.buffs.begin() + std::ptrdiff_t(i));
                ++buffsEnded;
                hasEnded = true;
            }
        if (hasEnded && mRole)
            workOutStats();
    }

private:
    void findWork() {
        const bool costsSeals = mCandidate && mCandidate->price.seals;
        const auto take = [&](const auto& place, const std::optional<std::string>& assigned) {
            if (mOnlyItem.empty() || place.id == assigned) {
                mOnlyItem = mPack.items[place.item].id;
                mBaseRate = place.perMinute.thousandths;
            }
        };
        std::int64_t weighted = 0;
        std::int64_t odds = 0;
        for (const Worksite& site : mPack.worksites)
            if (&mPack.roles[site.role] == mRole && site.sealOnly == costsSeals && site.level <= mState.level) {
                take(site, mState.siteId);
                weighted += site.perMinute.thousandths * site.odds;
                odds += site.odds;
            }
        if (mRole->kind == RoleKind::Forager && odds > 0)
            mBaseRate = weighted / odds;
        for (const Mine& mine : mPack.mines)
            if (mRole->worksAt == Workplace::Mine && mine.sealOnly == costsSeals &&
                (mine.grantCost == 0 ? mine.level <= mState.level : std::ranges::count(mState.mineGrants, mine.id) > 0))
                take(mine, mState.mineId);
        if (mState.battle && mState.battle->dungeon) {
            mDungeon = mPack.dungeons.get(*mState.battle->dungeon);
            mOnlyItem = mPack.items[mDungeon->loot.front()].id;
        }
        findJob();
    }

    void findJob() {
        while (mJob < mState.queue.size() && mState.queue[mJob].finished == mState.queue[mJob].count)
            ++mJob;
        if (mJob < mState.queue.size()) {
            const std::string& work = mState.queue[mJob].work;
            mSeconds =
                mRole->kind == RoleKind::Builder ? mPack.projects.get(work)->seconds : mPack.recipes.get(work)->seconds;
        }
    }

    std::int64_t bonus(Fixed Bonus::* kind) const {
        std::int64_t sum = 0;
        for (const std::string& project : mProjects)
            sum += (mPack.projects.get(project)->bonus.*kind).thousandths;
        for (const Buff& buff : mState.buffs)
            sum += (mPack.items.get(buff.item)->bonus.*kind).thousandths;
        for (const Slot slot : equipmentSlots)
            if (const auto& item = mState.equipment[slot])
                sum += (mPack.items.get(*item)->bonus.*kind).thousandths *
                       (1000 + mRules.enchantGain.thousandths * mState.enchant[slot]) / 1000;
        return sum;
    }

    /// In thousandths, as `base` is.
    std::int64_t stat(std::int64_t base, Fixed trait, Fixed perLevel, Fixed Bonus::* kind) const {
        base = base * trait.thousandths / 1000;
        base = base * (1000 + perLevel.thousandths * (mState.level - 1)) / 1000;
        return base * (1000 + bonus(kind)) / 1000;
    }

    void workOutStats() {
        const auto whole = [&](std::int64_t base, Fixed trait, Fixed perLevel, Fixed Bonus::* kind) {
            return std::max<std::int64_t>(1, stat(base * 1000, trait, perLevel, kind) / 1000);
        };
        constexpr Fixed plain{1000};
        mRate = stat(mBaseRate, mTraits.gather, mRules.speedPerLevel, &Bonus::gather);
        mSpeed = stat(1000, plain, mRules.speedPerLevel, &Bonus::craft);
        mRoom = whole(mRules.pouchSize, mTraits.pouch, mRules.spacePerLevel, &Bonus::pouch);
        if (mRole->kind == RoleKind::Fighter) {
            mRoom = whole(mRules.bagSize, plain, mRules.spacePerLevel, &Bonus::pouch);
            mAtk = whole(mRules.atk, mTraits.atk, mRules.strengthPerLevel, &Bonus::atk);
            mState.maxHp = whole(mRules.hp, plain, mRules.strengthPerLevel, &Bonus::hp);
            mState.hp = std::min(*mState.hp, *mState.maxHp);
        }
    }

    void gain(Stock& stock) {
        ++stock[mDeck.empty() ? mOnlyItem : mDeck[std::size_t(mState.draws) % mDeck.size()]];
        if (mHasSeveralOutputs)
            ++mState.draws;
        ++mHeld;
        ++produced;
    }

    void gather() {
        for (mState.carry += mRate; mState.carry >= 60'000'000; mState.carry -= 60'000'000)
            if (mHeld < mRoom)
                gain(mState.pouch);
    }

    void craft() {
        Job& job = mState.queue[mJob];
        job.progress += mSpeed;
        if (job.progress < mSeconds * 1'000'000)
            return;
        job.progress = 0;
        ++job.finished;
        ++produced;
        findJob();
    }

    void meet(std::int64_t foe) {
        Battle& battle = *mState.battle;
        battle.foe = foe;
        battle.damage = 0;
        battle.round = 0;
        battle.guarding = false;
    }

    void recover() {
        if (--mState.battle->knockdown == 0)
            mState.hp = mState.maxHp;
    }

    void fight() {
        Battle& battle = *mState.battle;
        if (battle.knockdown > 0)
            return recover();
        if (++battle.waitedMs < mRules.roundMs)
            return;
        battle.waitedMs = 0;
        ++battle.round;
        battle.damage += mAtk;

        const Boss& boss = mDungeon->boss;
        const bool isBoss = battle.foe == mDungeon->foes.count;
        if (battle.damage >= (isBoss ? boss.hp : mDungeon->foes.hp)) {
            gain(battle.loot);
            meet(isBoss ? 0 : battle.foe + 1);
            if (isBoss) {
                ++battle.bosses;
                ++bosses;
                mState.hp = mState.maxHp;
            }
            return;
        }

        Amount wound = isBoss ? boss.atk : mDungeon->foes.atk;
        if (isBoss && battle.round % boss.blowEvery == 0) {
            wound = battle.guarding ? 0 : boss.blow;
            battle.guarding = false;
        } else if (isBoss && (battle.round + 1) % boss.blowEvery == 0) {
            wound = 0;
        }
        *mState.hp -= wound;
        if (*mState.hp <= 0 || battle.round >= mRules.mostRounds) {
            mState.hp = 0;
            battle.knockdown = mRules.recoverySeconds * 1000;
            meet(0);
            ++knockdowns;
        }
    }

    const Pack& mPack;
    const Economy& mRules;
    std::vector<std::string> mProjects;
    VillagerState mState;
    const Role* mRole;
    const Candidate* mCandidate;
    const Traits& mTraits;

    const Dungeon* mDungeon = nullptr;
    std::vector<std::string> mDeck;
    bool mHasSeveralOutputs = false;
    std::string mOnlyItem;
    std::size_t mJob = 0;
    std::int64_t mSeconds = 0;
    std::int64_t mBaseRate = 0;
    std::int64_t mRate = 0;
    std::int64_t mSpeed = 0;
    Amount mRoom = 0;
    Amount mHeld = 0;
    Amount mAtk = 0;
};

} // namespace maeul::test
