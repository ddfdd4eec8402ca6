#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace maeul {

/// A number with three decimals, exact on every machine.
struct Fixed {
    static constexpr std::int64_t one = 1000;
    std::int64_t thousandths = 0;

    auto operator<=>(const Fixed&) const = default;
};

/// These read the text of a valid JSON number. They are empty if it does not fit, or has decimals to spare.
/// `12`, `12.0` and `1.2e1` are the same, and so is the `12.000000000000002` that a script may write.
std::optional<std::int64_t> parseWhole(std::string_view number);
std::optional<Fixed> parseFixed(std::string_view number);

/// The shortest spelling with at least one decimal: `1.0`, `0.85`.
std::string toString(Fixed number);

} // namespace maeul
