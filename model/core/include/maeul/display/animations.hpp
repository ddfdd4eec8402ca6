#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/display/geometry.hpp>

/// The animations of the Liberated Pixel Cup format, and where a packed sheet keeps them.
namespace maeul {

inline constexpr int standardCell = 64;

/// In the order of an animation's rows.
enum class Facing { Up, Left, Down, Right };

struct Animation {
    std::string_view name;
    int cell;
    int rows;
    /// The standard animation whose poses it shows: its own name, unless it is a custom one.
    std::string_view base;
    /// For each facing, the frame of `base` in each column.
    std::array<std::vector<int>, 4> baseFrames;
    /// The columns in the order they play.
    std::vector<int> cycle;
    /// Whether a tool's picture has one column for each frame of `base`, instead of for each column.
    bool toolsFollowBase = false;

    bool isCustom() const { return base != name; }
    int frames() const { return int(baseFrames.front().size()); }
};

/// Standard ones first, in the order of a full sheet.
std::span<const Animation> allAnimations();
/// Also knows the names that layer definitions use, such as `combat`. Null for an unknown one.
const Animation* findAnimation(std::string_view name);

/// Packs the standard animations among `names` into one sheet, in canonical order. Each custom one has its own file.
Entries<std::string, Strip> packedStrips(std::span<const std::string> names);

/// From the sheet's metadata. If that lists no animations, from `maeul.json`, or else as packed from its definition.
std::optional<Strip> stripOf(const Pack& pack, const Sheet& sheet, std::string_view animation);

Rect frameRect(const Strip& strip, Facing facing, int column);

/// Where the feet touch the ground in a cell.
constexpr Point feetIn(int cell) {
    return {cell / 2, cell / 2 + 30};
}

} // namespace maeul
