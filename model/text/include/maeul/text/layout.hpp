#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maeul::text {

/// The cells that a text takes in a terminal, where a Hangul syllable takes two.
int terminalWidth(std::string_view utf8);

/// Safe for a terminal or XML: control characters become spaces, and whatever is no character becomes U+FFFD.
std::string printable(std::string_view bytes);

/// Joins neighbouring Hangul syllables with U+2060, so that any text engine wraps Korean at spaces, as its readers
/// expect, and not inside words.
std::string keepingWordsWhole(std::string_view utf8);

/// The text, composed, cut at each place where a line may end. Korean may end only at spaces.
std::vector<std::string> unbreakablePieces(std::string_view utf8, const std::string& locale);

/// By its first letter, or mark, that has a direction.
bool startsRightToLeft(std::string_view utf8);

/// A stretch of one direction, with its characters in the order of reading.
struct Run {
    std::u32string characters;
    bool isRightToLeft;
};

/// One line's runs, from left to right.
std::vector<Run> runsOf(std::string_view line, bool isRightToLeft);

/// A combining or invisible character, which takes the font of the one before it.
bool isAttached(char32_t c);

} // namespace maeul::text
