#include "brushes.hpp"

#include <algorithm>

namespace maeul::artgen::scenes {
namespace {

/// Soft light comes in this many hard steps: a smooth gradient would not look drawn.
constexpr int lightSteps = 3;

/// A painted pixel inside one of a stroke's shapes.
struct Touch {
    Canvas& canvas;
    const Stroke& stroke;
    Rect bounds;
    Point place;

    Ink& ink() const { return canvas.at(place); }
    /// Lays the stroke's colour over the pixel, at full `amount` from a strength of 256.
    void veil(int strength) const {
        Color color = (*stroke.ramp)[stroke.firstShade];
        color.a = std::uint8_t(stroke.amount * 255 * std::clamp(strength * lightSteps / 256, 0, lightSteps) /
                               (100 * lightSteps));
        ink().veil = art::over(color, ink().veil);
    }
    int fromCentre() const {
        const Point radii{bounds.width / 2, bounds.height / 2};
        return ovalDistance(place - Point{bounds.x, bounds.y} - radii, radii);
    }
    /// Breaks up the edge between two steps.
    int dither() const { return (place.x + place.y) % 2 * 10; }
};

void darken(const Touch& touch) {
    --touch.ink().shade;
}

void lighten(const Touch& touch) {
    ++touch.ink().shade;
}

void tint(const Touch& touch) {
    touch.veil(256);
}

void glow(const Touch& touch) {
    const int nearness = 256 - touch.fromCentre();
    touch.veil(70 + nearness * nearness / 270 + touch.dither());
}

void gloom(const Touch& touch) {
    touch.veil(touch.fromCentre() * 3 / 4 - 20 + touch.dither());
}

void fog(const Touch& touch) {
    touch.veil(60 + (touch.place.y - touch.bounds.y) * 256 / touch.bounds.height +
               noise(touch.place, {22, 2}, touch.stroke.seed) / 4);
}

void rays(const Touch& touch) {
    touch.veil(340 - (touch.place.y - touch.bounds.y) * 280 / touch.bounds.height + touch.dither());
}

/// Mirrors what stands above the shape, shaken by ripples.
void reflect(const Touch& touch) {
    const int ripple = noise(touch.place, {12, 1}, touch.stroke.seed) / 40;
    const Point source{std::clamp(touch.place.x + ripple, 0, stage.width - 1), 2 * touch.bounds.y - touch.place.y - 1};
    if (!Canvas::contains(source))
        return;
    touch.ink() = touch.canvas.at(source);
    touch.veil(256);
}

} // namespace

bool paintLight(Canvas& canvas, const Stroke& stroke) {
    static const std::map<std::string, void (*)(const Touch&)> shifts{{"darken", darken}, {"lighten", lighten}};
    static const std::map<std::string, void (*)(const Touch&)> veils{
        {"tint", tint}, {"glow", glow}, {"gloom", gloom}, {"fog", fog}, {"rays", rays}, {"reflect", reflect}};
    const auto& lights = stroke.ramp ? veils : shifts;
    const auto light = lights.find(stroke.brush);
    if (light == lights.end())
        return false;
    for (const Mask& shape : stroke.areas())
        for (const Point place : shape.points())
            if (stroke.reaches(canvas, place))
                light->second({canvas, stroke, shape.bounds(), place});
    return true;
}

} // namespace maeul::artgen::scenes
