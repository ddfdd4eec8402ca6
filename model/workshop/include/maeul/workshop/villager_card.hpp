#pragma once

#include <maeul/display/display.hpp>

namespace maeul::workshop {

enum class NameSource {
    Roster,
    /// The roster's, but from another language than the one in use.
    OtherLanguage,
    /// The candidate has a name in no language, so their id is shown.
    BareId,
    /// The saved name, since they are from before the roster.
    BeforeRoster,
    /// The saved name, since the pack does not know their `rosterId`.
    UnknownCandidate
};

enum class FaceSource {
    Own,
    /// The role's original, for these three reasons.
    NotBaked,
    BeforeRoster,
    UnknownCandidate,
    /// The role is unknown, or its original has no sheet.
    None
};

constexpr auto namesOf(NameSource) {
    return std::to_array<std::string_view>({"roster", "otherLanguage", "bareId", "beforeRoster", "unknownCandidate"});
}

constexpr auto namesOf(FaceSource) {
    return std::to_array<std::string_view>({"own", "notBaked", "beforeRoster", "unknownCandidate", "none"});
}

/// A villager as the player sees them, and why. The views live as long as the Pack and the VillagerState.
struct VillagerCard {
    std::string_view name;
    NameSource nameSource;
    /// The text's key and the language that it came from; both empty for a saved name.
    std::string_view nameKey{};
    std::string_view nameLocale{};
    std::string_view characterId{};
    FaceSource faceSource = FaceSource::None;
    /// The role's id if the pack does not know it.
    std::string_view roleName{};
    const Persona* persona = nullptr;
};

VillagerCard cardOf(const Display& display, const VillagerState& villager);

} // namespace maeul::workshop
