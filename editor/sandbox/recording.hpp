#pragma once

#include <maeul/economy/replay.hpp>

#include <deque>

namespace maeul::editor {

/// A game, and the replay that leads to it. The game changes only through steps, so the two cannot part.
class Recording {
public:
    using Action = decltype(Replay::Step::action);

    struct LogEntry {
        Instant at;
        Event event;
    };

    /// The clock stands where the replay ends, or at `otherwise` if nothing in it tells a time.
    Recording(Replay replay, PackPtr pack, Instant otherwise);
    /// Plays everything again on another pack.
    void playOn(PackPtr pack);

    /// Null while the pack has no economy. Then nothing can be done, and the steps are kept.
    const Game* game() const { return mGame ? &*mGame : nullptr; }
    Instant startedAt() const { return mStartedAt; }
    Instant now() const { return mNow; }
    /// The latest events, oldest first.
    const std::deque<LogEntry>& log() const { return mLog; }
    /// Changes whenever the log does.
    std::size_t logRevision() const { return mLogRevision; }

    const std::vector<Replay::Step>& steps() const { return mReplay.steps; }
    /// Those steps and the time since, which together give the save on show.
    Replay whole() const;

    /// Lets time run forward without a step, since how it is sliced makes no difference.
    Events poll(Instant later);
    Events perform(Action action);
    /// Sets the clock forward or back, as a step.
    Events jumpTo(Instant time);
    /// Returns to the moment before the last of the two above, or before the last step of an opened replay.
    void undo();

private:
    struct Moment {
        std::size_t steps;
        Instant now;
        bool hasPolled;
    };

    void playAll();
    std::optional<Instant> lastTimeInSave() const;
    Events play(const Replay::Step& step, bool isPoll = false);
    Events record(Action action);
    void recordPolls();

    Replay mReplay;
    PackPtr mPack;
    std::optional<Game> mGame;
    Instant mStartedAt = 0;
    Instant mNow = 0;
    /// Time has passed that no step accounts for.
    bool mHasPolled = false;
    std::vector<Moment> mUndoPoints;
    std::deque<LogEntry> mLog;
    std::size_t mLogRevision = 0;
};

bool isCommand(const Replay::Step& step);

} // namespace maeul::editor
