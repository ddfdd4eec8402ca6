#include <maeul/display/vignette.hpp>

#include <maeul/content/yields.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>

#include <algorithm>

namespace maeul {
namespace {

enum class CreatureFrame { Idle, Breathing, Hit, Attack };

const Mine* mineOf(const Pack& pack, const VignetteChoice& choice) {
    if (!pack.roles[choice.role].usesMines())
        return nullptr;
    if (choice.mine || !choice.candidate)
        return pack.mines.get(choice.mine);
    const auto first = std::ranges::find_if(
        pack.mines, [&](const Mine& mine) { return canWork(pack, pack.candidates[choice.candidate], mine); });
    return first == pack.mines.end() ? nullptr : &*first;
}

/// The first thing that the candidate yields; for a role's original, that its first candidate yields.
Id<Item> usualOutput(const Pack& pack, const VignetteChoice& choice) {
    // A fighter gains nothing outside a dungeon.
    if (pack.roles[choice.role].kind == RoleKind::Fighter)
        return {};
    Id<Candidate> candidate = choice.candidate;
    for (std::uint32_t i = 0; !candidate && i < pack.candidates.size(); ++i)
        if (pack.candidates.records[i].role == choice.role)
            candidate = {i};
    const auto yields = villagerYields(pack, candidate);
    return yields.empty() ? Id<Item>() : yields.front();
}

CreatureFrame creatureFrameAt(const Timeline& timeline, int time) {
    const int percent = time * 100 / timeline.cycleMs();
    if (time >= timeline.cueMs() && percent < 55)
        return CreatureFrame::Hit;
    if (percent >= 75 && percent < 90)
        return CreatureFrame::Attack;
    return percent < 18 || percent >= 55 ? CreatureFrame::Idle : CreatureFrame::Breathing;
}

Placement standing(Rect cell, Point feet, int zoom) {
    const auto scaled = [&](int length) {
        return int((length * zoom * stage::actorScale.thousandths + Fixed::one / 2) / Fixed::one);
    };
    const Point anchor = feetIn(cell.width);
    const int side = scaled(cell.width);
    return {cell, {feet.x * zoom - scaled(anchor.x), feet.y * zoom - scaled(anchor.y), side, side}};
}

} // namespace

std::optional<VignetteScript> vignetteScript(const Pack& pack, const VignetteChoice& choice) {
    const Role* role = pack.roles.get(choice.role);
    if (!role || !role->vignette)
        return std::nullopt;
    const Vignette& vignette = *role->vignette;
    const Sheet* sheet = pack.sheets.get(choice.candidate ? characterIdOf(pack, pack.candidates[choice.candidate])
                                                          : role->characterId());
    const auto strip = sheet ? stripOf(pack, *sheet, vignette.animation) : std::nullopt;
    if (!strip)
        return std::nullopt;

    VignetteScript script;
    script.actor = stripPath(pack, sheet->id, vignette.animation, *strip);
    script.strip = *strip;
    script.columns = findAnimation(vignette.animation)->cycle;
    std::erase_if(script.columns, [&](int column) { return column >= strip->frames; });
    if (script.columns.empty())
        script.columns = {0};
    script.timeline = Timeline(vignette.cycleMs, int(script.columns.size()), vignette.contactFrame);

    Id<Item> output = usualOutput(pack, choice);
    script.background = vignette.isGuessed ? "" : backgroundPath(pack, vignette.background);
    if (const Mine* mine = mineOf(pack, choice)) {
        script.background = backgroundPath(pack, mine->background);
        output = mine->item;
    } else if (const Dungeon* dungeon = pack.dungeons.get(choice.dungeon); dungeon && role->kind == RoleKind::Fighter) {
        script.background = backgroundPath(pack, dungeon->background);
        script.creature = creaturePath(
            pack, choice.facesBoss && !dungeon->boss.creature.empty() ? dungeon->boss.creature : dungeon->creature);
        output = dungeon->loot.empty() ? Id<Item>() : dungeon->loot.front();
    }
    if (output)
        script.icon = iconPath(pack, pack.items[output]);
    return script;
}

VignetteMoment vignetteAt(const VignetteScript& script, std::int64_t ms, int zoom,
                          std::optional<std::int64_t> popAgeMs) {
    const Timeline& timeline = script.timeline;
    VignetteMoment moment;
    moment.actor =
        standing(frameRect(script.strip, Facing::Right, script.columns[timeline.stepAt(ms)]), stage::actorFeet, zoom);
    if (!script.creature.empty()) {
        const int frame = int(creatureFrameAt(timeline, timeline.timeInCycle(ms)));
        moment.creature = standing({frame * standardCell, 0, standardCell, standardCell}, stage::creatureFeet, zoom);
    }
    const IconPop pop = popAgeMs && !script.icon.empty() ? iconPopAt(*popAgeMs) : IconPop();
    if (pop.opacity > 0) {
        constexpr int side = stage::iconSize;
        const Point corner = stage::iconCentre - Point{side / 2, side / 2 + pop.rise};
        moment.icon = {corner.x * zoom, corner.y * zoom, side * zoom, side * zoom};
        moment.iconOpacity = pop.opacity;
    }
    return moment;
}

} // namespace maeul
