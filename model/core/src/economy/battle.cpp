#include "shift.hpp"

namespace maeul {
namespace {

/// The state of a shift of fighting, apart from the battle's own.
struct Tally {
    std::int64_t msLeft = 0;
    Amount kills = 0;
    Amount bosses = 0;
    Amount knockdowns = 0;
};

class Fight {
public:
    Fight(const Shift& shift, std::int64_t ms, Amount room)
        : mEconomy(*shift.pack.economy),
          mDungeon(*shift.plan.dungeon),
          mStats(shift.plan.stats),
          mBattle(*shift.villager.battle),
          mHp(*shift.villager.hp),
          mSteps(shift.progress.steps),
          mRoom(room),
          mTally{ms} {}

    Tally run() {
        std::optional<Tally> atLastStart;
        while (mTally.msLeft > 0 && mTally.kills < mRoom) {
            if (isAtStartOfRun()) {
                if (atLastStart)
                    skipRunsLike(*atLastStart);
                atLastStart = mTally;
            }
            mBattle.knockdown > 0 ? recover() : awaitRound();
        }
        return mTally;
    }

private:
    bool isAtStartOfRun() const {
        return mBattle.foe == 0 && mBattle.round == 0 && mBattle.damage == 0 && mBattle.waitedMs == 0 &&
               mBattle.knockdown == 0 && !mBattle.guarding && mHp == mStats.maxHp;
    }

    /// Nothing in a run is random, so every run from the start is like the one that was just fought.
    void skipRunsLike(const Tally& start) {
        const std::int64_t length = start.msLeft - mTally.msLeft;
        const Amount kills = mTally.kills - start.kills;
        // The run that fills the bag stops at its last kill, so it is fought out.
        const std::int64_t runs =
            std::min(mTally.msLeft / length, kills > 0 ? (mRoom - mTally.kills - 1) / kills : limits::amount);
        mTally = {mTally.msLeft - runs * length, mTally.kills + runs * kills,
                  mTally.bosses + runs * (mTally.bosses - start.bosses),
                  mTally.knockdowns + runs * (mTally.knockdowns - start.knockdowns)};
    }

    std::int64_t spend(std::int64_t wanted) {
        const std::int64_t spent = std::min(wanted, mTally.msLeft);
        mTally.msLeft -= spent;
        return spent;
    }

    void recover() {
        mBattle.knockdown -= spend(mBattle.knockdown);
        if (mBattle.knockdown == 0)
            mHp = mStats.maxHp;
    }

    void awaitRound() {
        const std::int64_t wait = std::max<std::int64_t>(1, mEconomy.roundMs - mBattle.waitedMs);
        const std::int64_t spent = spend(wait);
        mBattle.waitedMs = spent < wait ? mBattle.waitedMs + spent : 0;
        if (spent == wait)
            playRound();
    }

    void playRound() {
        const bool isBoss = facesBoss(mBattle, mDungeon);
        const Amount harm = harmOfNextRound(isBoss);
        mBattle.guarding = false;
        ++mSteps;
        ++mBattle.round;
        mBattle.damage += mStats.atk;
        if (mBattle.damage >= (isBoss ? mDungeon.boss.hp : mDungeon.foes.hp)) {
            ++mTally.kills;
            mTally.bosses += isBoss ? 1 : 0;
            mHp = isBoss ? mStats.maxHp : mHp;
            return face(isBoss ? 0 : mBattle.foe + 1);
        }
        mHp = std::max<Amount>(0, mHp - harm);
        if (mHp == 0 || mBattle.round >= mEconomy.mostRounds) {
            ++mTally.knockdowns;
            mHp = 0;
            mBattle.knockdown = std::int64_t(mEconomy.recoverySeconds) * 1000;
            face(0);
        }
    }

    Amount harmOfNextRound(bool isBoss) const {
        const Boss& boss = mDungeon.boss;
        if (!isBoss)
            return mDungeon.foes.atk;
        if (isBlowComing(mBattle, mDungeon))
            return mBattle.guarding ? 0 : boss.blow;
        const bool windsUp = (mBattle.round + 2) % boss.blowEvery == 0;
        return windsUp ? 0 : boss.atk;
    }

    void face(std::int64_t foe) {
        mBattle.foe = foe;
        mBattle.damage = mBattle.round = 0;
    }

    const Economy& mEconomy;
    const Dungeon& mDungeon;
    const Stats& mStats;
    Battle& mBattle;
    Amount& mHp;
    std::int64_t& mSteps;
    Amount mRoom;
    Tally mTally;
};

} // namespace

bool facesBoss(const Battle& battle, const Dungeon& dungeon) {
    return battle.foe >= dungeon.foes.count;
}

bool isBlowComing(const Battle& battle, const Dungeon& dungeon) {
    return facesBoss(battle, dungeon) && battle.knockdown == 0 && (battle.round + 1) % dungeon.boss.blowEvery == 0;
}

std::optional<std::int64_t> Shift::fight(std::int64_t ms) {
    if (!plan.dungeon) {
        // A fighter who was taken out of a dungeon still gets up.
        if (villager.battle && !villager.battle->dungeon && villager.battle->knockdown > 0) {
            villager.battle->knockdown -= std::min(ms, villager.battle->knockdown);
            villager.hp = villager.battle->knockdown == 0 ? plan.stats.maxHp : villager.hp;
        }
        return std::nullopt;
    }
    Battle& battle = *villager.battle;
    const Amount room = plan.stats.capacity - totalOf(battle.loot);
    const Tally tally = Fight(*this, ms, room).run();
    battle.bosses = plus(battle.bosses, tally.bosses);
    progress.bosses += tally.bosses;
    progress.knockdowns += tally.knockdowns;
    if (tally.kills == 0)
        return std::nullopt;
    draw(battle.loot, tally.kills);
    return tally.kills == room ? std::optional(ms - tally.msLeft) : std::nullopt;
}

} // namespace maeul
