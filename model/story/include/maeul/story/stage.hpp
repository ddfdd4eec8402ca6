#pragma once

#include <maeul/story/record.hpp>

#include <set>

namespace maeul::story {

/// What a story hands to its host. docs/stories.md gives the details of each.
enum class Effect {
    Intro,
    Fired,
    Tell,
    Page,
    Beat,
    Shown,
    Deed,
    Give,
    Fight,
    Fought,
    Move,
    Ending,
    Music,
    Joined,
    Left,
    Season,
    Sheet,
    Bite,
    Held,
    Release,
    ClockFull,
    Unknown,
    Answer
};

constexpr auto namesOf(Effect) {
    return std::to_array<std::string_view>({"intro", "fired",   "tell",      "page",    "beat",  "shown",
                                            "deed",  "give",    "fight",     "fought",  "move",  "ending",
                                            "music", "joined",  "left",      "season",  "sheet", "bite",
                                            "held",  "release", "clockFull", "unknown", "answer"});
}

/// Each answer is empty if it is not known.
class Party {
public:
    virtual ~Party() = default;

    virtual std::optional<bool> has(const Person& person) const = 0;
    /// With the player.
    virtual std::optional<int> size() const = 0;
    virtual std::optional<int> level() const = 0;
};

/// A fight, as it is for one party.
struct Encounter {
    struct Combatant {
        const Creature* creature;
        std::string_view name;
        /// From 1 among several of one entry; otherwise 0.
        int number;
        Adjustment adjustment;
    };

    const Fight* fight;
    /// The fight itself, or its variant.
    const Lineup* lineup;
    std::vector<Combatant> combatants{};
    /// The creatures that the world lacks.
    std::vector<std::string_view> leftOut{};
};

Encounter encounterOf(const Fight& fight, const World& world, const Party& party);

/// The game that a story is played in.
class Stage : public Party {
public:
    virtual void emit(Effect effect, json::Tree details) = 0;
    virtual std::optional<Calendar> calendar() const = 0;

    /// Each is true if the party changed.
    virtual bool recruit(const Person& person) = 0;
    virtual bool dismiss(const Person& person) = 0;
    /// True if it went into the game's own inventory.
    virtual bool give(std::string_view item, int count) = 0;
    /// Empty if this game cannot fight.
    virtual std::optional<Outcome> fight(const Encounter& encounter) = 0;
};

/// A stage with nothing but a party, for a script that was written for another game.
class Tabletop : public Stage {
public:
    explicit Tabletop(std::shared_ptr<const World> world) : mWorld(std::move(world)) {}

    /// The ids of the companions.
    std::optional<std::set<std::string>> party = std::set<std::string>();
    std::optional<int> partyLevel;
    std::vector<std::pair<Effect, json::Tree>> effects;

    std::optional<bool> has(const Person& person) const override;
    std::optional<int> size() const override;
    std::optional<int> level() const override { return partyLevel; }
    void emit(Effect effect, json::Tree details) override { effects.emplace_back(effect, std::move(details)); }
    std::optional<Calendar> calendar() const override { return std::nullopt; }
    bool recruit(const Person& person) override { return party && party->insert(person.id).second; }
    bool dismiss(const Person& person) override { return party && party->erase(person.id) > 0; }
    bool give(std::string_view, int) override { return false; }
    std::optional<Outcome> fight(const Encounter&) override { return std::nullopt; }

private:
    std::shared_ptr<const World> mWorld;
};

} // namespace maeul::story
