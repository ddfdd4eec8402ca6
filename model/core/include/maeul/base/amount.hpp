#pragma once

#include <maeul/base/fixed.hpp>
#include <maeul/base/limits.hpp>

#include <algorithm>

/// Arithmetic on amounts, which are never negative and stop growing at `limits::amount`.
namespace maeul {

using Amount = std::int64_t;
/// Unix milliseconds.
using Instant = std::int64_t;

constexpr Amount plus(Amount a, Amount b) {
    return std::min(limits::amount, a + b);
}

constexpr Amount times(Amount a, Amount b) {
    // Division is slow, and factors this small cannot overflow.
    if (std::uint64_t(a | b) >> 31 == 0)
        return std::min(limits::amount, a * b);
    return a != 0 && b > limits::amount / a ? limits::amount : a * b;
}

/// Rounded down.
constexpr Amount times(Amount a, Fixed factor) {
    return plus(times(a / Fixed::one, factor.thousandths), a % Fixed::one * factor.thousandths / Fixed::one);
}

constexpr Fixed times(Fixed a, Fixed b) {
    return {times(a.thousandths, b)};
}

constexpr std::int64_t dividedUp(std::int64_t a, std::int64_t b) {
    return (a + b - 1) / b;
}

} // namespace maeul
