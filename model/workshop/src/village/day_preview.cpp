#include <maeul/workshop/day_preview.hpp>

#include <maeul/economy/part_turn.hpp>
#include <maeul/workshop/rich_start.hpp>

#include <fmt/format.h>

namespace maeul::workshop {

Save everyoneRecruited(const Pack& pack) {
    Save save = richStart(pack);
    for (const Id<Candidate> id : pack.displayOrder)
        if (const Candidate& candidate = pack.candidates[id]; candidate.role)
            save.villagers.push_back({.id = candidate.id,
                                      .role = pack.roles[candidate.role].id,
                                      .rosterId = candidate.id,
                                      .level = candidate.traits.level});
    return save;
}

Result<DayPreview> DayPreview::open(Display display, Setup setup) {
    if (!village::villageOf(display.pack()))
        return Failure("the pack has no village, which takes " + display.pack().settings.paths.village);
    const Instant now = setup.save.lastTime().value_or(0);
    auto game = Game::resume(std::move(display), std::move(setup.save), 1);
    if (!game)
        return Failure("the pack has no economy, or the save is in the game's own shape, so it cannot be played");
    game->apply(partCommand("ownClock"), now);
    game->apply(partCommand("atDayEnd", {{"then", nameOf(village::DayEnd::Wait)}}), now);
    if (setup.day)
        game->apply(partCommand("setDay", {{"day", *setup.day}}), now);
    if (setup.weather)
        game->apply(partCommand("setWeather", {{"weather", nameOf(*setup.weather)}}), now);
    game->apply(partCommand("resume"), now);
    return DayPreview(std::move(*game), std::move(setup.acts));
}

int DayPreview::firstMinute() const {
    return day().clock().start(day().village().rules.clock);
}

int DayPreview::lastMinute() const {
    return day().clock().end(day().village().rules.clock) - 1;
}

void DayPreview::seek(int minute) {
    minute = std::clamp(minute, firstMinute(), lastMinute());
    const int start = village::dayOf(mStart)->clock().minute;
    if (minute < day().clock().minute || day().clock().minute < start) {
        mGame = mStart;
        mActed = 0;
        mEvents.clear();
    }
    if (minute < start)
        return playTo(start, partCommand("setTime", {{"minute", minute}}));
    for (; mActed < mActs.size() && mActs[mActed].minute <= minute; ++mActed)
        playTo(mActs[mActed].minute, mActs[mActed].command);
    playTo(minute, {});
}

void DayPreview::playTo(int minute, const Command& command) {
    const village::Clock& clock = day().clock();
    const std::int64_t ms = std::int64_t(minute - clock.minute) * day().village().rules.clock.minuteMs - clock.ms;
    for (Event& event : mGame.apply(command, *mGame.save().settledAt + std::max<std::int64_t>(0, ms)))
        if ((event.kind == EventKind::OfPart && !event.is("saveDue")) || event.reason)
            mEvents.push_back(std::move(event));
}

std::string clockFace(int minute) {
    return fmt::format("{:02}:{:02}", minute / 60 % 24, minute % 60);
}

} // namespace maeul::workshop
