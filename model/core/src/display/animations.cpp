#include <maeul/display/animations.hpp>

#include <algorithm>
#include <numeric>

namespace maeul {
namespace {

std::vector<int> range(int first, int last) {
    std::vector<int> numbers(last - first + 1);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

Animation custom(std::string_view name, int cell, std::string_view base, const std::vector<int>& frames) {
    return {name, cell, 4, base, {frames, frames, frames, frames}, range(0, int(frames.size()) - 1)};
}

Animation standard(std::string_view name, int frames, int rows = 4) {
    Animation animation = custom(name, standardCell, name, range(0, frames - 1));
    animation.rows = rows;
    return animation;
}

Animation playing(Animation animation, std::vector<int> cycle) {
    animation.cycle = std::move(cycle);
    return animation;
}

Animation swing(std::string_view name, const std::vector<int>& frames) {
    Animation animation = custom(name, 128, "slash", frames);
    animation.toolsFollowBase = true;
    return animation;
}

Animation whip(std::string_view name) {
    Animation animation = custom(name, 192, "slash", {0, 1, 5, 4, 3, 3, 3, 2});
    animation.baseFrames[std::size_t(Facing::Up)] = {0, 1, 4, 5, 3, 2, 2, 1};
    animation.baseFrames[std::size_t(Facing::Down)] = {0, 1, 5, 4, 3, 3, 2, 1};
    return animation;
}

} // namespace

std::span<const Animation> allAnimations() {
    static const std::vector<Animation> animations{
        standard("spellcast", 7),
        standard("thrust", 8),
        playing(standard("walk", 9), range(1, 8)),
        standard("slash", 6),
        standard("shoot", 13),
        standard("hurt", 6, 1),
        standard("climb", 6, 1),
        playing(standard("idle", 2), {0, 0, 1}),
        playing(standard("jump", 5), {0, 1, 2, 3, 4, 1}),
        standard("sit", 3),
        standard("emote", 3),
        standard("run", 8),
        playing(standard("combat_idle", 2), {0, 0, 1}),
        playing(standard("backslash", 13), {0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12}),
        standard("halfslash", 6),
        swing("tool_axe", {5, 5, 4, 4, 3, 1, 0, 0, 0, 0}),
        swing("tool_hammer", {5, 5, 4, 4, 1, 0, 0, 0, 0}),
        custom("tool_rod", 128, "thrust", {0, 1, 2, 3, 4, 5, 4, 4, 4, 5, 4, 2, 3}),
        custom("slash_128", 128, "slash", range(0, 5)),
        custom("thrust_128", 128, "thrust", range(0, 7)),
        playing(custom("walk_128", 128, "walk", range(0, 8)), range(1, 8)),
        custom("backslash_128", 128, "backslash", range(0, 12)),
        custom("halfslash_128", 128, "halfslash", range(0, 5)),
        custom("slash_oversize", 192, "slash", range(0, 5)),
        custom("slash_reverse_oversize", 192, "slash", {5, 4, 3, 2, 1, 0}),
        custom("thrust_oversize", 192, "thrust", range(0, 7)),
        whip("tool_whip"),
        whip("whip_oversize"),
        custom("wheelchair", standardCell, "sit", {2, 2}),
    };
    return animations;
}

const Animation* findAnimation(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> aliases{{{"combat", "combat_idle"},
                                                                                    {"1h_backslash", "backslash"},
                                                                                    {"1h_slash", "backslash"},
                                                                                    {"1h_halfslash", "halfslash"},
                                                                                    {"watering", "thrust"}}};
    for (const auto& [alias, meaning] : aliases)
        if (name == alias)
            name = meaning;
    const auto found = std::ranges::find(allAnimations(), name, &Animation::name);
    return found == allAnimations().end() ? nullptr : &*found;
}

Entries<std::string, Strip> packedStrips(std::span<const std::string> names) {
    Entries<std::string, Strip> strips;
    int nextRow = 0;
    std::vector<const Animation*> named(names.size());
    std::ranges::transform(names, named.begin(), findAnimation);
    for (const Animation& animation : allAnimations()) {
        if (!std::ranges::contains(named, &animation))
            continue;
        const bool ownFile = animation.isCustom();
        strips.emplace_back(animation.name,
                            Strip{ownFile ? 0 : nextRow, animation.rows, animation.frames(), animation.cell, ownFile});
        nextRow += ownFile ? 0 : animation.rows;
    }
    return strips;
}

std::optional<Strip> stripOf(const Pack& pack, const Sheet& sheet, std::string_view animation) {
    const Animation* wanted = findAnimation(animation);
    const auto findIn = [&](const Entries<std::string, Strip>& strips) -> std::optional<Strip> {
        for (const auto& [name, strip] : strips)
            if (wanted && name == wanted->name)
                return strip;
        return std::nullopt;
    };
    if (!sheet.animations.empty())
        return findIn(sheet.animations);
    if (!pack.settings.sheets.animations.empty())
        return findIn(pack.settings.sheets.animations);
    if (const Character* character = pack.characters.get(sheet.id))
        return findIn(packedStrips(character->animations));
    auto strip = findIn(packedStrips(std::array{std::string("walk"), std::string(animation)}));
    // The portrait is cut from the walk, so its row tells where that is.
    if (strip && wanted->name == "walk")
        strip->row = std::max(0, sheet.portrait.row - int(Facing::Down));
    return strip;
}

Rect frameRect(const Strip& strip, Facing facing, int column) {
    const int row = strip.row + std::min(int(facing), strip.rows - 1);
    return {column * strip.cell, row * strip.cell, strip.cell, strip.cell};
}

} // namespace maeul
