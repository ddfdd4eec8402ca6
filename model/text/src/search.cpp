#include <maeul/text/search.hpp>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

namespace maeul::text {
namespace {

// Unicode numbers Hangul syllables by initial, vowel and final.
constexpr char16_t firstSyllable = 0xAC00;
constexpr char16_t firstInitial = 0x1100;
constexpr int initials = 19;
constexpr int vowels = 21;
constexpr int finals = 28;

/// For each final consonant: the final that stays, and the initial that leaves, when a vowel is typed next.
constexpr std::array<std::pair<int, int>, finals> splitFinals{
    {{0, -1}, {0, 0},  {0, 1},  {1, 9},  {0, 2},  {4, 12}, {4, 18}, {0, 3}, {0, 5},  {8, 0},
     {8, 6},  {8, 7},  {8, 9},  {8, 16}, {8, 17}, {8, 18}, {0, 6},  {0, 7}, {17, 9}, {0, 9},
     {0, 10}, {0, 11}, {0, 12}, {0, 14}, {0, 15}, {0, 16}, {0, 17}, {0, 18}}};

/// For each vowel, the one that is typed first: ㅗ for ㅘ, ㅜ for ㅝ, ㅡ for ㅢ, and otherwise itself.
constexpr std::array<int, vowels> firstVowels{0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 12, 13, 13, 13, 13, 17, 18, 18, 20};

/// A keyboard joins two consonants typed in a row into one cluster.
constexpr std::array<std::pair<char16_t, std::u16string_view>, 11> clusters{{{u'ㄳ', u"ㄱㅅ"},
                                                                             {u'ㄵ', u"ㄴㅈ"},
                                                                             {u'ㄶ', u"ㄴㅎ"},
                                                                             {u'ㄺ', u"ㄹㄱ"},
                                                                             {u'ㄻ', u"ㄹㅁ"},
                                                                             {u'ㄼ', u"ㄹㅂ"},
                                                                             {u'ㄽ', u"ㄹㅅ"},
                                                                             {u'ㄾ', u"ㄹㅌ"},
                                                                             {u'ㄿ', u"ㄹㅍ"},
                                                                             {u'ㅀ', u"ㄹㅎ"},
                                                                             {u'ㅄ', u"ㅂㅅ"}}};

bool isSyllable(char16_t c) {
    return c >= firstSyllable && c < firstSyllable + initials * vowels * finals;
}

char16_t initialOf(char16_t c) {
    return isSyllable(c) ? char16_t(firstInitial + (c - firstSyllable) / (vowels * finals)) : c;
}

int finalOf(char16_t syllable) {
    return (syllable - firstSyllable) % finals;
}

/// The syllable as it is when the first key of its vowel has been typed.
char16_t afterFirstVowel(char16_t syllable) {
    const int vowel = (syllable - firstSyllable) / finals % vowels;
    return char16_t(syllable - finalOf(syllable) - (vowel - firstVowels[vowel]) * finals);
}

std::u16string folded(std::string_view utf8) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2& folding = *icu::Normalizer2::getNFKCCasefoldInstance(status);
    const icu::Normalizer2& decomposition = *icu::Normalizer2::getNFDInstance(status);
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
    for (const auto& [cluster, consonants] : clusters)
        if (text.indexOf(cluster) >= 0)
            text.findAndReplace(cluster,
                                icu::UnicodeString(consonants.data(), int(consonants.size()))); // NOLINT(*-data-usage)
    text = folding.normalize(text, status);

    std::u16string letters;
    icu::UnicodeString parts;
    for (int i = 0; i < text.length(); ++i) {
        const bool hasAccent = text[i] >= u'À' && text[i] < 0x2000 && decomposition.getDecomposition(text[i], parts);
        letters += hasAccent ? parts[0] : text[i] == u'’' ? u'\'' : text[i];
    }
    return letters;
}

/// Whether `typed` could be on its way to the start of `rest`.
bool isUnfinished(char16_t typed, std::u16string_view rest) {
    if (!isSyllable(typed) || !isSyllable(rest.front()))
        return false;
    if (typed - finalOf(typed) != rest.front() - finalOf(rest.front()))
        return typed == afterFirstVowel(rest.front());
    const auto [stays, leaves] = splitFinals[finalOf(typed)];
    return finalOf(typed) == 0 || finalOf(typed) == splitFinals[finalOf(rest.front())].first ||
           (finalOf(rest.front()) == stays && rest.size() > 1 && initialOf(rest[1]) == firstInitial + leaves);
}

bool startsWith(std::u16string_view text, std::u16string_view word) {
    for (std::size_t i = 0; i < word.size(); ++i)
        if (word[i] != text[i] && word[i] != initialOf(text[i]) &&
            !(i + 1 == word.size() && isUnfinished(word[i], text.substr(i))))
            return false;
    return true;
}

} // namespace

Searchable::Searchable(std::string_view utf8) : mFolded(folded(utf8)) {
    // Korean spacing varies from writer to writer.
    std::erase(mFolded, u' ');
}

Query::Query(std::string_view utf8) {
    std::u16string word;
    for (const char16_t c : folded(utf8) + u' ') {
        if (!u_isUWhiteSpace(c))
            word += c;
        else if (!word.empty())
            mWords.push_back(std::exchange(word, {}));
    }
}

bool Query::matches(const Searchable& text) const {
    const std::u16string_view letters = text.mFolded;
    return std::ranges::all_of(mWords, [&](const std::u16string& word) {
        for (std::size_t start = 0; start + word.size() <= letters.size(); ++start)
            if (startsWith(letters.substr(start), word))
                return true;
        return false;
    });
}

} // namespace maeul::text
