#pragma once

#include <string_view>

/// The little of UTF-8 that the core needs, since it does without ICU.
namespace maeul {

struct Letter {
    char32_t code = 0;
    /// In bytes; zero if there is no well-formed letter.
    std::size_t size = 0;
};

Letter firstLetterOf(std::string_view text);
Letter lastLetterOf(std::string_view text);
bool isUtf8(std::string_view text);

} // namespace maeul
