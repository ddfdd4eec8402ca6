#include <maeul/text/message_check.hpp>

#include "pattern_walk.hpp"
#include "plural_forms.hpp"
#include "unicode.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/texts.hpp>
#include <maeul/display/particle.hpp>

#include <unicode/msgfmt.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace maeul::text {
namespace {

using Part = icu::MessagePattern::Part;
using Kind = Flaw::Kind;

std::string describe(UErrorCode status, const UParseError& where) {
    if (status == U_UNMATCHED_BRACES)
        return "a brace is not closed";
    if (status == U_DEFAULT_KEYWORD_MISSING)
        return "a plural or select has no \"other\" case";
    const std::string near = toUtf8(where.postContext);
    return near.empty() ? "an argument is malformed" : "an argument is malformed at " + inQuotes(near);
}

bool parses(const icu::UnicodeString& pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessagePattern parsed(pattern, nullptr, status);
    return U_SUCCESS(status);
}

/// Doubles each apostrophe that stands alone, which is how ICU spells one. A quoted brace stays as it is.
icu::UnicodeString withPlainApostrophes(const icu::UnicodeString& pattern) {
    icu::UnicodeString mended;
    for (int at = 0; at < pattern.length();) {
        const std::u16string_view rest = viewOf(pattern).substr(std::size_t(at));
        const int length = rest.starts_with(u"''") ? 2 : rest.starts_with(u"'{'") || rest.starts_with(u"'}'") ? 3 : 1;
        mended.append(pattern, at, length);
        if (length == 1 && rest.front() == u'\'')
            mended += u'\'';
        at += length;
    }
    return mended;
}

/// `{{name}}`, as i18next and Mustache write it.
std::optional<Flaw> doubledBraces(std::string_view pattern) {
    std::string mended, first;
    for (std::size_t open; (open = pattern.find("{{")) != pattern.npos && pattern.find("}}", open) != pattern.npos;) {
        const std::size_t close = pattern.find("}}", open);
        std::string_view name = pattern.substr(open + 2, close - open - 2);
        name.remove_prefix(std::min(name.size(), name.find_first_not_of(" -")));
        name = name.substr(0, name.find_last_not_of(' ') + 1);
        const bool isName = !name.empty() && name.find_first_of("{}, ") == name.npos;
        mended += isName ? concat(pattern.substr(0, open), '{', name, '}') : std::string(pattern.substr(0, close + 2));
        if (isName && first.empty())
            first = name;
        pattern.remove_prefix(close + 2);
    }
    // A plural's case that is just a placeholder has two braces too, and then the fault lies elsewhere.
    if (first.empty() || !parses(icu::UnicodeString::fromUTF8(mended.append(pattern))))
        return std::nullopt;
    return Flaw{Kind::ForeignPlaceholder, concat("{{", first, "}} is another library's style; write {", first, '}'),
                mended};
}

/// Inside a plural or select, a quotation that nobody meant swallows the closing braces too.
std::optional<Flaw> swallowedBraces(const icu::UnicodeString& pattern) {
    const icu::UnicodeString mended = withPlainApostrophes(pattern);
    if (!parses(mended))
        return std::nullopt;
    return Flaw{Kind::HiddenPlaceholder, "an apostrophe hides a placeholder or brace; write ’ or two apostrophes",
                toUtf8(mended)};
}

class Examination {
public:
    using Forms = std::function<const PluralForms&(bool isOrdinal)>;

    Examination(const icu::MessagePattern& parsed, Forms forms)
        : mParsed(parsed), mText(parsed.getPatternString()), mForms(std::move(forms)) {}

    PatternFacts run() {
        readMessage(0, {});
        for (const auto& [name, printsCount, isOrdinal] : mPlurals)
            checkForms(name, printsCount, mForms(isOrdinal));
        readWords();
        findHiddenPlaceholders();
        findFixedParticles();
        for (auto& [name, placeholder] : mPlaceholders) {
            placeholder.name = name;
            mFacts.placeholders.push_back(std::move(placeholder));
        }
        return std::move(mFacts);
    }

