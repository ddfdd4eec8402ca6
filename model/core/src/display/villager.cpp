#include <maeul/display/villager.hpp>

#include <maeul/content/yields.hpp>
#include <maeul/display/animations.hpp>

namespace maeul {

const Candidate* candidateOf(const Pack& pack, const VillagerState& villager) {
    return villager.rosterId ? pack.candidates.get(*villager.rosterId) : nullptr;
}

const Persona* villagerPersona(const Pack& pack, const VillagerState& villager) {
    const Candidate* candidate = candidateOf(pack, villager);
    return candidate ? pack.personas.get(candidate->persona) : nullptr;
}

Traits villagerTraits(const Pack& pack, const VillagerState& villager) {
    if (const Candidate* candidate = candidateOf(pack, villager))
        return candidate->traits;
    Traits traits = pack.baselineTraits;
    traits.repertoire = wholeRepertoire(pack, pack.roles.find(villager.role));
    return traits;
}

std::string_view characterIdOf(const Pack& pack, const Candidate& candidate) {
    if (pack.sheets.find(candidate.id))
        return candidate.id;
    return candidate.role ? pack.roles[candidate.role].characterId() : std::string_view();
}

std::string_view characterIdOf(const Pack& pack, const Identity& identity) {
    if (const Candidate* candidate = pack.candidates.get(identity.rosterId))
        return characterIdOf(pack, *candidate);
    const Role* role = pack.roles.get(identity.role);
    return role ? role->characterId() : std::string_view();
}

std::optional<Rect> portraitRect(const Pack& pack, std::string_view characterId) {
    const Sheet* sheet = pack.sheets.get(characterId);
    if (!sheet)
        return std::nullopt;
    const Portrait& window = sheet->portrait;
    return Rect{window.column * standardCell + window.x, window.row * standardCell + window.y, window.width,
                window.height};
}

static std::vector<TraitView> everyTrait(const Role& role, const Traits& traits) {
    if (role.hasPouch())
        return {{"gather", toString(traits.gather)}, {"pouch", toString(traits.pouch)}};
    if (role.hasRepertoire())
        return {{"level", std::to_string(traits.level)}, {"repertoire", std::to_string(traits.repertoire.size())}};
    return {{"atk", toString(traits.atk)}};
}

std::vector<TraitView> traitViews(const Pack& pack, const Role& role, const Traits& traits) {
    std::vector<TraitView> views = everyTrait(role, traits);
    std::erase_if(views, [&](const TraitView& view) { return std::ranges::contains(pack.absentTraits, view.key); });
    return views;
}

CardFoot cardFootOf(const Role& role) {
    switch (role.kind) {
    case RoleKind::Gatherer: return CardFoot::Pouch;
    case RoleKind::Forager: return CardFoot::Net;
    case RoleKind::Crafter: return CardFoot::CraftingButton;
    case RoleKind::Fighter: return CardFoot::Battle;
    case RoleKind::Builder: break;
    }
    return CardFoot::Project;
}

} // namespace maeul
