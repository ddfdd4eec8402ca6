#pragma once

#include <maeul/content/field.hpp>
#include <maeul/save/part_state.hpp>
#include <maeul/story/world.hpp>

#include <bitset>

/// A story, as it is written. The field tables in shapes.cpp say what each member means; those that are not in them
/// are worked out when it is checked.
namespace maeul::story {

inline constexpr std::size_t mostEvents = 256;
inline constexpr std::size_t mostFirings = 32;
inline constexpr std::size_t mostKnown = 12;

enum class FlagKind { Bool, Number };
enum class Comparison { Equal, Unequal, Above, AtLeast, Below, AtMost };
enum class Membership { In, Out };
enum class Outcome { Victory, Defeat, Flee };
enum class OnOff { On, Off };
enum class Fate { Die, Down };
enum class SceneKind { Pages, Beats };
enum class IntroMode { Defined, Guided };
enum class On { Start, Turn, Day, Arrive, Meet, Deed, Fight, Leave, Broke, Flags, Gm, Rest, Travel, Idle, Step };
enum class Act {
    Set,
    Add,
    Tell,
    Cutscene,
    Show,
    World,
    Give,
    Fight,
    Move,
    Ending,
    Music,
    Recruit,
    Dismiss,
    Season,
    Sheet
};
/// It has only its names.
enum class Expression {};

constexpr auto namesOf(FlagKind) {
    return std::to_array<std::string_view>({"bool", "number"});
}
constexpr auto namesOf(Comparison) {
    return std::to_array<std::string_view>({"=", "!=", ">", ">=", "<", "<="});
}
constexpr auto namesOf(Membership) {
    return std::to_array<std::string_view>({"in", "out"});
}
constexpr auto namesOf(Outcome) {
    return std::to_array<std::string_view>({"victory", "defeat", "flee"});
}
constexpr auto namesOf(OnOff) {
    return std::to_array<std::string_view>({"on", "off"});
}
constexpr auto namesOf(Fate) {
    return std::to_array<std::string_view>({"die", "down"});
}
constexpr auto namesOf(SceneKind) {
    return std::to_array<std::string_view>({"pages", "beats"});
}
constexpr auto namesOf(IntroMode) {
    return std::to_array<std::string_view>({"defined", "guided"});
}
constexpr auto namesOf(On) {
    return std::to_array<std::string_view>({"start", "turn", "day", "arrive", "meet", "deed", "fight", "leave", "broke",
                                            "flags", "gm", "rest", "travel", "idle", "step"});
}
constexpr auto namesOf(Act) {
    return std::to_array<std::string_view>({"set", "add", "tell", "cutscene", "show", "world", "give", "fight", "move",
                                            "ending", "music", "recruit", "dismiss", "season", "sheet"});
}
constexpr auto namesOf(Expression) {
    return std::to_array<std::string_view>({"neutral", "happy", "sad", "angry", "surprised", "scared", "disgusted",
                                            "thinking", "laughing", "crying", "blushing", "smirk", "embarrassed",
                                            "determined", "confused", "sleepy"});
}

struct SizeTest : Located {
    Comparison is = Comparison::Equal;
    int value = 1;
};

/// It has one of `flag`, `party` and `partySize`.
struct Test : Located {
    Comparison is = Comparison::Equal;
    Literal value;
    Name flag;
    Name party;
    Membership membership = Membership::In;
    std::optional<SizeTest> partySize;
};

struct Condition : Test {
    Several<Test, 2, 8> any;

    /// It holds if one of these does.
    std::span<const Test> tests() const {
        return any.empty() ? std::span(static_cast<const Test*>(this), 1) : std::span<const Test>(any);
    }
};

using Conditions = Several<Condition, 0, 8>;

struct Quest : Located {
    Words title;
    Words text;
    std::optional<int> goal;
    Switch hidden;
};

struct ProgressClock : Located {
    Words title;
    int segments = 2;
    Words full;
    Switch hidden;
};

struct Flag : Located {
    Key id;
    FlagKind kind = FlagKind::Bool;
    Literal initial;
    Switch gm;
    Words note;
    std::optional<Fixed> min;
    std::optional<Fixed> max;
    std::optional<Quest> quest;
    std::optional<ProgressClock> clock;
    /// The events whose own conditions read it.
    std::bitset<mostEvents> readers;

    bool isBool() const { return kind == FlagKind::Bool; }
    Fixed least() const { return isBool() ? Fixed() : min.value_or(Fixed{-largestNumber * Fixed::one}); }
    Fixed most() const { return isBool() ? Fixed{Fixed::one} : max.value_or(Fixed{largestNumber * Fixed::one}); }
    Literal within(Fixed value) const { return {isBool(), std::clamp(value, least(), most())}; }
};

struct Direction : Located {
    Key id;
    Words text;
    Conditions conditions;
};

struct Knowledge : Located {
    Key id;
    Name person;
    Several<Words, 1, 8> keys;
    Words text;
    Conditions conditions;
    /// Its keys in every language, in the script's lexicon.
    std::vector<std::uint32_t> phrases;
};

struct Trigger : Located {
    On on = On::Start;
    /// The turn, the day, or how many turns.
    int count = 0;
    Name place;
    Name person;
    std::optional<Deed> deed;
    Outcome outcome = Outcome::Victory;
    Name fight;
    /// A prop, or a kind of rest.
    Words what;
    Name from;
    Name to;
    int x = 0;
    int y = 0;

