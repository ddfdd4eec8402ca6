#pragma once

#include <maeul/base/problem.hpp>

namespace maeul::test {

using Strings = std::vector<std::string>;

/// Unlike `empty()`, a comparison with these shows what was there when it fails.
inline const Strings none;
inline const std::string noProblems;

inline bool holds(std::string_view text, std::string_view part) {
    return text.contains(part);
}

/// With the value in place of each @.
std::string filled(std::string text, std::string_view value);

Strings codesOf(const Problems& problems);
/// A problem to a line, for a failed test to show.
std::string printed(const Problems& problems);

} // namespace maeul::test
