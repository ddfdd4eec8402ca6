#pragma once

#include "noise.hpp"

#include <functional>
#include <span>
#include <vector>

namespace maeul::artgen::scenes {

/// The pixels that a shape covers.
class Mask {
public:
    Mask(Rect bounds, const std::function<bool(Point)>& covers);

    static Mask box(Point corner, Point opposite);
    static Mask oval(Point centre, Point radii);
    static Mask polygon(std::span<const Point> corners);
    /// A path that tapers from `widths.x` to `widths.y`.
    static Mask line(std::span<const Point> path, Point widths);

    /// With its edge pushed about by up to `reach` pixels.
    Mask roughened(int reach, Seed seed) const;
    /// The pixels that touch the shape from outside.
    Mask border() const;

    Rect bounds() const { return mBounds; }
    bool has(Point place) const;
    std::vector<Point> points() const;
    /// How many steps from a place stay inside.
    int run(Point from, Point step) const;

private:
    Rect mBounds;
    std::vector<bool> mCovered;
};

} // namespace maeul::artgen::scenes
