#include <maeul/story/lexicon.hpp>

#include <maeul/base/utf8.hpp>

#include <algorithm>
#include <array>

namespace maeul::story {
namespace {

struct Range {
    char32_t first;
    char32_t last;

    bool holds(char32_t code) const { return code >= first && code <= last; }
};

char32_t lowered(char32_t code) {
    for (const Range capitals : {Range{'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3AB}, {0x410, 0x42F}})
        if (capitals.holds(code))
            return code + 0x20;
    // In these each capital is followed by its small letter.
    for (const Range pairs : {Range{0x100, 0x12F}, {0x132, 0x137}, {0x139, 0x148}, {0x14A, 0x177}, {0x179, 0x17E}})
        if (pairs.holds(code))
            return code + (code - pairs.first + 1) % 2;
    constexpr char32_t finalSigma = 0x3C2;
    return Range{0x400, 0x40F}.holds(code) ? code + 0x50 : code == finalSigma ? code + 1 : code;
}

bool isLetterOrDigit(char32_t code) {
    constexpr auto marks = std::to_array<Range>({{0, '/'},
                                                 {':', '@'},
                                                 {'[', '`'},
                                                 {'{', 0xBF},
                                                 {0xD7, 0xD7},
                                                 {0xF7, 0xF7},
                                                 {0x2000, 0x2BFF},
                                                 {0x2E00, 0x2E7F},
                                                 {0x3000, 0x303F},
                                                 {0x30FB, 0x30FB},
                                                 {0xFE00, 0xFE6F},
                                                 {0xFF00, 0xFF0F},
                                                 {0xFF1A, 0xFF20},
                                                 {0xFF3B, 0xFF40},
                                                 {0xFF5B, 0xFF65},
                                                 {0x1F000, 0x1FAFF}});
    return std::ranges::none_of(marks, [&](Range range) { return range.holds(code); });
}

/// Whether the word ends here, or after some particles, as in 하늘이에게는.
bool endsWord(std::string_view rest, int particlesLeft = 3) {
    constexpr auto particles = std::to_array<std::string_view>(
        {"이",   "가",   "은",   "는", "을",   "를", "과",   "와",   "의",   "도",    "만", "에",
         "에게", "에서", "한테", "께", "께서", "로", "으로", "랑",   "하고", "아",    "야", "부터",
         "까지", "처럼", "보다", "님", "씨",   "다", "요",   "예요", "라고", "입니다"});
    const char32_t next = firstLetterOf(rest).code;
    if (!isLetterOrDigit(next))
        return true;
    return particlesLeft > 0 && next >= U'가' && std::ranges::any_of(particles, [&](std::string_view particle) {
               return rest.starts_with(particle) && endsWord(rest.substr(particle.size()), particlesLeft - 1);
           });
}

} // namespace

std::string folded(std::string_view text) {
    std::string result(text);
    for (std::size_t at = 0; at < text.size();) {
        const auto [code, size] = firstLetterOf(text.substr(at));
        // No letter of the table changes its size.
        if (size == 1)
            result[at] = char(lowered(code));
        else if (size == 2)
            result.replace(at, 2, {char(0xC0 | lowered(code) >> 6), char(0x80 | (lowered(code) & 0x3F))});
        at += std::max<std::size_t>(1, size);
    }
    return result;
}

std::uint32_t Lexicon::add(std::string_view phrase) {
    mLengths.resize(std::max(mLengths.size(), phrase.size() + 1));
    mLengths[phrase.size()] = true;
    return mPhrases.add(folded(phrase)).index;
}

std::vector<std::uint32_t> Lexicon::phrasesIn(std::string_view original) const {
    const std::string lower = folded(original);
    const std::string_view text = lower;
    std::vector<std::size_t> starts, ends;
    bool isInWord = false;
    for (std::size_t at = 0; at < text.size();) {
        const Letter letter = firstLetterOf(text.substr(at));
        if (!isInWord)
            starts.push_back(at);
        isInWord = isLetterOrDigit(letter.code);
        at += std::max<std::size_t>(1, letter.size);
        if (endsWord(text.substr(at)))
            ends.push_back(at);
    }
    std::vector<std::uint32_t> found;
    for (const std::size_t start : starts)
        for (auto end = std::ranges::upper_bound(ends, start); end != ends.end() && *end - start < mLengths.size();
             ++end)
            if (const auto phrase = mLengths[*end - start] ? numberOf(text.substr(start, *end - start)) : std::nullopt)
                found.push_back(*phrase);
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace maeul::story
