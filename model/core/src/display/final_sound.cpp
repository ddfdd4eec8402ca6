#include <maeul/display/particle.hpp>

#include <maeul/base/utf8.hpp>

#include <array>

namespace maeul {
namespace {

using enum Sound;

bool isAmong(char32_t letter, std::u32string_view letters) {
    return letters.contains(letter);
}

bool isInvisible(char32_t c) {
    return c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F) ||
           (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

/// Not all punctuation is: `%` and `#` are read aloud.
bool isSilent(char32_t c) {
    return isClosingMark(c) || isInvisible(c) || isAmong(c, U".,!?:;。、．，！？：；‼⁇⁈⁉…~*");
}

/// A remark in parentheses that is attached to a word is not read: 도끼(강철)를. Drops it, or else just its end.
std::string_view withoutRemark(std::string_view text) {
    int depth = 0;
    for (std::size_t i = text.size() - 1; i > 0; --i) {
        depth += (text[i] == ')') - (text[i] == '(');
        if (depth == 0)
            return text.substr(0, isAmong(lastLetterOf(text.substr(0, i)).code, U" \t\n\u00A0\u3000([{<「『:·-/+")
                                      ? text.size() - 1
                                      : i);
    }
    return text.substr(0, text.size() - 1);
}

Sound soundOfNumber(std::string_view text, char32_t lastDigit) {
    // 영 일 이 삼 사 오 육 칠 팔 구
    constexpr std::array digits{Consonant, Rieul, Vowel, Consonant, Vowel, Vowel, Consonant, Rieul, Rieul, Vowel};
    int zeros = 0;
    for (auto c = text.rbegin(); c != text.rend() && (*c == '0' || *c == ','); ++c)
        zeros += *c == '0';
    // A round number ends in its unit, and of 십 백 천 만 억 조 경 only 조 ends in a vowel.
    return zeros >= 12 && zeros < 16 ? Vowel : digits[lastDigit];
}

Sound soundOfLetter(char32_t c) {
    // Capitals are spelled out (엘, 알, 엠, 엔). How a word in small letters is read cannot be told.
    if (c >= U'A' && c <= U'Z')
        return c == U'L' || c == U'R' ? Rieul : c == U'M' || c == U'N' ? Consonant : Vowel;
    // So are lone Hangul letters: 기역, 리을, 아.
    if (c >= U'ㄱ' && c <= U'ㅣ')
        return c == U'ㄹ' ? Rieul : c <= U'ㅎ' ? Consonant : Vowel;
    if (constexpr int finals = 28; c >= U'가' && c <= U'힣')
        return (c - U'가') % finals == 0 ? Vowel : (c - U'가') % finals == U'갈' - U'가' ? Rieul : Consonant;

    // Decomposed Hangul ends in its vowel or its final.
    constexpr char32_t firstVowel = 0x1160, firstFinal = 0x11A8, finalRieul = 0x11AF, lastFinal = 0x11FF;
    if (c >= firstVowel && c <= lastFinal)
        return c < firstFinal ? Vowel : c == finalRieul ? Rieul : Consonant;
    return Unknown;
}

} // namespace

Sound finalSound(std::string_view text) {
    Letter last = lastLetterOf(text);
    for (; isSilent(last.code); last = lastLetterOf(text))
        text = last.code == U')' ? withoutRemark(text) : text.substr(0, text.size() - last.size);
    for (const char32_t zero : {U'0', U'０'})
        if (last.code >= zero && last.code <= zero + 9)
            return soundOfNumber(text, last.code - zero);
    return soundOfLetter(last.code);
}

bool isClosingMark(char32_t letter) {
    return isAmong(letter, U")]}>\"'‘’“”«»‹›」』】〉》〕〗〙〛）］｝｣＂＇");
}

} // namespace maeul
