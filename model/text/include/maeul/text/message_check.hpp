#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maeul::text {

struct PatternFacts {
    /// Why ICU refuses the pattern, in English.
    std::optional<std::string> syntaxError;
    /// Sorted, each once, nested ones included. Empty after a syntax error.
    std::vector<std::string> arguments;
};

/// Reads an ICU MessageFormat pattern without formatting it.
PatternFacts examinePattern(std::string_view pattern);

} // namespace maeul::text
