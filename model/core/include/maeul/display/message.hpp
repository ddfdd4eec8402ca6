#pragma once

#include <maeul/base/fixed.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace maeul {

struct Duration {
    std::int64_t ms = 0;

    bool operator==(const Duration&) const = default;
};

enum class TimeUnit { Day, Hour, Minute, Second };

constexpr auto namesOf(TimeUnit) {
    return std::to_array<std::string_view>({"day", "hour", "minute", "second"});
}

struct TimePart {
    TimeUnit unit;
    std::int64_t count;
};

/// The largest unit that it fills, and the next unless that is zero. Rounded up to a second, so that a running timer
/// never reads zero.
std::vector<TimePart> largestPartsOf(Duration duration);

/// A text with arguments, as it leaves the core: `maeul::text::Formatter`, or the host's own, puts it into words.
struct Message {
    /// Names are already in the current language. A text is never interpreted, since a player may have typed it.
    using Value = std::variant<std::int64_t, Fixed, Duration, std::string, std::vector<std::string>>;

    struct Argument {
        std::string_view name;
        Value value;

        bool operator==(const Argument&) const = default;
    };

    std::string key;
    std::vector<Argument> arguments{};

    bool operator==(const Message&) const = default;
};

/// A text that a pack needs in every language, and the arguments that it may use.
struct MessageKind {
    std::string key;
    std::vector<std::string_view> arguments{};
};

} // namespace maeul
