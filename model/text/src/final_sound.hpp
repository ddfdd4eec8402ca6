#pragma once

#include <string_view>

namespace maeul::text {

/// Rieul (ㄹ) stands apart because it takes 로, as a vowel does.
enum class Sound { Unknown, Vowel, Rieul, Consonant };

/// The last sound of a text as it is read aloud in Korean.
Sound finalSound(std::u16string_view text);

/// A closing quote or bracket.
bool isClosingMark(char16_t c);

} // namespace maeul::text
