#pragma once

#include <maeul/base/name_index.hpp>

namespace maeul::story {

/// In lower case, by the small table that docs/stories.md gives.
std::string folded(std::string_view text);

/// Finds phrases in a text as whole words, whatever their case. A Korean particle may follow one.
class Lexicon {
public:
    /// Gives the phrase's number, which is the same for each spelling of it.
    std::uint32_t add(std::string_view phrase);
    std::optional<std::uint32_t> numberOf(std::string_view foldedPhrase) const { return mPhrases.find(foldedPhrase); }
    std::string_view operator[](std::uint32_t number) const { return mPhrases[number]; }
    std::size_t size() const { return mPhrases.size(); }

    /// Sorted, and each once.
    std::vector<std::uint32_t> phrasesIn(std::string_view text) const;

private:
    NameIndex mPhrases;
    /// By a length in bytes, whether some phrase has it.
    std::vector<bool> mLengths;
};

} // namespace maeul::story