    /// Of these a turn has only one.
    bool isQuiet() const { return on == On::Rest || on == On::Travel || on == On::Idle; }
};

struct WorldDeed : Located {
    Deed deed = Deed::Help;
    Words group;
    Words with;
    Name place;
    Words who;
};

/// One text, or a list of them.
struct Alternatives : Several<Words, 1, 8> {};

struct Present : Located {
    Alternatives item;
    int count = 1;
    Words who;
    Words summary;
};

struct SeasonHold : Located {
    Name place;
    /// Empty to let go.
    std::optional<Season> to;
    Switch over;
};

struct TrackMove : Located {
    Words track;
    int by = 0;
    std::optional<int> upTo;
};

struct Mark : TrackMove {};

struct SheetChange : TrackMove {
    Words condition;
    OnOff state = OnOff::On;
};

struct Action : Located {
    Act act = Act::Set;
    /// The flag, cutscene, fight, place, ending, track or person. Music has none when it is handed back.
    Name target;
    Literal value;
    Words tell;
    std::optional<WorldDeed> world;
    std::optional<Present> give;
    std::optional<SeasonHold> season;
    std::optional<SheetChange> sheet;
    Conditions conditions;
};

struct StoryEvent : Located {
    Key id;
    Trigger when;
    Conditions conditions;
    Several<Action, 1, 32> actions;
    Switch repeat;
    Switch gm;
    Words note;
    int priority = 0;

    bool repeats() const { return repeat && when.on > On::Day; }
};

struct Page : Located {
    Name speaker;
    Expression expression{};
    Words text;
    Conditions conditions;
    /// Its speaker, and whomever it names in any language.
    std::vector<std::uint32_t> people;
};

struct Cutscene : Located {
    Key id;
    SceneKind kind = SceneKind::Pages;
    Words background;
    Several<Page, 1, 40> pages;
    Several<Words, 1, 20> beats;
};

struct Call : Located {
    Words action;
    Words creature;
};

struct Adjustment : Located {
    std::optional<int> legendaryResistance;
    std::optional<int> maxHp;
    Several<Call, 1, 8> calls;
};

struct LevelAdjustment : Adjustment {
    int from = 1;
};

struct Adjust : Adjustment {
    Several<LevelAdjustment, 1, 8> levels;
};

struct Foe : Located {
    Words creature;
    int count = 1;
    Words name;
    std::optional<Adjust> adjust;
};

/// One size, or a range.
struct PartySizes {
    int min = 1;
    int max = std::numeric_limits<int>::max();
};

struct Lineup : Located {
    Several<Foe, 1, 12> creatures;
    Name battlefield;
    Words note;
};

struct Variant : Lineup {
    PartySizes party;
};

struct Fight : Lineup {
    Key id;
    Words name;
    Several<Variant, 1, 32> variants;
};

struct Ending : Located {
    Key id;
    Words title;
    Words epilogue;
    Name cutscene;
};

struct Against : Located {
    Several<Words, 1, 8> conditions;
    Several<Words, 1, 8> damage;
};

struct SavingThrow : Located {
    Words save;
    Fixed difficulty;
    std::optional<Against> against;
};

struct Exposure : Located {
    Key id;
    Name place;
    int hours = 1;
    Words label;
    Several<TrackMove, 1, 4> tracks;
    Several<Words, 1, 4> applies;
    std::optional<SavingThrow> save;
    Switch sparedByShade;
    Conditions conditions;
    Words tell;
};

/// A number, or a flag to read.
struct RollBonus {
    int number = 0;
    Name flag;
};

struct Owing : Located {
    Words track;
    RollBonus bonus;
};

struct Release : Located {
    Fate felled = Fate::Die;
    std::optional<Owing> owing;
};

struct HeldGround : Located {
    Key id;
    Name place;
    Words label;
    Words condition;
    Several<Mark, 1, 4> marks;
    Conditions conditions;
    Words tell;
    std::optional<Release> release;
};

struct FixedSeason : Located {
    Name place;
    Season season = Season::Spring;
};

struct Intro : Located {
    IntroMode mode = IntroMode::Defined;
    std::string text;
    bool locked = false;
};

struct Script {
    int storyVersion = 1;
    std::optional<Intro> intro;
    Several<Flag, 0, 256> flags;
    Several<Direction, 0, 64> directions;
    Several<Knowledge, 0, 600> knowledge;
    Several<StoryEvent, 0, mostEvents> events;
    Several<Cutscene, 0, 64> cutscenes;
    Several<Fight, 0, 32> fights;
    Several<Ending, 0, 16> endings;
    Several<Exposure, 0, 16> exposures;
    Several<HeldGround, 0, 8> heldGround;
    Several<FixedSeason, 0, 64> seasons;

    std::shared_ptr<const World> world;
    NameIndex flagIds, eventIds, fightIds, endingIds, exposureIds, heldIds;
    Lexicon keys;
};

using ScriptPtr = std::shared_ptr<const Script>;

const Shape& shapeOf(std::type_identity<Script>);

/// Null, with at most 20 errors, if it breaks any rule. `texts` has the languages of the texts that are keys.
ScriptPtr readScript(const json::Document& document, std::shared_ptr<const World> world, const Texts& texts,
                     Problems& problems);
/// For a script that was read from that document: what can never happen, and what nothing reads.
void warnOfDeadEnds(const Script& script, const json::Document& document, Problems& problems);

/// Every list of conditions in the script.
void forEachConditions(auto& script, const auto& visit) {
    const auto visitAll = [&](auto& entries) {
        for (auto& entry : entries)
            visit(entry.conditions);
    };
    visitAll(script.directions);
    visitAll(script.knowledge);
    visitAll(script.events);
    visitAll(script.exposures);
    visitAll(script.heldGround);
    for (auto& event : script.events)
        visitAll(event.actions);
    for (auto& scene : script.cutscenes)
        visitAll(scene.pages);
}

} // namespace maeul::story
