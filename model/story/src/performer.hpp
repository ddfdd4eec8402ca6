#pragma once

#include <maeul/story/state.hpp>

namespace maeul::story {

/// Carries out the actions of events.
class Performer {
public:
    Performer(State& state, Stage& stage) : mState(state), mStage(stage), mScript(state.script()) {}

    struct Fired {
        const Record& record;
        /// The party changed or moved, so any event may have become ready.
        bool isUpheaval = false;
        bool hasUnknownItem = false;
    };

    /// Does at once all that changes the story or the game, and records it.
    Fired fire(const StoryEvent& event, By by);
    /// The scenes and asks of an event that has fired, and the people whom those name.
    void deliver(const Record& record);

private:
    void run(const Action& action, Record& record);
    void assign(const Action& action, Record& record) const;
    void give(const Present& present);
    void startFight(const Fight& fight);
    void play(const Cutscene& scene, std::set<std::uint32_t>& named);

    State& mState;
    Stage& mStage;
    const Script& mScript;
    bool mIsUpheaval = false;
    bool mHasUnknownItem = false;
};

/// Null if it is absent.
inline json::Tree toJson(const Words& words) {
    return words ? json::Tree(words.text) : json::Tree();
}
json::Tree toJson(const TrackMove& move);

/// Notes whom a text names, and which knowledge keys it has.
void noteMentions(std::string_view text, const Script& script, Record& record);

} // namespace maeul::story
