#pragma once

#include "paint.hpp"

namespace maeul::artgen {

/// A limb has four zones, from the root to the cuff, and a garment colours each of them or leaves it bare.
/// Until then every zone has a ramp of its own: these.
Shades limbZones(const Sources& sources);

constexpr int shoulderZone = 0;
constexpr int upperZone = 1;
constexpr int lowerZone = 2;
constexpr int cuffZone = 3;

struct Joint {
    Point at;
    int thickness = 0;
    /// How much thicker the muscle is halfway to the next joint.
    int swell = 0;
};

/// Root, elbow or knee, and end.
using Bones = std::array<Joint, 3>;

/// An outlined, shaded tube in the zones' colours. The last `cuff` pixels are the fourth zone.
Image drawLimb(const Bones& bones, int cuff, const Shades& zones);

} // namespace maeul::artgen
