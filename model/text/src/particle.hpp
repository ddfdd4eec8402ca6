#pragma once

#include "final_sound.hpp"

#include <optional>
#include <string>

namespace maeul::text {

/// A Korean particle whose form depends on the sound before it.
struct Particle {
    /// With both forms, as in `이(가)`.
    std::u16string spelling;
    std::u16string afterConsonant;
    std::u16string afterVowel;

    const std::u16string& after(Sound sound) const;
};

/// The particle that a text in composed Hangul starts with: `이(가)`, `가(이)`, `(이)가`, `(으)로`, `이랑(랑)`.
std::optional<Particle> leadingParticle(std::u16string_view text);

/// If a word is a particle in one of its two forms, such as `를` or `으로는`: the spelling with both.
std::optional<std::u16string> withBothForms(std::u16string_view word);

} // namespace maeul::text