    bool hasTypes() const { return mHasTypes; }

private:
    struct Plural {
        std::string name;
        /// By selector.
        std::map<std::string, bool> printsCount;
        bool isOrdinal;
    };

    std::string textOf(int part) const { return toUtf8(mParsed.getSubstring(mParsed.getPart(part))); }

    /// `counted` is the argument that `#` stands for. Gives whether the message prints it.
    bool readMessage(int start, const std::string& counted) {
        bool printsCount = false;
        for (int i = start + 1; i < mParsed.getLimitPartIndex(start); ++i) {
            if (mParsed.getPartType(i) == UMSGPAT_PART_TYPE_REPLACE_NUMBER) {
                printsCount = mPlaceholders[counted].isPrinted = true;
                mPrintedEnds.push_back(mParsed.getPart(i).getLimit());
            } else if (mParsed.getPartType(i) == UMSGPAT_PART_TYPE_ARG_START) {
                printsCount |= readArgument(i, counted);
                i = mParsed.getLimitPartIndex(i);
            }
        }
        return printsCount;
    }

    bool readArgument(int start, const std::string& counted) {
        const std::string name = textOf(start + 1);
        Placeholder& placeholder = mPlaceholders[name];
        const UMessagePatternArgType type = mParsed.getPart(start).getArgType();
        const int limit = mParsed.getLimitPartIndex(start), end = mParsed.getPart(limit).getLimit();
        placeholder.needsNumber |= type != UMSGPAT_ARG_TYPE_NONE && type != UMSGPAT_ARG_TYPE_SELECT;
        mHasTypes |= type == UMSGPAT_ARG_TYPE_SIMPLE;
        if (type == UMSGPAT_ARG_TYPE_NONE || type == UMSGPAT_ARG_TYPE_SIMPLE) {
            placeholder.isPrinted = true;
            placeholder.countsAWord |= mText[end] == u' ' && u_islower(mText[end + 1]);
            mPrintedEnds.push_back(end);
            return name == counted;
        }
        const bool isPlural = UMSGPAT_ARG_TYPE_HAS_PLURAL_STYLE(type);
        placeholder.choosesPlural |= isPlural;
        std::map<std::string, bool> printsCount;
        std::string selector;
        for (int i = start + 2; i < limit; ++i) {
            if (mParsed.getPartType(i) == UMSGPAT_PART_TYPE_ARG_SELECTOR)
                selector = textOf(i);
            if (mParsed.getPartType(i) != UMSGPAT_PART_TYPE_MSG_START)
                continue;
            printsCount[selector] = readMessage(i, isPlural ? name : counted);
            if (type == UMSGPAT_ARG_TYPE_SELECT && selector != "other")
                placeholder.cases.push_back(selector);
            i = mParsed.getLimitPartIndex(i);
        }
        if (isPlural)
            mPlurals.push_back({name, printsCount, type == UMSGPAT_ARG_TYPE_SELECTORDINAL});
        return !isPlural && printsCount["other"];
    }

    void checkForms(const std::string& name, std::map<std::string, bool> printsCount, const PluralForms& forms) {
        constexpr auto known = std::to_array<std::string_view>({"zero", "one", "two", "few", "many", "other"});
        std::set<std::string> keywords;
        std::set<int> exact;
        for (const auto& [selector, prints] : printsCount) {
            if (selector.starts_with('='))
                exact.insert(int(std::strtol(selector.c_str() + 1, nullptr, 10)));
            else if (!std::ranges::contains(known, selector))
                return add(
                    Kind::PluralForms,
                    concat(inQuotes(selector), " is no plural form, and is never chosen; write ", listed(known, "or")));
            else
                keywords.insert(selector);
        }
        // Without the number, "this one" and "these" are all that a sentence needs.
        if (!mPlaceholders[name].isPrinted && printsCount.size() > 1)
            return;
        if (const auto lacked = forms.lackedBy(keywords, exact); !lacked.empty())
            return add(Kind::PluralForms,
                       concat("the plural of {", name, "} lacks ", listed(lacked), "; add what is missing"));
        if (const std::vector<int> ones = forms.numbersOf("one", exact);
            keywords.contains("one") && !printsCount["one"] && printsCount["other"] && !ones.empty() && ones.back() > 1)
            add(Kind::PluralForms,
                concat("the form \"one\" of {", name, "} is also chosen for ", *std::ranges::upper_bound(ones, 1),
                       ", but has no #; put it in, or write =1"));
    }

