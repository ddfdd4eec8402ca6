#pragma once

#include <maeul/story/stage.hpp>

#include <deque>
#include <ranges>

namespace maeul::story {

/// What a save keeps of one story.
struct Log {
    std::int64_t turns = 0;
    /// In the order of their turns.
    std::deque<Record> records{};
};

/// Why an event does not fire, in the order in which that is asked.
enum class Obstacle { Ended, Done, ThisTurn, Untriggered, Unmet, Outranked, Crowded };

constexpr auto namesOf(Obstacle) {
    return std::to_array<std::string_view>(
        {"ended", "done", "this-turn", "trigger", "conditions", "outranked", "crowded"});
}

/// How a story stands. All of it follows from the log and the script, and `accept` keeps it up to date.
class State {
public:
    struct FlagState {
        Literal value;
        bool isShown = false;
        /// The turn on which it is announced that its clock has filled.
        std::int64_t fullOn = 0;
    };

    struct Exposed {
        std::optional<std::int64_t> since;
        std::int64_t bitten = 0;
    };

    struct HeldSeason {
        Season season;
        bool isHeld;
    };

    explicit State(ScriptPtr script, Log log = {});

    const Script& script() const { return *mScript; }
    const World& world() const { return *mScript->world; }
    const Log& log() const { return mLog; }
    std::int64_t turn() const { return mLog.turns; }
    std::size_t weight() const { return mWeight; }

    void beginTurn() { ++mLog.turns; }
    void accept(Record record);
    /// Forgets the last turn and its replies, and works out the rest again.
    void takeBack();

    /// Those of this turn and the last, the latest first.
    auto recent() const {
        return mLog.records | std::views::reverse |
               std::views::take_while([turn = turn()](const Record& record) { return record.turn + 1 >= turn; });
    }

    std::span<const FlagState> flags() const { return mFlags; }
    const Exposed& exposed(std::size_t exposure) const { return mExposed[exposure]; }
    /// These are ids, and empty for none.
    const std::string& ending() const { return mEnding; }
    const std::string& fight() const { return mFight; }
    const std::string& music() const { return mMusic; }
    const std::string& held() const { return mHeld; }
    /// None before the party has been anywhere.
    std::uint32_t place() const { return mPlace; }
    std::int64_t day() const { return mDay; }
    Season calendarSeason() const { return mSeason; }
    HeldSeason seasonAt(std::uint32_t place) const;

    /// `values` stands in for the flags' own while an event is running.
    bool holds(const Condition& condition, const Party& party, const Assignments* values = nullptr) const;
    bool holds(const Conditions& conditions, const Party& party, const Assignments* values = nullptr) const;
    Literal valueOf(const Name& flag, const Assignments* values = nullptr) const;

    bool hasFired(std::size_t event) const { return mEvents[event].turn > 0; }
    bool isArmed(std::size_t event) const { return mEvents[event].isArmed; }
    /// For the engine, or without regard to its trigger for the Game Master.
    std::optional<Obstacle> obstacleTo(std::size_t event, const Party& party, By by) const;
    /// After a turn. Empty if nothing now stands in the way.
    std::optional<Obstacle> whyNot(std::size_t event, const Party& party) const;

private:
    struct EventState {
        /// When it last fired, and how many moves there had been by then.
        std::int64_t turn = 0;
        std::size_t moves = 0;
        bool isArmed = true;
    };

    struct Move {
        std::uint32_t from;
        std::uint32_t to;
        std::int64_t turn;
        bool isTravel;
    };

    void apply(const Record& record);
    void applyFlags(const Record& record);
    void moveTo(std::uint32_t place, const Record& record);
    bool isTriggered(std::size_t event) const;
    bool hasLeft(const Trigger& when, const EventState& state) const;
    /// Null if the host had nothing to say this turn.
    const Record* told() const {
        return mTold && mLog.records[*mTold].turn == turn() ? &mLog.records[*mTold] : nullptr;
    }

    /// The first turn, and the last two, for which something was the latest news.
    struct Due {
        std::int64_t first = 0;
        std::int64_t before = 0;
        std::int64_t last = 0;

        void note(std::int64_t turn);
        bool isNews(std::int64_t turn, bool isAgain) const;
    };

    ScriptPtr mScript;
    Log mLog;
    std::size_t mApplied = 0;
    std::size_t mWeight = 0;
    std::optional<std::size_t> mTold;
    std::vector<FlagState> mFlags;
    std::vector<EventState> mEvents;
    std::vector<Exposed> mExposed;
    std::vector<Move> mMoves;
    std::map<std::uint32_t, Due> mMet;
    /// By kind and place, either of which may be none for any.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Due> mDeeds;
    /// By place, or none for the world.
    std::map<std::uint32_t, Hold> mHolds;
    /// The turns on which anything happened.
    Due mActivity;
    std::string mEnding, mFight, mMusic, mHeld;
    std::uint32_t mPlace = none;
    std::int64_t mDay = 1;
    Season mSeason = Season::Spring;
};

} // namespace maeul::story
