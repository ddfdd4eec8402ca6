#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maeul::text {

struct Placeholder {
    std::string name;
    /// It is formatted as a number or date, or chooses a plural form.
    bool needsNumber = false;
    bool choosesPlural = false;
    /// Its value appears in the text, and does not only choose between cases.
    bool isPrinted = false;
    /// As in "{count} files", outside any plural.
    bool countsAWord = false;
    /// The keys of its `select`, without "other".
    std::vector<std::string> cases{};
};

struct Flaw {
    enum class Kind { Syntax, ForeignPlaceholder, HiddenPlaceholder, FixedParticle, PluralForms };

    Kind kind;
    /// What is wrong and how to mend it, in English.
    std::string message;
    /// The whole pattern without the flaw, if that is obvious.
    std::string mended{};
};

struct PatternFacts {
    std::vector<Flaw> flaws{};
    /// False if ICU refuses the pattern or an apostrophe hides a part, and then the rest says little.
    bool isReadable = true;
    /// Sorted, each once, nested ones included.
    std::vector<Placeholder> placeholders{};
    /// The names of `<b>…</b>` markup, sorted.
    std::vector<std::string> tags{};
    /// What a reader sees of it, with a space for each placeholder and tag.
    std::string words{};

    const Placeholder* find(std::string_view name) const;
};

class PluralForms;

/// Reads one language's ICU MessageFormat patterns without formatting them.
class PatternExaminer {
public:
    explicit PatternExaminer(std::string locale);
    PatternExaminer(PatternExaminer&&) noexcept;
    ~PatternExaminer();

    PatternFacts examine(std::string_view pattern);
    /// Whether a noun's form depends on a whole number before it.
    bool hasPlurals();

private:
    const PluralForms& forms(bool isOrdinal);

    std::string mLocale;
    std::unique_ptr<PluralForms> mCardinal;
    std::unique_ptr<PluralForms> mOrdinal;
};

/// The pattern that prints exactly this text.
std::string asPattern(std::string_view plain);

} // namespace maeul::text
