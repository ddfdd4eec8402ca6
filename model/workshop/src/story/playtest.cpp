#include <maeul/workshop/playtest.hpp>

namespace maeul::workshop {

PackPtr withStory(const Pack& pack, const std::string& id, story::ScriptPtr script) {
    const auto stories = std::make_shared<story::Stories>();
    stories->world = script->world;
    stories->scripts[id] = std::move(script);
    const auto copy = std::make_shared<Pack>(pack);
    std::erase_if(copy->parts, [](const auto& part) { return part->key() == story::partKey; });
    copy->parts.push_back(stories);
    return copy;
}

Result<Playtest> Playtest::open(Display display, Replay replay) {
    auto game = replay.save ? Game::resume(std::move(display), *replay.save, replay.seed)
                            : Game::start(std::move(display), replay.seed);
    if (!game)
        return Failure("the pack has no economy, so it cannot be played");
    Playtest test(std::move(*game), std::move(replay));
    test.playAgain();
    return test;
}

void Playtest::playAgain() {
    mGame = mStart;
    mEvents.clear();
    for (const Replay::Step& step : mReplay.steps)
        mEvents.push_back(playStep(mGame, step));
}

std::optional<Event> Playtest::play(const Command& command) {
    const Replay::Step step{mGame.save().lastTime().value_or(0), command};
    Events events = playStep(mGame, step);
    if (!events.empty() && events.back().reason)
        return events.back();
    mReplay.steps.push_back(step);
    mEvents.push_back(std::move(events));
    return std::nullopt;
}

void Playtest::stepBack() {
    if (!mReplay.steps.empty())
        mReplay.steps.pop_back();
    playAgain();
}

} // namespace maeul::workshop
