#include "recording.hpp"

namespace maeul::editor {
namespace {

constexpr std::size_t longestLog = 300;

} // namespace

bool isCommand(const Replay::Step& step) {
    return std::holds_alternative<Command>(step.action);
}

Recording::Recording(Replay replay, PackPtr pack, Instant otherwise) : mReplay(std::move(replay)) {
    playOn(std::move(pack));
    mNow = lastTimeInSave().value_or(otherwise);
    const auto first = std::ranges::find_if(steps(), isCommand);
    mStartedAt = first == steps().end() ? mNow : first->at;
}

void Recording::playOn(PackPtr pack) {
    mPack = std::move(pack);
    playAll();
}

void Recording::playAll() {
    mLog.clear();
    ++mLogRevision;
    mGame = startOf(mReplay, mPack);
    if (!mGame)
        return;
    for (const Replay::Step& step : steps())
        play(step);
    if (mHasPolled)
        play({mNow, Command()}, true);
}

std::optional<Instant> Recording::lastTimeInSave() const {
    return mGame ? mGame->save().lastTime() : std::nullopt;
}

Events Recording::play(const Replay::Step& step, bool isPoll) {
    Events events = playStep(*mGame, step);
    // Each item that trickles in would drown the rest, so only a jump in time tells what was produced.
    const bool isJump = !isPoll && step.action == Action(Command());
    for (const Event& event : events)
        if (isJump || event.kind != EventKind::Produced) {
            mLog.push_back({step.at, event});
            ++mLogRevision;
        }
    while (mLog.size() > longestLog)
        mLog.pop_front();
    return events;
}

Events Recording::record(Action action) {
    const Replay::Step& step = mReplay.steps.emplace_back(Replay::Step{mNow, std::move(action)});
    mHasPolled = mHasPolled && !isCommand(step);
    return play(step);
}

void Recording::recordPolls() {
    if (mHasPolled)
        record(Command());
}

Replay Recording::whole() const {
    Replay replay = mReplay;
    if (mHasPolled)
        replay.steps.push_back({mNow, Command()});
    return replay;
}

Events Recording::poll(Instant later) {
    mNow = later;
    // The villagers of a starting save may begin at the first time that they are given, so that one does matter.
    if (!mGame->save().villagers.empty() && std::ranges::none_of(steps(), isCommand))
        return record(Command());
    mHasPolled = true;
    return play({mNow, Command()}, true);
}

Events Recording::perform(Action action) {
    mUndoPoints.push_back({steps().size(), mNow, mHasPolled});
    // A reload settles no time, and must write the same save when it is played back.
    if (std::holds_alternative<Replay::Reload>(action))
        recordPolls();
    return record(std::move(action));
}

Events Recording::jumpTo(Instant time) {
    mUndoPoints.push_back({steps().size(), mNow, mHasPolled});
    // What was earned before the clock goes back is kept, so the replay has to get that far too.
    if (std::ranges::none_of(steps(), isCommand))
        record(Command());
    else if (time < mNow)
        recordPolls();
    mNow = std::clamp<Instant>(time, 0, limits::amount);
    return record(Command());
}

void Recording::undo() {
    if (steps().empty())
        return;
    if (mUndoPoints.empty()) {
        mReplay.steps.pop_back();
        mHasPolled = false;
        playAll();
        mNow = lastTimeInSave().value_or(mStartedAt);
        return;
    }
    const Moment before = mUndoPoints.back();
    mUndoPoints.pop_back();
    mReplay.steps.resize(before.steps);
    mNow = before.now;
    mHasPolled = before.hasPolled;
    playAll();
}

} // namespace maeul::editor
