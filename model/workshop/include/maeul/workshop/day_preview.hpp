#pragma once

#include <maeul/art/result.hpp>
#include <maeul/village/day.hpp>

namespace maeul::workshop {

/// Every candidate, under their rosterId, with enough gold and items to try anything.
Save everyoneRecruited(const Pack& pack);

/// One day of a village, which can be looked at at any minute.
class DayPreview {
public:
    /// Something that the player does.
    struct Act {
        int minute;
        Command command;
    };

    struct Setup {
        Save save;
        /// Without these, the save's date and that date's weather.
        std::optional<std::int64_t> day{};
        std::optional<village::Weather> weather{};
        /// In the order of their minutes.
        std::vector<Act> acts{};
    };

    /// Fails if the pack has no village or no economy, or the save cannot be played.
    static Result<DayPreview> open(Display display, Setup setup);

    /// Plays on to a minute of the day, or again from the start if that has passed. Before the save's own time there
    /// is nothing to play, and people only stand where their schedules put them.
    void seek(int minute);

    const Game& game() const { return mGame; }
    const village::Day& day() const { return *village::dayOf(mGame); }
    /// The village's own, and the refusals, since the start.
    const Events& events() const { return mEvents; }
    int firstMinute() const;
    int lastMinute() const;

private:
    DayPreview(Game start, std::vector<Act> acts) : mStart(start), mGame(std::move(start)), mActs(std::move(acts)) {}
    void playTo(int minute, const Command& command);

    Game mStart;
    Game mGame;
    std::vector<Act> mActs;
    std::size_t mActed = 0;
    Events mEvents;
};

/// "06:00", and "01:30" for 1530.
std::string clockFace(int minute);

} // namespace maeul::workshop
