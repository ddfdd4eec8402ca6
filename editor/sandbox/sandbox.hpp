#pragma once

#include "recording.hpp"

#include "common/workspace.hpp"

#include <maeul/economy/screens.hpp>
#include <maeul/text/formatter.hpp>

#include <QElapsedTimer>

namespace maeul::editor {

constexpr std::int64_t minuteMs = 60'000;
constexpr std::int64_t hourMs = 60 * minuteMs;
constexpr std::int64_t dayMs = 24 * hourMs;

/// The game that the page's panels share: a recording, its clock, and the words for what happens in it.
/// It follows the workspace's language.
class Sandbox : public QObject {
    Q_OBJECT

public:
    explicit Sandbox(Workspace& workspace);

    const Workspace& workspace() const { return mWorkspace; }
    const Recording& recording() const { return mRecording; }
    /// Without a game nothing is signalled, and the page is disabled.
    bool hasGame() const { return mRecording.game() != nullptr; }
    const Game& game() const { return *mRecording.game(); }

    /// Plays the recording again on the workspace's pack. From a change of that until this call, the game rests.
    void followPack();
    /// Discards the recording, and goes on from the end of another.
    void begin(Replay replay);
    /// Goes on with its game, clock and chosen villager.
    void takeOver(Sandbox& other);
    bool hasUnsavedSteps() const;
    void markSaved() { mSavedSteps = mRecording.steps(); }

    void perform(Recording::Action action);
    /// Back, if it is negative.
    void skip(std::int64_t ms);
    void undo();
    bool isPaused() const { return !mSincePoll.isValid(); }
    void setPaused(bool paused);

    /// The index of the villager whose detail is shown.
    std::optional<std::size_t> chosen() const { return game().find(mChosen); }
    const std::string& chosenId() const { return mChosen; }
    void choose(const std::string& villagerId);

    QString words(const Message& message) const;
    /// One who was saved without a name goes by their id.
    QString nameOf(const VillagerState& villager) const;
    QString words(const Event& event) const { return words(messageOf(game().display(), event)); }
    /// Empty if the command would be carried out.
    QString refusal(const Command& command) const;
    QString number(Amount amount) const;
    QString duration(std::int64_t ms) const;
    /// As in "Day 2, 07:30:00", counted from the start of the game.
    QString timeText(Instant time) const;

Q_SIGNALS:
    /// Anything may be different: after a step, an undo, or another game, pack or language.
    void changed();
    /// Only what time brings is different. It follows `changed` too.
    void ticked();
    /// These come after the two above.
    void happened(const maeul::Events& events);
    void skipped(const maeul::Events& events, qint64 ms);
    void popped(const std::string& villagerId, const std::string& iconPath);
    void chosenChanged();
    /// What was on show belongs to a game, or a pack, that is gone.
    void restarted();

private:
    void poll();
    void announce();
    void announcePops();
    void announceRestart();
    bool isOnOldPack() const { return hasGame() && &game().pack() != &mWorkspace.pack(); }
    void recordLanguage();

    Workspace& mWorkspace;
    Recording mRecording;
    std::vector<Replay::Step> mSavedSteps;
    std::string mChosen;
    QTimer mPoller;
    /// Invalid while the clock is paused.
    QElapsedTimer mSincePoll;
    mutable text::Formatter mFormatter;
};

} // namespace maeul::editor
