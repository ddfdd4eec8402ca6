#include <maeul/village/clock.hpp>

#include <maeul/base/random.hpp>

#include <numeric>

namespace maeul::village {

constexpr std::int64_t wallMinuteMs = 60'000;
constexpr std::int64_t wallDayMs = minutesInDay * wallMinuteMs;

int Clock::end(const ClockRules& rules) const {
    return utcOffset ? start(rules) + minutesInDay : std::max(start(rules) + 1, dayEnd.value_or(rules.dayEnd));
}

std::int64_t Clock::tick(const ClockRules& rules) const {
    const std::int64_t part = ms * Fixed::one / (utcOffset ? wallMinuteMs : rules.minuteMs);
    return minute * Fixed::one + std::min(part, Fixed::one - 1);
}

Clock Clock::morningAfter(const ClockRules& rules, std::int64_t days) const {
    Clock next = *this;
    next.mornings = plus(mornings, days);
    next.day = atDayEnd == DayEnd::SameDate && !utcOffset ? day : plus(day, days);
    next.wallDay = utcOffset ? plus(wallDay, days) : 0;
    next.minute = start(rules);
    next.ms = 0;
    next.metAt.reset();
    next.weather.reset();
    return next;
}

Clock Clock::after(const ClockRules& rules, std::int64_t elapsedMs) const {
    Clock later = *this;
    std::int64_t passed = std::min(ms, rules.minuteMs - 1) + elapsedMs;
    const std::int64_t left = std::int64_t(std::max(0, end(rules) - minute)) * rules.minuteMs;
    if (passed >= left && atDayEnd == DayEnd::Wait) {
        later.minute = end(rules);
        passed = 0;
    } else if (passed >= left) {
        const std::int64_t length = std::int64_t(end(rules) - start(rules)) * rules.minuteMs;
        later = morningAfter(rules, 1 + (passed - left) / length);
        passed = (passed - left) % length;
    }
    later.minute += int(passed / rules.minuteMs);
    later.ms = int(passed % rules.minuteMs);
    return later;
}

Clock Clock::tunedTo(const ClockRules& rules, Instant now) const {
    // Two days are added, so that no time zone comes before the count begins.
    const std::int64_t local = now + (*utcOffset - start(rules)) * wallMinuteMs + 2 * wallDayMs;
    Clock tuned = *this;
    tuned.wallDay = local / wallDayMs;
    tuned.minute = start(rules) + int(local % wallDayMs / wallMinuteMs);
    tuned.ms = int(local % wallMinuteMs);
    return tuned;
}

Clock Clock::onWall(const ClockRules& rules, Instant now) const {
    const std::int64_t days = tunedTo(rules, now).wallDay - wallDay;
    Clock later = days > 0 ? morningAfter(rules, days) : *this;
    if (days < 0)
        later.day = std::max<std::int64_t>(1, day + days);
    return later.tunedTo(rules, now);
}

Weather weatherOn(const Rules& rules, Amount seed, std::int64_t day) {
    const std::array<int, 4> weights = rules.weather[rules.clock.seasonOf(day)].weights();
    Random random(Random(std::uint64_t(seed), "weather").next() ^ Random(std::uint64_t(day)).next());
    auto drawn = int(random.below(std::uint64_t(std::reduce(weights.begin(), weights.end()))));
    std::size_t weather = 0;
    while (drawn >= weights[weather])
        drawn -= weights[weather++];
    return Weather(weather);
}

} // namespace maeul::village
