#pragma once

#include "../sources.hpp"

namespace maeul::artgen::scenes {

constexpr Rect stage{0, 0, 224, 120};

/// A pixel remembers its ramp, so that light and shadow can move it along that ramp.
struct Ink {
    const Ramp* ramp = nullptr;
    int shade = 0;
    /// Haze and coloured light that lie over it.
    Color veil{};
};

class Canvas {
public:
    static bool contains(Point place) { return stage.contains({place.x, place.y, 1, 1}); }

    Ink& at(Point place) { return mInks[place.y * stage.width + place.x]; }

    /// Opaque, and in few enough colours to share a GIF's palette with an actor. Throws if a pixel is unpainted.
    Image picture() const;

private:
    std::vector<Ink> mInks = std::vector<Ink>(std::size_t(stage.width) * stage.height);
};

} // namespace maeul::artgen::scenes