    void add(Kind kind, std::string message, const icu::UnicodeString& mended = {}) {
        mFacts.flaws.push_back({kind, std::move(message), toUtf8(mended)});
    }

    void readWords() {
        icu::UnicodeString words;
        std::set<std::string> closed;
        int last = 0;
        forEachLiteral(mParsed, [&](int begin, int end) {
            if (begin > last + 1)
                words += u' ';
            for (int at = begin; at < end;) {
                const int length = tagLengthAt(mText, at);
                if (length > 0 && mText[at + 1] == u'/')
                    closed.insert(toUtf8(mText.tempSubString(at + 2, length - 3)));
                words += length > 0 ? u' ' : mText[at];
                at += std::max(1, length);
            }
            last = end;
        });
        mFacts.words = toUtf8(words);
        mFacts.tags = {closed.begin(), closed.end()};
    }

    /// An apostrophe before a brace starts a quotation. One that holds a whole placeholder is hardly ever meant.
    void findHiddenPlaceholders() {
        for (int i = 0; i < mParsed.countParts(); ++i) {
            const int at = mParsed.getPatternIndex(i);
            if (mParsed.getPartType(i) != UMSGPAT_PART_TYPE_SKIP_SYNTAX)
                continue;
            int end = at + 2;
            while (mText[at + 1] == u'{' && (u_isalnum(mText[end]) || mText[end] == u'_' || mText[end] == u' '))
                ++end;
            const bool hidesName = end > at + 2 && (mText[end] == u'}' || mText[end] == u',');
            // '#' alone is how the sign itself is written.
            const bool hidesCount = mText[at + 1] == u'#' && mText[at + 2] != u'\'';
            if ((!hidesName && !hidesCount) || isClosing(i))
                continue;
            mFacts.isReadable = false;
            return add(Kind::HiddenPlaceholder,
                       concat("an apostrophe hides the placeholder ",
                              hidesCount ? "#" : toUtf8(mText.tempSubStringBetween(at + 1, end)) + '}',
                              "; write ’ or two apostrophes"),
                       withPlainApostrophes(mText));
        }
    }

    /// Whether an apostrophe that ICU skips is the second of two, or ends a quotation.
    bool isClosing(int part) const {
        bool isOpen = false;
        for (int i = 0; i <= part; ++i) {
            const int at = mParsed.getPatternIndex(i);
            if (mParsed.getPartType(i) != UMSGPAT_PART_TYPE_SKIP_SYNTAX)
                continue;
            const bool followsSkipped =
                mParsed.getPartType(i - 1) == UMSGPAT_PART_TYPE_SKIP_SYNTAX && mParsed.getPatternIndex(i - 1) == at - 1;
            const bool isSecondOfTwo = mText[at - 1] == u'\'' && !followsSkipped;
            if (i == part)
                return isSecondOfTwo || isOpen;
            isOpen ^= !isSecondOfTwo;
        }
        return false;
    }

