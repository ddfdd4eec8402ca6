#include "foreign_sheets.hpp"

#include <maeul/display/animations.hpp>

namespace maeul {
namespace {

/// A baker adds an animation for a reason, so the least ordinary one is most likely the work.
std::string workShownBy(const Pack& pack, const Sheet& sheet) {
    constexpr auto ordinary =
        std::to_array<std::string_view>({"walk", "idle", "hurt", "run", "jump", "sit", "climb", "emote"});
    std::string work = "walk";
    const bool listsAnimations =
        !sheet.animations.empty() || !pack.settings.sheets.animations.empty() || pack.characters.find(sheet.id);
    for (const Animation& animation : allAnimations())
        if (listsAnimations && !std::ranges::contains(ordinary, animation.name) && stripOf(pack, sheet, animation.name))
            work = animation.name;
    return work;
}

} // namespace

void adoptSheets(Pack& pack, Origins& origins) {
    for (Sheet& sheet : pack.sheets.records) {
        if (Portrait& window = sheet.portrait;
            !sheet.bakedByMaeul && pack.settings.sheets.portraitFrom == PortraitOrigin::Sheet) {
            window.row = window.y / standardCell;
            window.column = window.x / standardCell;
            window.x %= standardCell;
            window.y %= standardCell;
            origins.tables[std::size_t(TableKind::Sheets)].isReusable[pack.sheets.idOf(sheet).index] = false;
        }
    }
    if (std::ranges::any_of(pack.roles, [](const Role& role) { return role.vignette.has_value(); }))
        return;
    for (Role& role : pack.roles.records) {
        const auto first = std::ranges::find(pack.candidates, pack.roles.idOf(role), &Candidate::role);
        const Sheet* sheet = pack.sheets.get(role.characterId());
        sheet = sheet || first == pack.candidates.end() ? sheet : pack.sheets.get(first->id);
        if (sheet && !sheet->bakedByMaeul) {
            role.vignette.emplace().animation = workShownBy(pack, *sheet);
            role.vignette->isGuessed = true;
        }
    }
}

} // namespace maeul
