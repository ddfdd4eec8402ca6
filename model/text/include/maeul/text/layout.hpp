#pragma once

#include <string>
#include <string_view>

namespace maeul::text {

/// The cells that a text takes in a terminal, where a Hangul syllable takes two.
int terminalWidth(std::string_view utf8);

/// Safe for a terminal or XML: control characters become spaces, and whatever is no character becomes U+FFFD.
std::string printable(std::string_view bytes);

/// Joins neighbouring Hangul syllables with U+2060, so that any text engine wraps Korean at spaces, as its readers
/// expect, and not inside words.
std::string keepingWordsWhole(std::string_view utf8);

} // namespace maeul::text
