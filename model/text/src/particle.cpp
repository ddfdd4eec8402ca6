#include "particle.hpp"

#include <algorithm>
#include <array>

namespace maeul::text {
namespace {

using View = std::u16string_view;

struct Alternation {
    View afterConsonant;
    View afterVowel;
};

/// How the two forms begin; they may go on alike. The last two make 으로, 이랑, 이라고 and all their kind.
constexpr std::array<Alternation, 9> alternations{{{u"이", u"가"},
                                                   {u"은", u"는"},
                                                   {u"을", u"를"},
                                                   {u"과", u"와"},
                                                   {u"아", u"야"},
                                                   {u"이에요", u"예요"},
                                                   {u"이었", u"였"},
                                                   {u"이", u""},
                                                   {u"으", u""}}};

/// A text, split at its first parentheses.
struct Spelling {
    View text;
    View before;
    View inside;
    View after;

    /// Up to the closing parenthesis, and so many letters beyond.
    std::u16string through(std::size_t letters) const {
        return std::u16string(text.substr(0, text.size() - after.size() + letters));
    }
};

/// Both forms in full, in either order, and either of them in the parentheses.
std::optional<Particle> asTwoForms(const Spelling& spelling, const Alternation& forms) {
    const bool opensFirst = spelling.before.empty();
    const std::u16string first(opensFirst ? spelling.inside : spelling.before);
    for (const bool consonantFirst : {true, false}) {
        const View start = consonantFirst ? forms.afterConsonant : forms.afterVowel;
        if (!first.starts_with(start))
            continue;
        const auto second =
            std::u16string(consonantFirst ? forms.afterVowel : forms.afterConsonant) + first.substr(start.size());
        if (opensFirst ? spelling.after.starts_with(second) : spelling.inside == second)
            return Particle{spelling.through(opensFirst ? second.size() : 0), consonantFirst ? first : second,
                            consonantFirst ? second : first};
    }
    return std::nullopt;
}

/// In `(이)에요` and `(이)었다` the 이 does not drop out after a vowel, but merges: 예요, 였다.
std::optional<Particle> asContraction(const Spelling& spelling, const Alternation& forms) {
    if (!spelling.before.empty() || spelling.inside != u"이" || forms.afterConsonant.size() < 2)
        return std::nullopt;
    for (const View ending : {forms.afterConsonant.substr(1), forms.afterVowel})
        if (spelling.after.starts_with(ending))
            return Particle{spelling.through(ending.size()), std::u16string(forms.afterConsonant),
                            std::u16string(forms.afterVowel)};
    return std::nullopt;
}

} // namespace

const std::u16string& Particle::after(Sound sound) const {
    if (sound == Sound::Unknown)
        return spelling;
    const bool likeVowel = sound == Sound::Vowel || (sound == Sound::Rieul && afterConsonant.starts_with(u'으'));
    return likeVowel ? afterVowel : afterConsonant;
}

std::optional<std::u16string> withBothForms(View word) {
    // What may follow each beginning. Anything else, as in 이름 or 가지, makes it another word.
    constexpr auto afterWith = std::to_array<View>({u"", u"의", u"는", u"도", u"만"});
    constexpr auto afterI = std::to_array<View>(
        {u"랑", u"나", u"라", u"라고", u"라는", u"라면", u"란", u"며", u"여", u"야", u"든", u"든지"});
    constexpr auto afterEu =
        std::to_array<View>({u"로", u"로는", u"로도", u"로만", u"로의", u"로서", u"로써", u"로부터", u"로부터의"});
    for (const auto& [consonant, vowel] : alternations)
        for (const View form : {consonant, vowel}) {
            if (!word.starts_with(form))
                continue;
            const View rest = word.substr(form.size());
            const auto isAmong = [&](const auto& endings) { return std::ranges::count(endings, rest) > 0; };
            if (vowel.empty() && (consonant == u"이" ? isAmong(afterI) : isAmong(afterEu)))
                return std::u16string(u"(").append(consonant).append(u")").append(rest);
            if (!vowel.empty() && (rest.empty() || consonant == u"이었" || (consonant == u"과" && isAmong(afterWith))))
                return std::u16string(consonant).append(u"(").append(vowel).append(u")").append(rest);
        }
    return std::nullopt;
}

std::optional<Particle> leadingParticle(View text) {
    const std::size_t open = text.find(u'(');
    const std::size_t close = text.find(u')', open);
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

} // namespace maeul::text
