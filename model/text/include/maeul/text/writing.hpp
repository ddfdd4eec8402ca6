#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace maeul::text {

/// The scripts that a language is written in.
class Writing {
public:
    /// A language that ICU does not know has none.
    explicit Writing(const std::string& locale);

    bool isKnown() const { return !mScripts.empty(); }
    bool isRightToLeft() const;
    bool sharesAScriptWith(const Writing& other) const;
    bool hasALetterOf(std::string_view utf8) const;

private:
    std::vector<int> mScripts;
};

/// Without the script and region that go without saying: `ko` for `ko-KR`, but `zh-TW` and `pt-PT` stay.
std::string shortestTag(const std::string& tag);

struct Word {
    std::string text;
    bool isCapitalised;
    /// It has no small letter, as "URL" has none, or a capital inside, as "GitHub" has.
    bool isAcronymOrBrand;
};

/// The runs of letters, apart from those in addresses, file names and `code`.
std::vector<Word> wordsIn(std::string_view utf8);

/// As a reader counts characters: a decomposed syllable, or an emoji of several parts, is one.
int graphemeCount(std::string_view utf8);

/// Orders texts as a language's readers expect, with numbers by their value.
class Collator {
public:
    explicit Collator(const std::string& locale);

    bool operator()(std::string_view a, std::string_view b) const;

private:
    struct Rules;
    std::shared_ptr<const Rules> mRules;
};

} // namespace maeul::text
