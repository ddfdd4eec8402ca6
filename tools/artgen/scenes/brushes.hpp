#pragma once

#include "stroke.hpp"

namespace maeul::artgen::scenes {

/// Each family paints a stroke and returns true, or returns false if the stroke's brush is not one of its own.

/// Surfaces that fill a shape: sky, ground, rock, masonry, wood.
bool paintTexture(Canvas& canvas, const Stroke& stroke);
/// Things that grow or lie at sites: leaves, boulders, crystals, grass.
bool paintCluster(Canvas& canvas, const Stroke& stroke);
/// Changes to what is already painted: shadows, light, haze, reflections.
bool paintLight(Canvas& canvas, const Stroke& stroke);

} // namespace maeul::artgen::scenes
