#include <maeul/base/fixed.hpp>

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace maeul {
namespace {

constexpr std::int64_t maxDigits = 18;
/// A remainder that starts with this many zeros or nines is the noise of binary floating point.
constexpr std::size_t noiseDigits = 9;

std::int64_t exponentOf(std::string_view suffix) {
    constexpr std::int64_t beyondAnyFile = 1'000'000'000;
    std::int64_t size = 0;
    for (const char c : suffix)
        if (c >= '0' && c <= '9')
            size = std::min(beyondAnyFile, size * 10 + (c - '0'));
    return !suffix.contains('-') ? size : -size;
}

/// The number times ten to the power of `decimals`.
std::optional<std::int64_t> parseScaled(std::string_view number, int decimals) {
    const bool negative = number.starts_with('-');
    number.remove_prefix(negative ? 1 : 0);
    const std::string_view mantissa = number.substr(0, std::min(number.find('e'), number.find('E')));

    std::string digits(mantissa);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t leadingZeros = digits.find_first_not_of('0');
    if (leadingZeros == std::string::npos)
        return 0;
    digits.erase(0, leadingZeros);

    const std::int64_t wholeDigits =
        std::int64_t(point) - std::int64_t(leadingZeros) + exponentOf(number.substr(mantissa.size())) + decimals;
    if (wholeDigits > maxDigits || wholeDigits < 0)
        return std::nullopt;
    const auto split = std::size_t(wholeDigits);
    digits.resize(split + noiseDigits, '0');

    const bool roundsUp = digits.find_first_not_of('9', split) == std::string::npos;
    if (!roundsUp && digits.find_first_not_of('0', split) != std::string::npos)
        return std::nullopt;
    std::int64_t value = 0;
    for (std::size_t i = 0; i < split; ++i)
        value = value * 10 + (digits[i] - '0');
    value += roundsUp ? 1 : 0;
    return negative ? -value : value;
}

} // namespace

std::optional<std::int64_t> parseWhole(std::string_view number) {
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), whole);
    const bool isPlain =
        error == std::errc() && end == number.data() + number.size() && std::ssize(number) <= maxDigits;
    return isPlain ? whole : parseScaled(number, 0);
}

std::optional<Fixed> parseFixed(std::string_view number) {
    const auto thousandths = parseScaled(number, 3);
    return thousandths ? std::optional(Fixed{*thousandths}) : std::nullopt;
}

std::string toString(Fixed number) {
    const std::int64_t size = std::abs(number.thousandths);
    std::string decimals = std::to_string(Fixed::one + size % Fixed::one).substr(1);
    while (decimals.size() > 1 && decimals.back() == '0')
        decimals.pop_back();
    return (number.thousandths < 0 ? "-" : "") + std::to_string(size / Fixed::one) + '.' + decimals;
}

} // namespace maeul
