#pragma once

#include "common/workspace.hpp"

#include <maeul/text/formatter.hpp>
#include <maeul/workshop/playtest.hpp>

namespace maeul::editor {

/// The story that the Stories page shows, and its play-test.
class StoryModel : public QObject {
    Q_OBJECT

public:
    StoryModel(Workspace& opened, QObject* parent) : QObject(parent), workspace(opened) {}

    Workspace& workspace;

    /// Plays the steps again on the pack as it now is.
    void reload();
    /// Another story starts a new play-test.
    void choose(std::string id);
    void takeOver(const StoryModel& old);

    const std::vector<std::string>& ids() const { return mIds; }
    const std::string& id() const { return mId; }
    std::string path() const;
    /// Each is null while the story has errors.
    const story::ScriptPtr& script() const { return mScript; }
    const workshop::Playtest* playtest() const { return mPlaytest ? &*mPlaytest : nullptr; }

    /// Gives why it was refused; empty if it was played.
    QString play(const Command& command);
    void stepBack();
    void restart();

    /// "journal", "briefing" or "obstacles".
    json::Tree view(std::string_view name) const;
    QString wordsOf(const Event& event) const;

Q_SIGNALS:
    void reloaded();
    void played();

private:
    std::vector<std::string> mIds;
    std::string mId;
    story::ScriptPtr mScript;
    std::optional<workshop::Playtest> mPlaytest;
    /// They outlast a time when the story has errors.
    std::vector<Replay::Step> mSteps;
    mutable text::Formatter mFormatter;
};

} // namespace maeul::editor
