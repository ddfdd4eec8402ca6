#pragma once

#include <maeul/economy/game.hpp>

namespace maeul {

/// Marks, among a villager's other keys, one for whom nothing was paid and so nothing is refunded.
inline constexpr std::string_view joinedFree = "joinedFree";

/// The carrying out of one command. Each verb checks everything before it changes anything.
class Turn {
public:
    explicit Turn(Game& game) : mGame(game), mPack(game.pack()), mSave(game.mSave) {}

    void reportProgress();
    Events act(const Command& command);

private:
    friend class PartTurn;

    // turn.cpp
    void actInPart(PartTurn& turn);
    void actInEconomy(const Command& command);
    void dispatch(const Command& command);
    Event& emit(EventKind kind, Amount amount = 0, Amount gold = 0);
    Event& emitAbout(EventKind kind, TableKind table, std::string_view id, Amount amount = 0, Amount gold = 0);
    /// Always false, so that a check can return it.
    bool refuse(Reason reason, Amount needed = 0);
    bool refuseAbout(Reason reason, TableKind table, std::string_view id, Amount needed = 0);
    /// Null, after a refusal, if the pack has no such record.
    template <class Record>
    const Record* lookUpIn(const Table<Record>& table, const std::string& id) {
        const Record* record = table.get(id);
        if (!record)
            refuseAbout(Reason::UnknownId, Record::table, id);
        return record;
    }
    template <class Record>
    bool hasLevelFor(const Record& record) {
        return villager().level >= record.level ||
               refuseAbout(Reason::LevelTooLow, Record::table, record.id, record.level);
    }
    bool pay(Amount gold);
    bool take(std::string_view item, Amount count);
    void give(std::string_view item, Amount count);

    VillagerState& villager() { return mSave.villagers[*mVillager]; }
    const Plan& plan() const { return mGame.planOf(*mVillager); }
    void replan() { mGame.replan(*mVillager); }

    // village_commands.cpp
    void recruit(const std::string& candidateId);
    void welcome(const Candidate& candidate, Amount paid);
    void dismiss();
    void levelUp();
    void sell(const std::string& itemId, std::optional<Amount> count);
    void buySeal();
    std::string newVillagerId();

    // work_commands.cpp
    void assign(const std::string& place);
    void assignSite(const std::string& id);
    void assignMine(const std::string& id);
    void assignDungeon(const std::string& id);
    void openMine(const std::string& id);
    void collect();
    /// Each is true if it changed anything.
    bool collectHeld();
    bool collectJob(Job& job);
    bool claimBoss();
    /// Seals come only the first time that the village does something.
    void award(std::vector<std::string>& feats, TableKind table, const std::string& id, Amount seals);
    template <class Record>
    void queue(const Table<Record>& table, RoleKind kind, const std::string& id, Amount count);
    void craft(const std::string& id, Amount count);
    void build(const std::string& id);
    bool cancel(const std::string& work);
    void guard();

    // gear_commands.cpp
    void feed(const std::string& itemId);
    void equip(const std::string& itemId);
    void unequip(Slot slot);
    void enchant(Slot slot);
    std::optional<Slot> filledSlot(const std::string& name);

    Game& mGame;
    const Pack& mPack;
    Save& mSave;
    /// The one whom events are about.
    std::optional<std::size_t> mVillager;
    Events mEvents;
};

} // namespace maeul
