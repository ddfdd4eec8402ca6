#pragma once

#include <maeul/content/pack.hpp>

/// Made-up languages that show what a translation will do to a screen. Placeholders stay as they are.
namespace maeul::text {

enum class Pseudo {
    /// Accented, bracketed and a third longer.
    Long,
    RightToLeft,
    /// The key itself, then each argument.
    Keys
};

constexpr auto namesOf(Pseudo) {
    return std::to_array<std::string_view>({"pseudo", "pseudo-rtl", "pseudo-keys"});
}

/// Also takes Android's tags, `en-XA` and `ar-XB`.
std::optional<Pseudo> pseudoNamed(std::string_view tag);

/// A pattern that ICU refuses stays as it is.
std::string pseudoPattern(Pseudo kind, std::string_view key, std::string_view pattern);
/// Of every text of a language, in the order of the keys.
Entries<std::string, std::string> pseudoCatalogue(Pseudo kind, const Texts& texts, const Language& source);

/// A copy of the pack that also has this pseudo-locale, made from its source language. The pack itself if the tag is
/// none, or is a language that it has.
PackPtr withPseudoLocale(const PackPtr& pack, std::string_view tag);

} // namespace maeul::text
