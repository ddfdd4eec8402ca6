#pragma once

#include <maeul/economy/game.hpp>
#include <maeul/village/memory.hpp>

namespace maeul::village {

/// A villager or a resident.
struct Person {
    Who who;
    std::string characterId;
    /// Empty for a villager from before the roster, who says nothing.
    std::optional<Voice> voice;
    RoundsPtr rounds;
    Point spot;
    Memory memory{};
    /// Where the host sent them today. It is not saved.
    std::optional<Walk> sent{};
};

struct Request {
    Id<Item> item;
    Amount count;
};

/// The village in a game. Its commands are the game's: docs/village.md lists them.
class Day : public PartState {
public:
    Day(std::shared_ptr<const Village> village, std::optional<Kept> kept);

    const Village& village() const { return *mVillage; }
    const Map& map() const { return *mMap; }
    /// The game's villagers in their order, then the residents.
    std::span<const Person> people() const { return mPeople; }
    /// By id or rosterId.
    std::optional<std::size_t> find(const Game& game, std::string_view id) const;
    /// Null once it is forgotten.
    const News* news(std::int64_t number) const;

    /// As of the last command.
    const Clock& clock() const { return mKept.clock; }
    bool isRunning() const { return mRunningSince.has_value(); }
    Weather weatherOf(const Clock& clock) const;
    /// What they ask for today, unless they have had it.
    std::optional<Request> requestOf(const Person& person) const;
    bool wouldLeavingLoseProgress() const { return mKept.savePolicy == SavePolicy::Mornings && mIsUnsaved; }

    /// These look ahead of the last command without changing anything, and do not allocate, so they suit every frame.
    Clock clockAt(Instant now) const;
    Whereabouts whereaboutsOf(const Person& person, const Clock& clock, Weather weather) const;
    /// `places` needs room for all of `people`.
    void whereabouts(Instant now, std::span<Whereabouts> places) const;

    std::unique_ptr<PartState> clone() const override { return std::make_unique<Day>(*this); }
    std::string_view key() const override { return partKey; }
    json::Tree toJson() const override;
    void join(const Game& game) override;
    void settle(PartTurn& turn) override;
    void act(PartTurn& turn, json::Value command) override;
    void observe(PartTurn& turn, std::size_t first) override;
    std::span<const std::string_view> views() const override;
    std::optional<json::Tree> view(const Game& game, std::string_view name, std::string_view argument) const override;
    std::optional<Calendar> calendar() const override;

private:
    friend class Orders;
    friend class Society;

    Person personOf(const Game& game, std::size_t villager) const;
    Person personOf(const Pack& pack, const Resident& resident) const;
    /// After the host has changed the places or the residents.
    void remap(const Pack& pack);
    void moveTo(PartTurn& turn, const Clock& later);
    void beginDay(PartTurn& turn, const Clock& morning);

    std::shared_ptr<const Village> mVillage;
    std::shared_ptr<const Map> mMap;
    /// Its memories are only those whose owners are not in play, such as a villager who could not be read.
    Kept mKept;
    std::vector<Person> mPeople;
    Amount mSeed = 0;
    bool mIsInUse;
    bool mIsUnsaved = false;
    /// When it was last settled. A save does not keep this, so a loaded village is paused.
    std::optional<Instant> mRunningSince;
};

/// Null if the game's pack has no village.
inline const Day* dayOf(const Game& game) {
    return static_cast<const Day*>(game.part(partKey));
}

} // namespace maeul::village
