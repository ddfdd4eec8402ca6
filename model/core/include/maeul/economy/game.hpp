#pragma once

#include <maeul/display/display.hpp>
#include <maeul/economy/command.hpp>
#include <maeul/economy/event.hpp>
#include <maeul/economy/work.hpp>

namespace maeul {

/// A village in play: a save, and the rules of a pack. It reads no clock, so every call that needs the time is given
/// it. Villagers are numbered as in the save; dismissing one renumbers those after.
class Game {
public:
    /// Both need a pack with an economy, and are empty without one. `seed` is for a save that has none of its own.
    static std::optional<Game> start(Display display, Amount seed);
    static std::optional<Game> resume(Display display, Save save, Amount seed);

    /// Settles the time up to `now`, which is all that `Verb::Advance` does, and then acts.
    /// A refused command changes nothing more, and its last event gives the reason.
    Events apply(const Command& command, Instant now);

    /// Settles the economy's time without allocating. By villager; pop an output icon for those of whom `popsIcon`
    /// holds.
    std::span<const Progress> poll(Instant now);
    bool popsIcon(std::size_t villager) const;
    /// How far the clock had gone back at the last poll or command.
    std::int64_t clockWentBackMs() const { return mClockWentBackMs; }

    const Save& save() const { return mSave; }
    const Pack& pack() const { return mDisplay.pack(); }
    const Economy& economy() const { return *pack().economy; }
    /// The language matters to the save only for the name taken at recruitment.
    Display& display() { return mDisplay; }
    const Display& display() const { return mDisplay; }

    /// Null unless the pack has a part under that key.
    const PartState* part(std::string_view key) const;
    /// From the first part that keeps one.
    std::optional<Calendar> calendar() const;

    /// By id or rosterId.
    std::optional<std::size_t> find(std::string_view villager) const;
    const Plan& planOf(std::size_t villager) const { return mPlans[villager]; }
    Amount stockOf(std::string_view item) const;
    bool isBuiltOrBegun(const std::string& project) const;

    /// Empty at the highest level or enchantment.
    std::optional<Amount> levelCost(std::size_t villager) const;
    std::optional<Amount> enchantCost(std::size_t villager, Slot slot) const;
    Amount sealCost() const;
    Amount sellingPrice(const Item& item, Amount count) const;

    /// When their pouch or bag will be full, or their queue done, if nothing is touched: the time for a notification.
    /// Empty if that is already so, or never will be.
    std::optional<Instant> stopsAt(std::size_t villager) const;

private:
    friend class Turn;

    Game(Display display, Save save);
    void replan(std::size_t villager);
    void replanEveryone();
    void indexVillagers();
    void addNames(std::size_t villager);

    Display mDisplay;
    Save mSave;
    Bonus mVillageBonus;
    std::vector<Plan> mPlans;
    std::vector<Progress> mProgress;
    std::int64_t mClockWentBackMs = 0;
    /// False until the first poll, since a loaded villager may lag behind the save.
    bool mIsSettled = false;
    /// False after a command in which no time passed, since `mProgress` is then that of an earlier call.
    bool mHasProgress = false;
    /// Ids and rosterIds, and the villager of each.
    NameIndex mNames;
    std::vector<std::size_t> mNamed;
};

} // namespace maeul
