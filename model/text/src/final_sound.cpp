#include "final_sound.hpp"

#include <unicode/uchar.h>

#include <array>

namespace maeul::text {
namespace {

using enum Sound;

/// Not all punctuation is: `%` and `#` are read aloud.
bool isSilent(char16_t c) {
    return isClosingMark(c) || u_hasBinaryProperty(c, UCHAR_TERMINAL_PUNCTUATION) ||
           u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) || c == u'…' || c == u'~' || c == u'*';
}

/// A remark in parentheses that is attached to a word is not read: 도끼(강철)를. Drops it, or else just its end.
std::u16string_view withoutRemark(std::u16string_view text) {
    int depth = 0;
    for (std::size_t i = text.size() - 1; i > 0; --i) {
        depth += (text[i] == u')') - (text[i] == u'(');
        if (depth == 0)
            return text.substr(0, u_isalnum(text[i - 1]) || isSilent(text[i - 1]) ? i : text.size() - 1);
    }
    return text.substr(0, text.size() - 1);
}

Sound soundOfNumber(std::u16string_view text) {
    // 영 일 이 삼 사 오 육 칠 팔 구
    constexpr std::array digits{Consonant, Rieul, Vowel, Consonant, Vowel, Vowel, Consonant, Rieul, Rieul, Vowel};
    int zeros = 0;
    for (auto c = text.rbegin(); c != text.rend() && (*c == u'0' || *c == u','); ++c)
        zeros += *c == u'0';
    // A round number ends in its unit, and of 십 백 천 만 억 조 경 only 조 ends in a vowel.
    return zeros >= 12 && zeros < 16 ? Vowel : digits[u_charDigitValue(text.back())];
}

Sound soundOfLetter(char16_t c) {
    // Capitals are spelled out (엘, 알, 엠, 엔). How a word in small letters is read cannot be told.
    if (c >= u'A' && c <= u'Z')
        return c == u'L' || c == u'R' ? Rieul : c == u'M' || c == u'N' ? Consonant : Vowel;
    // So are lone Hangul letters: 기역, 리을, 아.
    if (c >= u'ㄱ' && c <= u'ㅣ')
        return c == u'ㄹ' ? Rieul : c <= u'ㅎ' ? Consonant : Vowel;

    constexpr int finals = 28;
    constexpr char16_t finalRieul = 0x11AF;
    switch (u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE)) {
    case U_HST_LV_SYLLABLE:
    case U_HST_VOWEL_JAMO: return Vowel;
    case U_HST_LVT_SYLLABLE: return (c - u'갈') % finals == 0 ? Rieul : Consonant;
    case U_HST_TRAILING_JAMO: return c == finalRieul ? Rieul : Consonant;
    default: return Unknown;
    }
}

} // namespace

Sound finalSound(std::u16string_view text) {
    while (!text.empty() && isSilent(text.back()))
        text = text.back() == u')' ? withoutRemark(text) : text.substr(0, text.size() - 1);
    if (text.empty())
        return Unknown;
    return u_isdigit(text.back()) ? soundOfNumber(text) : soundOfLetter(text.back());
}

bool isClosingMark(char16_t c) {
    return u_charType(c) == U_END_PUNCTUATION || u_hasBinaryProperty(c, UCHAR_QUOTATION_MARK) || c == u'>';
}

} // namespace maeul::text
