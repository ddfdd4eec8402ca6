#pragma once

#include <maeul/village/rules.hpp>

namespace maeul::village {

enum class DayEnd { NextDay, SameDate, Wait };

constexpr auto namesOf(DayEnd) {
    return std::to_array<std::string_view>({"nextDay", "sameDate", "wait"});
}

/// The village's time, and what the host has said about it.
struct Clock {
    std::int64_t day = 1;
    /// How many have come. Memory goes by these, since the date can be held or set.
    std::int64_t mornings = 0;
    int minute = 0;
    /// Real milliseconds into that minute.
    int ms = 0;
    /// The last meeting that was held today, so that setting the time back holds none again.
    std::optional<int> metAt{};

    /// In place of the rules' own, and of today's weather.
    std::optional<int> dayStart{};
    std::optional<int> dayEnd{};
    std::optional<Weather> weather{};
    DayEnd atDayEnd = DayEnd::NextDay;

    /// Set while it follows the wall clock: the minutes east of UTC, and which day since 1970 today is.
    std::optional<int> utcOffset{};
    std::int64_t wallDay = 0;

    int start(const ClockRules& rules) const { return dayStart.value_or(rules.dayStart); }
    int end(const ClockRules& rules) const;
    /// In thousandths of a game minute since midnight.
    std::int64_t tick(const ClockRules& rules) const;

    /// At the start of a later day.
    Clock morningAfter(const ClockRules& rules, std::int64_t days = 1) const;
    /// For its own time.
    Clock after(const ClockRules& rules, std::int64_t elapsedMs) const;
    /// For the wall's. `tunedTo` keeps the date, and `onWall` lets the days pass.
    Clock tunedTo(const ClockRules& rules, Instant now) const;
    Clock onWall(const ClockRules& rules, Instant now) const;
};

/// One date of one game always has the same weather.
Weather weatherOn(const Rules& rules, Amount seed, std::int64_t day);

} // namespace maeul::village
