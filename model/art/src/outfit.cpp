#include <maeul/art/outfit.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>
#include <cstdlib>

namespace maeul::art {
namespace {

bool isDrawnIn(const LayerItem& item, const LayerItem::Part& part, const Animation& animation) {
    if (part.customAnimation.empty() || part.customAnimation == animation.name)
        return true;
    // Libraries from before tool_axe and tool_hammer keep the same pictures under slash_128.
    return animation.toolsFollowBase && part.customAnimation == "slash_128" &&
           std::ranges::find(item.parts, animation.name, &LayerItem::Part::customAnimation) == item.parts.end();
}

} // namespace

std::size_t Piece::swapFor(Color color) const {
    const auto matches = [&](const std::pair<Color, Color>& swap) {
        const Color from = swap.first;
        return std::abs(from.r - color.r) <= 1 && std::abs(from.g - color.g) <= 1 && std::abs(from.b - color.b) <= 1;
    };
    return color.a == 0 ? swaps.size() : std::size_t(std::ranges::find_if(swaps, matches) - swaps.begin());
}

Color Piece::swapped(Color color) const {
    const std::size_t index = swapFor(color);
    if (index == swaps.size())
        return color;
    const Color to = swaps[index].second;
    return {to.r, to.g, to.b, color.a};
}

const LayerFile* Outfit::fileOf(const Piece& piece, const LayerItem::Part& part, const Animation& animation) const {
    const std::string& prefix = part.prefixes[std::size_t(body)];
    if (prefix.empty() || !isDrawnIn(*piece.item, part, animation))
        return nullptr;
    std::string path;
    path.reserve(2 * prefix.size() + animation.base.size() + piece.variant.size());
    path += prefix;
    for (const auto& [slot, words] : piece.item->pathWords) {
        const std::string placeholder = concat("${", slot, '}');
        for (const Piece& other : pieces) {
            const auto word = other.item->slot == slot ? words.find(underscored(other.item->name)) : words.end();
            if (const auto at = path.find(placeholder); at != std::string::npos && word != words.end())
                path.replace(at, placeholder.size(), word->second);
        }
    }
    const bool isCustom = !part.customAnimation.empty();
    if (!isCustom)
        path.append(animation.base).append(piece.variant.empty() ? "" : "/");
    return library->file(path.append(underscored(piece.variant)).append(".png"), isCustom);
}

bool Outfit::shows(const Piece& piece, const Animation& animation) const {
    return std::ranges::any_of(piece.item->parts,
                               [&](const LayerItem::Part& part) { return fileOf(piece, part, animation); });
}

bool Outfit::hasErrors() const {
    return std::ranges::any_of(findings,
                               [](const Finding& finding) { return finding.code.severity == Severity::Error; });
}

} // namespace maeul::art
