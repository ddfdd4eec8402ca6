#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/story/lexicon.hpp>
#include <maeul/story/values.hpp>

namespace maeul::story {

enum class Deed { Help, Hinder, Improve, Damage, Ally, Betray, Befriend, SetAgainst, Take, Destroy, Crown, Fall };
enum class Family { Fortunes, Crime, Rivalry, Conflict, Leadership, Catastrophe };

constexpr auto namesOf(Deed) {
    return std::to_array<std::string_view>({"help", "hinder", "improve", "damage", "ally", "betray", "befriend",
                                            "set_against", "take", "destroy", "crown", "fall"});
}
constexpr auto namesOf(Family) {
    return std::to_array<std::string_view>({"fortunes", "crime", "rivalry", "conflict", "leadership", "catastrophe"});
}

/// The field tables in world.cpp say what each member means.
struct Place {
    std::string id;
    std::string parent{};
    Several<std::string, 1, 256> cells{};
    std::uint32_t outer = none;
};

struct Person {
    std::string id;
    std::string name{};
    bool companion = false;
    bool noncombatant = false;
};

struct Battlefield {
    std::string id;
    std::vector<std::string> props{};
};

struct Creature {
    std::string id;
    std::string name{};
    /// Only a pack's have these.
    int hp = 1;
    int atk = 0;
    Id<Item> loot{};
};

/// What a script may name.
struct World {
    Table<Place> places;
    Table<Person> people;
    Table<Battlefield> battlefields;
    Table<Creature> creatures;
    /// Folded.
    NameIndex groups;
    NameIndex tracks;
    NameIndex items;
    std::vector<Family> switchedOff;
    int seasonDays = 90;
    /// The ids of those whom a party's size leaves out.
    std::vector<std::string> noncombatants;

    /// A place is inside itself, and none is inside nothing.
    bool isInside(std::uint32_t place, std::uint32_t outer) const;
    /// By id, or by name in any case.
    const Creature* creature(std::string_view idOrName) const;
    /// Those whose full name, in any language, is in the text.
    std::vector<std::uint32_t> peopleIn(std::string_view text) const;

    /// Once the places and people are all there. A name that is a key of `texts` is known in each language.
    void finish(const Texts& texts);

private:
    Lexicon mNames;
    /// Each name with a person who has it, sorted.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> mBearers;
};

inline constexpr std::string_view stewardId = "steward";
inline constexpr std::string_view stewardKey = "story.name.steward";

/// Its candidates and steward; its places, worksites, mines and dungeons; its roles as groups. It is not finished.
World worldOf(const Pack& pack);
/// Adds what a world file says. False if it has errors.
bool readWorld(const json::Document& document, World& world, Problems& problems);

/// What a text is in each language if it is a key, and otherwise itself.
std::vector<std::string_view> wordingsOf(const Texts& texts, std::string_view text);

} // namespace maeul::story
