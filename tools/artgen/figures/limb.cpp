#include "limb.hpp"

#include <algorithm>

namespace maeul::artgen {
namespace {

/// Lengths here are in sixteenths of a pixel.
constexpr int fine = 16;
constexpr int wholeBone = 100;

int dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// A joint of odd thickness lies in the middle of a pixel, on the side of the figure's centre.
Point centreOf(const Joint& joint) {
    const int half = joint.thickness % 2 * fine / 2;
    return {joint.at.x * fine + (joint.at.x < cellSize / 2 ? half : -half), joint.at.y * fine + half};
}

/// Where a pixel lies against one bone.
struct Bearing {
    int percentAlong = 0;
    Point offAxis;
    int radius = 0;

    int distanceSquared() const { return dot(offAxis, offAxis); }
    bool inside() const { return distanceSquared() <= radius * radius; }
    bool besideBone() const { return percentAlong > 0 && percentAlong < wholeBone; }
};

Bearing bearingOf(Point pixel, const Joint& from, const Joint& to) {
    const Point bone = centreOf(to) - centreOf(from);
    const Point offset = pixel - centreOf(from);
    const int along = std::clamp(dot(offset, bone) * wholeBone / std::max(dot(bone, bone), 1), 0, wholeBone);
    const int muscle = from.swell * 4 * along * (wholeBone - along) / wholeBone;
    const int thickness = from.thickness * (wholeBone - along) + to.thickness * along + muscle;
    return {along, offset - Point{bone.x * along / wholeBone, bone.y * along / wholeBone},
            thickness * fine / (2 * wholeBone)};
}

/// Three tones, lit from the upper left.
int stepOf(const Bearing& bearing) {
    const int light = -(4 * bearing.offAxis.x + 5 * bearing.offAxis.y);
    if (light > 2 * bearing.radius)
        return baseStep + 1;
    return light < -2 * bearing.radius ? baseStep - 1 : baseStep;
}

std::optional<Shade> shadeAt(Point at, const Bones& bones, int cuff) {
    const Point pixel{at.x * fine + fine / 2, at.y * fine + fine / 2};
    const Bearing upper = bearingOf(pixel, bones[0], bones[1]);
    const Bearing lower = bearingOf(pixel, bones[1], bones[2]);
    if (!upper.inside() && !lower.inside())
        return std::nullopt;
    const bool onUpper = upper.inside() && (!lower.inside() || upper.distanceSquared() < lower.distanceSquared());
    // Cloth folds inside a bend; without the crease a limb looks like a hose.
    const bool creased = upper.besideBone() && lower.besideBone() &&
                         std::abs(upper.distanceSquared() - lower.distanceSquared()) < fine * fine;
    const int step = creased ? baseStep - 1 : stepOf(onUpper ? upper : lower);
    if (onUpper)
        return Shade{upper.percentAlong < 30 ? shoulderZone : upper.percentAlong < 85 ? upperZone : lowerZone, step};
    const Point toEnd = centreOf(bones[2]) - pixel + lower.offAxis;
    return Shade{dot(toEnd, toEnd) < cuff * cuff * fine * fine ? cuffZone : lowerZone, step};
}

} // namespace

Shades limbZones(const Sources& sources) {
    return Shades({sources.ramp("cloth.white"), sources.ramp("cloth.red"), sources.ramp("cloth.green"),
                   sources.ramp("cloth.blue")});
}

Image drawLimb(const Bones& bones, int cuff, const Shades& zones) {
    Image flesh(cellSize, cellSize);
    forEachPoint(flesh, [&](Point at) {
        if (const auto shade = shadeAt(at, bones, cuff))
            flesh.at(at.x, at.y) = zones.color(*shade);
    });
    return outlined(flesh, zones);
}

} // namespace maeul::artgen
