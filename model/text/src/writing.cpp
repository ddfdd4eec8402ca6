#include <maeul/text/writing.hpp>

#include "unicode.hpp"

#include <maeul/base/utf8.hpp>

#include <unicode/brkiter.h>
#include <unicode/coll.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace maeul::text {

Writing::Writing(const std::string& locale) {
    UErrorCode status = U_ZERO_ERROR;
    std::array<UScriptCode, 8> scripts{};
    // Asked for "fr" alone, ICU would first take it for the name of a script.
    icu::Locale likely(locale.c_str());
    likely.addLikelySubtags(status);
    const int count =
        *likely.getScript() ? uscript_getCode(likely.getName(), scripts.data(), int(scripts.size()), &status) : 0;
    if (U_SUCCESS(status))
        mScripts.assign(scripts.begin(), scripts.begin() + count);
}

bool Writing::isRightToLeft() const {
    return std::ranges::any_of(mScripts, [](int script) { return uscript_isRightToLeft(UScriptCode(script)); });
}

bool Writing::sharesAScriptWith(const Writing& other) const {
    return std::ranges::find_first_of(mScripts, other.mScripts) != mScripts.end();
}

bool Writing::hasALetterOf(std::string_view utf8) const {
    UErrorCode status = U_ZERO_ERROR;
    while (!utf8.empty()) {
        const Letter letter = firstLetterOf(utf8);
        if (std::ranges::contains(mScripts, uscript_getScript(UChar32(letter.code), &status)))
            return true;
        utf8.remove_prefix(std::max<std::size_t>(1, letter.size));
    }
    return false;
}

std::string shortestTag(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale(tag.c_str());
    locale.minimizeSubtags(status);
    auto shortest = locale.toLanguageTag<std::string>(status);
    return U_SUCCESS(status) && !tag.empty() ? shortest : tag;
}

std::vector<Word> wordsIn(std::string_view utf8) {
    std::vector<Word> words;
    for (const auto stretch : std::views::split(utf8, ' ')) {
        std::string_view token(stretch.begin(), stretch.end());
        token = token.substr(0, token.find_last_not_of(".:") + 1);
        if (token.find_first_of("./@_`\\") != std::string_view::npos)
            continue;
        icu::UnicodeString letters;
        bool hasSmall = false, hasInnerCapital = false;
        forEachCharacter(std::string(token) + ' ', [&](UChar32 c) {
            if (u_isalpha(c)) {
                hasInnerCapital |= u_isupper(c) && !letters.isEmpty();
                hasSmall |= !u_isupper(c);
                letters.append(c);
            } else if (!letters.isEmpty()) {
                words.push_back({toUtf8(letters), bool(u_isupper(letters.char32At(0))), !hasSmall || hasInnerCapital});
                letters.remove();
                hasSmall = hasInnerCapital = false;
            }
        });
    }
    return words;
}

int graphemeCount(std::string_view utf8) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    breaks->setText(text);
    int count = 0;
    while (breaks->next() != icu::BreakIterator::DONE)
        ++count;
    return count;
}

struct Collator::Rules {
    std::unique_ptr<icu::Collator> collator;
};

Collator::Collator(const std::string& locale) {
    UErrorCode status = U_ZERO_ERROR;
    auto rules = std::make_shared<Rules>();
    rules->collator.reset(icu::Collator::createInstance(knownLocale(locale), status));
    rules->collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
    rules->collator->setAttribute(UCOL_NORMALIZATION_MODE, UCOL_ON, status);
    mRules = std::move(rules);
}

bool Collator::operator()(std::string_view a, std::string_view b) const {
    UErrorCode status = U_ZERO_ERROR;
    return mRules->collator->compareUTF8(a, b, status) == UCOL_LESS;
}

} // namespace maeul::text
