#pragma once

#include <optional>
#include <string>

/// Korean particles. They are in the core so that a game without ICU has them too.
namespace maeul {

/// Rieul (ㄹ) stands apart because it takes 로, as a vowel does.
enum class Sound { Unknown, Vowel, Rieul, Consonant };

/// The last sound of a text as it is read aloud in Korean.
Sound finalSound(std::string_view text);

/// A closing quote or bracket.
bool isClosingMark(char32_t letter);

/// A particle whose form depends on the sound before it.
struct Particle {
    /// With both forms, as in `이(가)`.
    std::string spelling;
    std::string afterConsonant;
    std::string afterVowel;

    const std::string& after(Sound sound) const;
};

/// The particle that a text in composed Hangul starts with: `이(가)`, `가(이)`, `(이)가`, `(으)로`, `이랑(랑)`.
std::optional<Particle> leadingParticle(std::string_view text);

/// If a word is a particle in one of its two forms, such as `를` or `으로는`: the spelling with both.
std::optional<std::string> withBothForms(std::string_view word);

} // namespace maeul
