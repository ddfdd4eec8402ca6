#pragma once

#include "sources.hpp"

#include <array>

namespace maeul::artgen {

constexpr int cellSize = 64;
constexpr std::array<Point, 4> fourSides{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

/// Steps of a six-step ramp.
constexpr int outlineStep = 0;
constexpr int seamStep = 1;
constexpr int baseStep = 3;

/// A colour's place among some ramps.
struct Shade {
    int ramp = 0;
    int step = 0;
};

/// Lightens and darkens colours without leaving their ramps, so that a palette swap still finds them.
class Shades {
public:
    explicit Shades(std::vector<Ramp> ramps) : mRamps(std::move(ramps)) {}

    std::optional<Shade> find(Color color) const;
    Color color(Shade shade) const { return mRamps[shade.ramp][shade.step]; }

    /// Colours of other ramps are returned as they are.
    Color atStep(Color color, int step) const;
    /// Leaves outlines alone, and makes no new ones.
    Color lightened(Color color, int steps) const;
    Image lightened(Image image, int steps) const;

private:
    std::vector<Ramp> mRamps;
};

inline bool covers(const Image& image, Point at) {
    return image.contains(at.x, at.y) && image.at(at.x, at.y).a != 0;
}

template <class Visit>
void forEachPoint(const Image& image, Visit visit) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            visit(Point{x, y});
}

/// Visits the pixels that are not clear, with their colours.
template <class Picture, class Visit>
void forEachPixel(Picture& image, Visit visit) {
    forEachPoint(image, [&](Point at) {
        if (image.at(at.x, at.y).a != 0)
            visit(at, image.at(at.x, at.y));
    });
}

bool isOnEdge(const Image& image, Point at);
bool isBlank(const Image& image);
/// The sprite in a cell of its own, moved by the offset.
Image placed(const Sprite& sprite, Point offset = {});
/// Clears what the shape covers.
void erase(Image& image, const Image& shape, Point offset = {});
/// With a line around it, each pixel in the darkest step of the colour beside it.
Image outlined(const Image& image, const Shades& shades);
/// Division to the nearest whole number, for a positive divisor.
int divideRounded(int dividend, int divisor);

} // namespace maeul::artgen
