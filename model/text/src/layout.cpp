#include <maeul/text/layout.hpp>

#include "unicode.hpp"

#include <maeul/text/encoding.hpp>

#include <unicode/brkiter.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>

#include <map>
#include <memory>

namespace maeul::text {
namespace {

int syllableType(UChar32 c) {
    return u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
}

/// The vowel or final of a decomposed syllable.
bool continuesSyllable(UChar32 c) {
    return syllableType(c) == U_HST_VOWEL_JAMO || syllableType(c) == U_HST_TRAILING_JAMO;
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
    return toUtf8(safe);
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
    return toUtf8(joined);
}

std::vector<std::string> unbreakablePieces(std::string_view utf8, const std::string& locale) {
    // Making a break iterator costs more than using it many times.
    thread_local std::map<std::string, std::unique_ptr<icu::BreakIterator>> iterators;
    std::unique_ptr<icu::BreakIterator>& breaks = iterators[locale];
    UErrorCode status = U_ZERO_ERROR;
    if (!breaks)
        breaks.reset(icu::BreakIterator::createLineInstance(knownLocale(locale), status));
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(keepingWordsWhole(composed(utf8)));
    breaks->setText(text);
    std::vector<std::string> pieces;
    for (int begin = 0, end = breaks->next(); end != icu::BreakIterator::DONE; begin = end, end = breaks->next())
        pieces.push_back(toUtf8(icu::UnicodeString(text, begin, end - begin).findAndReplace(u"\u2060", u"")));
    return pieces;
}

bool startsRightToLeft(std::string_view utf8) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
    return ubidi_getBaseDirection(text.getBuffer(), text.length()) == UBIDI_RTL;
}

std::vector<Run> runsOf(std::string_view line, bool isRightToLeft) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(line);
    const icu::LocalUBiDiPointer bidi(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.getAlias(), text.getBuffer(), text.length(), isRightToLeft ? 1 : 0, nullptr, &status);
    std::vector<Run> runs(std::size_t(std::max(0, ubidi_countRuns(bidi.getAlias(), &status))));
    for (std::size_t i = 0; i < runs.size(); ++i) {
        int begin = 0, length = 0;
        runs[i].isRightToLeft = ubidi_getVisualRun(bidi.getAlias(), int(i), &begin, &length) == UBIDI_RTL;
        forEachCharacter(text.tempSubString(begin, length), [&](UChar32 c) { runs[i].characters += char32_t(c); });
    }
    return runs;
}

bool isAttached(char32_t c) {
    return (U_GET_GC_MASK(UChar32(c)) & U_GC_M_MASK) ||
           u_hasBinaryProperty(UChar32(c), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

} // namespace maeul::text
