#pragma once

#include <maeul/display/particle.hpp>

#include <unicode/unistr.h>

#include <vector>

namespace maeul::text {

/// Carries a pattern's particles through formatting. Each is swapped for a lone surrogate, which no UTF-8 argument
/// can turn into, so what a player typed is never taken for one.
class ParticleSlots {
public:
    /// The pattern, with a slot for each particle that follows an argument.
    icu::UnicodeString cutFrom(const icu::UnicodeString& pattern);
    /// Puts into each slot the form that suits the text before it.
    void fill(icu::UnicodeString& formatted) const;

private:
    std::vector<Particle> mParticles;
};

} // namespace maeul::text
