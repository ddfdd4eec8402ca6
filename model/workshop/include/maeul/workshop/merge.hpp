#pragma once

#include <maeul/workshop/edit.hpp>

namespace maeul::workshop {

/// A value that was changed both here and on disk, in different ways.
struct Collision {
    std::string file;
    /// Records of a list go by their id: `/candidates/farmer-1/price/gold`. Empty for the whole file.
    std::string place;
    /// As JSON, or a few words for a whole file. Empty for what was deleted.
    std::string mine;
    std::string theirs;

    bool operator==(const Collision&) const = default;
};

struct Merged {
    Content content;
    std::vector<Collision> collisions{};
};

/// Makes my changes to `base` in their text, value by value, so neighbouring lines and a new layout do not collide.
/// Where two do, theirs stays unless the collision is among `keepMine`, and it is listed either way.
Merged merge(const json::DocumentPtr& base, const json::DocumentPtr& mine, const json::DocumentPtr& theirs,
             std::span<const Collision> keepMine = {});

} // namespace maeul::workshop