    void findFixedParticles() {
        UErrorCode status = U_ZERO_ERROR;
        icu::UnicodeString mended = mText;
        std::string message;
        std::ranges::sort(mPrintedEnds, std::greater());
        for (int begin : mPrintedEnds) {
            // After a remark in parentheses, the particle follows the word before it.
            while (mText[begin] == u'*' ||
                   (isClosingMark(mText[begin]) && mText[begin] != u')' && mText[begin] != u'}'))
                ++begin;
            int end = begin;
            while (u_getIntPropertyValue(mText[end], UCHAR_HANGUL_SYLLABLE_TYPE) != U_HST_NOT_APPLICABLE)
                ++end;
            if (end == begin || mText[end] == u'(' || mText[end] == u'/')
                continue;
            const icu::UnicodeString word =
                icu::Normalizer2::getNFCInstance(status)->normalize(mText.tempSubStringBetween(begin, end), status);
            if (const auto both = withBothForms(toUtf8(word))) {
                mended.replaceBetween(begin, end, icu::UnicodeString::fromUTF8(*both));
                message =
                    concat(inQuotes(toUtf8(word)), " after a placeholder is right for only some words; write ", *both);
            }
        }
        if (!message.empty())
            add(Kind::FixedParticle, message, mended);
    }

    const icu::MessagePattern& mParsed;
    const icu::UnicodeString& mText;
    Forms mForms;
    PatternFacts mFacts;
    std::map<std::string, Placeholder> mPlaceholders;
    std::vector<Plural> mPlurals;
    std::vector<int> mPrintedEnds;
    bool mHasTypes = false;
};

} // namespace

const Placeholder* PatternFacts::find(std::string_view name) const {
    const auto found = std::ranges::find(placeholders, name, &Placeholder::name);
    return found == placeholders.end() ? nullptr : &*found;
}

PatternExaminer::PatternExaminer(std::string locale) : mLocale(std::move(locale)) {}
PatternExaminer::PatternExaminer(PatternExaminer&&) noexcept = default;
PatternExaminer::~PatternExaminer() = default;

const PluralForms& PatternExaminer::forms(bool isOrdinal) {
    std::unique_ptr<PluralForms>& kept = isOrdinal ? mOrdinal : mCardinal;
    if (!kept)
        kept = std::make_unique<PluralForms>(mLocale, isOrdinal);
    return *kept;
}

bool PatternExaminer::hasPlurals() {
    return forms(false).size() > 1;
}

PatternFacts PatternExaminer::examine(std::string_view pattern) {
    if (!pattern.contains('{') && !pattern.contains('<'))
        return {.words = std::string(pattern)};
    const auto refused = [](Flaw flaw) { return PatternFacts{{std::move(flaw)}, false}; };
    // ICU's parser calls itself for each level.
    constexpr std::ptrdiff_t mostBraces = 1000;
    if (std::ranges::count(pattern, '{') > mostBraces)
        return refused({Kind::Syntax, concat("it has more than the limit of ", mostBraces, " placeholders and cases")});

    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(pattern);
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    const icu::MessagePattern parsed(text, &where, status);
    if (U_FAILURE(status))
        return refused(doubledBraces(pattern).value_or(
            swallowedBraces(text).value_or(Flaw{Kind::Syntax, describe(status, where)})));
    Examination examination(parsed, [this](bool isOrdinal) -> const PluralForms& { return forms(isOrdinal); });
    PatternFacts facts = examination.run();
    // The grammar allows any word as a type, as in `{n, numbr}`. Only compiling tells, and that is slow
    // for a number, so the usual ones are taken out first.
    std::string rest(pattern);
    for (std::size_t at; (at = rest.find(", number}")) != std::string::npos;)
        rest.erase(at, std::string_view(", number").size());
    if (examination.hasTypes()) {
        const icu::MessageFormat compiled(icu::UnicodeString::fromUTF8(rest), icu::Locale::getEnglish(), status);
        if (U_FAILURE(status))
            return refused({Kind::Syntax, "an argument has an unknown type or style"});
    }
    return facts;
}

std::string asPattern(std::string_view plain) {
    const bool isPlain = plain.find_first_of("{}") == plain.npos && !plain.contains("''");
    return isPlain ? std::string(plain) : quotedForIcu(plain);
}

} // namespace maeul::text
