#include <maeul/text/layout.hpp>

#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace maeul::text {
namespace {

int syllableType(UChar32 c) {
    return u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
}

/// The vowel or final of a decomposed syllable.
bool continuesSyllable(UChar32 c) {
    return syllableType(c) == U_HST_VOWEL_JAMO || syllableType(c) == U_HST_TRAILING_JAMO;
}

void forEachCharacter(std::string_view utf8, const auto& visit) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
    for (int i = 0; i < text.length(); i = text.moveIndex32(i, 1))
        visit(text.char32At(i));
}

} // namespace

int terminalWidth(std::string_view utf8) {
    int width = 0;
    forEachCharacter(utf8, [&](UChar32 c) {
        const int eastAsian = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
        if (u_charType(c) != U_NON_SPACING_MARK && u_charType(c) != U_FORMAT_CHAR && !continuesSyllable(c))
            width += eastAsian == U_EA_WIDE || eastAsian == U_EA_FULLWIDTH ? 2 : 1;
    });
    return width;
}

std::string printable(std::string_view bytes) {
    icu::UnicodeString safe;
    forEachCharacter(bytes, [&](UChar32 c) {
        safe.append(u_charType(c) == U_CONTROL_CHAR ? UChar32(' ') : U_IS_UNICODE_NONCHAR(c) ? UChar32(0xFFFD) : c);
    });
    std::string text;
    return safe.toUTF8String(text);
}

std::string keepingWordsWhole(std::string_view utf8) {
    constexpr UChar32 wordJoiner = 0x2060;
    icu::UnicodeString joined;
    UChar32 previous = ' ';
    forEachCharacter(utf8, [&](UChar32 c) {
        const bool touchesHangul =
            syllableType(c) != U_HST_NOT_APPLICABLE || syllableType(previous) != U_HST_NOT_APPLICABLE;
        if (touchesHangul && !continuesSyllable(c) && !u_isUWhiteSpace(c) && !u_isUWhiteSpace(previous))
            joined.append(wordJoiner);
        joined.append(previous = c);
    });
    std::string text;
    return joined.toUTF8String(text);
}

} // namespace maeul::text
