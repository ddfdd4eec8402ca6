#include <maeul/display/particle.hpp>

#include <algorithm>
#include <array>

namespace maeul {
namespace {

using View = std::string_view;

struct Alternation {
    View afterConsonant;
    View afterVowel;
};

/// How the two forms begin; they may go on alike. The last two make 으로, 이랑, 이라고 and all their kind.
constexpr std::array<Alternation, 9> alternations{{{"이", "가"},
                                                   {"은", "는"},
                                                   {"을", "를"},
                                                   {"과", "와"},
                                                   {"아", "야"},
                                                   {"이에요", "예요"},
                                                   {"이었", "였"},
                                                   {"이", ""},
                                                   {"으", ""}}};

/// A text, split at its first parentheses.
struct Spelling {
    View text;
    View before;
    View inside;
    View after;

    /// Up to the closing parenthesis, and so many bytes beyond.
    std::string through(std::size_t bytes) const {
        return std::string(text.substr(0, text.size() - after.size() + bytes));
    }
};

/// Both forms in full, in either order, and either of them in the parentheses.
std::optional<Particle> asTwoForms(const Spelling& spelling, const Alternation& forms) {
    const bool opensFirst = spelling.before.empty();
    const std::string first(opensFirst ? spelling.inside : spelling.before);
    for (const bool consonantFirst : {true, false}) {
        const View start = consonantFirst ? forms.afterConsonant : forms.afterVowel;
        if (!first.starts_with(start))
            continue;
        const auto second =
            std::string(consonantFirst ? forms.afterVowel : forms.afterConsonant) + first.substr(start.size());
        if (opensFirst ? spelling.after.starts_with(second) : spelling.inside == second)
            return Particle{spelling.through(opensFirst ? second.size() : 0), consonantFirst ? first : second,
                            consonantFirst ? second : first};
    }
    return std::nullopt;
}

/// In `(이)에요` and `(이)었다` the 이 does not drop out after a vowel, but merges: 예요, 였다.
std::optional<Particle> asContraction(const Spelling& spelling, const Alternation& forms) {
    if (!spelling.before.empty() || spelling.inside != "이" || forms.afterConsonant.size() <= spelling.inside.size())
        return std::nullopt;
    for (const View ending : {forms.afterConsonant.substr(spelling.inside.size()), forms.afterVowel})
        if (spelling.after.starts_with(ending))
            return Particle{spelling.through(ending.size()), std::string(forms.afterConsonant),
                            std::string(forms.afterVowel)};
    return std::nullopt;
}

} // namespace

const std::string& Particle::after(Sound sound) const {
    if (sound == Sound::Unknown)
        return spelling;
    const bool likeVowel = sound == Sound::Vowel || (sound == Sound::Rieul && afterConsonant.starts_with("으"));
    return likeVowel ? afterVowel : afterConsonant;
}

std::optional<std::string> withBothForms(View word) {
    // What may follow each beginning. Anything else, as in 이름 or 가지, makes it another word.
    constexpr auto afterWith = std::to_array<View>({"", "의", "는", "도", "만"});
    constexpr auto afterI =
        std::to_array<View>({"랑", "나", "라", "라고", "라는", "라면", "란", "며", "여", "야", "든", "든지"});
    constexpr auto afterEu =
        std::to_array<View>({"로", "로는", "로도", "로만", "로의", "로서", "로써", "로부터", "로부터의"});
    for (const auto& [consonant, vowel] : alternations)
        for (const View form : {consonant, vowel}) {
            if (!word.starts_with(form))
                continue;
            const View rest = word.substr(form.size());
            const auto isAmong = [&](const auto& endings) { return std::ranges::contains(endings, rest); };
            if (vowel.empty() && (consonant == "이" ? isAmong(afterI) : isAmong(afterEu)))
                return std::string("(").append(consonant).append(")").append(rest);
            if (!vowel.empty() && (rest.empty() || consonant == "이었" || (consonant == "과" && isAmong(afterWith))))
                return std::string(consonant).append("(").append(vowel).append(")").append(rest);
        }
    return std::nullopt;
}

std::optional<Particle> leadingParticle(View text) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    if (close == View::npos || close == open + 1)
        return std::nullopt;
    const Spelling spelling{text, text.substr(0, open), text.substr(open + 1, close - open - 1),
                            text.substr(close + 1)};
    for (const Alternation& forms : alternations)
        for (const auto read : {asTwoForms, asContraction})
            if (auto particle = read(spelling, forms))
                return particle;
    return std::nullopt;
}

} // namespace maeul
