#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/display/geometry.hpp>
#include <maeul/save/villager_state.hpp>

/// The display rules that need no language.
namespace maeul {

inline constexpr int cardPortraitSize = 36;
inline constexpr int detailPortraitSize = 48;

/// Null for a villager from before the roster, and for one whose `rosterId` the pack does not know.
const Candidate* candidateOf(const Pack& pack, const VillagerState& villager);
const Persona* villagerPersona(const Pack& pack, const VillagerState& villager);
/// The candidate's traits; otherwise the baseline, with the role's whole repertoire.
Traits villagerTraits(const Pack& pack, const VillagerState& villager);

/// The candidate's own character if it is baked, else the role's original. Empty if the role is unknown too.
std::string_view characterIdOf(const Pack& pack, const Candidate& candidate);
std::string_view characterIdOf(const Pack& pack, const Identity& identity);
inline std::string_view villagerCharacterId(const Pack& pack, const VillagerState& villager) {
    return characterIdOf(pack, villager.identity());
}

/// The bust window in pixels of `<characterId>.png`, if the character is baked. Scale it without smoothing.
std::optional<Rect> portraitRect(const Pack& pack, std::string_view characterId);

/// A trait that means something for a role, and its value.
struct TraitView {
    std::string_view key;
    std::string value;
};
/// A pack without an economy has only the traits that it gives.
std::vector<TraitView> traitViews(const Pack& pack, const Role& role, const Traits& traits);

/// What the foot of a villager's detail card shows.
enum class CardFoot { Pouch, Net, CraftingButton, Battle, Project };

constexpr auto namesOf(CardFoot) {
    return std::to_array<std::string_view>({"pouch", "net", "craftingButton", "battle", "project"});
}

CardFoot cardFootOf(const Role& role);

} // namespace maeul
