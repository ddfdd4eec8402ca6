#pragma once

#include <maeul/base/fixed.hpp>
#include <maeul/json/tree.hpp>

#include <limits>

/// The kinds of value that a script is made of. Each has its own rules for reading.
namespace maeul::story {

inline constexpr std::string_view partKey = "stories";
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
/// Of any flag, either way.
inline constexpr std::int64_t largestNumber = 1'000'000'000;

struct Located {
    /// The number of its value in the script's Document.
    std::uint32_t node = 0;
};

/// One line of text, or the key of one, which cannot be mistaken for a tag.
struct Words : Located {
    std::string text{};

    explicit operator bool() const { return !text.empty(); }
};

/// The id of something in the script or its world. Checking the script gives it its index there.
struct Name : Words {
    std::uint32_t index = none;
};

/// An id that the script gives to something of its own.
struct Key : Words {};

/// Can only be written as `true`.
struct Switch {
    bool isOn = false;

    explicit operator bool() const { return isOn; }
};

/// A flag's value. True is one.
struct Literal {
    bool isBool = false;
    Fixed number{};

    static constexpr Literal of(bool flag) { return {true, {flag ? Fixed::one : 0}}; }
    bool operator==(const Literal&) const = default;
};

template <class Element, std::size_t least, std::size_t most>
struct Several : std::vector<Element> {};

/// "true", "2" or "2.5".
std::string toString(Literal value);
/// The same, with spaces around it or a plus before it.
std::optional<Literal> parseLiteral(std::string_view text);
json::Tree toJson(Literal value);

/// As JavaScript counts it, in UTF-16 units.
std::size_t lengthOf(std::string_view text);
/// What a text holds that a story's may not, as in "a line break"; empty if nothing.
std::string_view forbiddenIn(std::string_view text);
bool isKey(std::string_view id);

} // namespace maeul::story
