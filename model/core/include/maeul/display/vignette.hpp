#pragma once

#include <maeul/display/animations.hpp>
#include <maeul/display/timeline.hpp>

namespace maeul {

/// The stage that every vignette plays on, in unenlarged pixels.
namespace stage {
inline constexpr int width = 224;
inline constexpr int height = 120;
inline constexpr Point actorFeet{88, 108};
inline constexpr Fixed actorScale{850};
inline constexpr Point creatureFeet{132, 108};
inline constexpr Point iconCentre{116, 72};
inline constexpr int iconSize = 16;
} // namespace stage

/// A creature is a row of standard cells: idle, breathing, hit, attacking. It faces left.
inline constexpr int creatureFrames = 4;

/// Who is shown, and where. A mine or dungeon counts only for a role that works there.
struct VignetteChoice {
    Id<Role> role{};
    /// None for the role's original.
    Id<Candidate> candidate{};
    Id<Mine> mine{};
    Id<Dungeon> dungeon{};
    bool facesBoss = false;

    auto operator<=>(const VignetteChoice&) const = default;
};

/// All that is needed to play one vignette. Pictures are paths in the pack; an empty one is not shown.
struct VignetteScript {
    std::string background;
    std::string actor;
    std::string creature;
    /// What pops when the villager's amount grows.
    std::string icon;
    Strip strip;
    /// The strip's column at each step of the timeline.
    std::vector<int> columns;
    Timeline timeline;

    bool operator==(const VignetteScript&) const = default;
};

/// Empty if the role has no vignette, or the character has no sheet with its animation.
std::optional<VignetteScript> vignetteScript(const Pack& pack, const VignetteChoice& choice);

/// A part of a picture, and where it goes on the enlarged stage.
struct Placement {
    Rect from;
    Rect to;

    bool operator==(const Placement&) const = default;
};

/// One moment of a vignette. Draw in this order over the enlarged background, each scaled once and never smoothed.
struct VignetteMoment {
    Placement creature;
    Placement actor;
    Rect icon;
    int iconOpacity = 0;

    bool operator==(const VignetteMoment&) const = default;
};

/// `popAgeMs` is the time since the villager's amount last grew.
VignetteMoment vignetteAt(const VignetteScript& script, std::int64_t ms, int zoom,
                          std::optional<std::int64_t> popAgeMs);

} // namespace maeul
