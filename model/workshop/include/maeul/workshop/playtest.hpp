#pragma once

#include <maeul/art/result.hpp>
#include <maeul/economy/replay.hpp>
#include <maeul/story/stories.hpp>

namespace maeul::workshop {

/// A copy of the pack in which this is the only story.
PackPtr withStory(const Pack& pack, const std::string& id, story::ScriptPtr script);

/// A game that keeps its steps and their events, so that any step can be taken back by playing the rest again.
class Playtest {
public:
    /// Plays the steps that the replay has. Fails without an economy.
    static Result<Playtest> open(Display display, Replay replay);

    /// Gives the refusal, if it was refused; then it is no step.
    std::optional<Event> play(const Command& command);
    void stepBack();

    const Game& game() const { return mGame; }
    const Replay& replay() const { return mReplay; }
    /// By step.
    const std::vector<Events>& events() const { return mEvents; }

private:
    Playtest(Game start, Replay replay) : mStart(start), mGame(std::move(start)), mReplay(std::move(replay)) {}
    void playAgain();

    Game mStart;
    Game mGame;
    Replay mReplay;
    std::vector<Events> mEvents;
};

} // namespace maeul::workshop
