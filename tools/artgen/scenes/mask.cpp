#include "mask.hpp"

#include <algorithm>
#include <cstdlib>

namespace maeul::artgen::scenes {
namespace {

Rect grown(Rect area, int margin) {
    return {area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
}

Rect boundsOf(std::span<const Point> points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {left.x, top.y, right.x - left.x + 1, bottom.y - top.y + 1};
}

/// Every pixel along a path, in order.
std::vector<Point> traced(std::span<const Point> path) {
    std::vector<Point> pixels{path.front()};
    for (const Point to : path.subspan(1)) {
        const Point from = pixels.back();
        const Point way = to - from;
        const int steps = std::max(std::abs(way.x), std::abs(way.y));
        for (int step = 1; step <= steps; ++step)
            pixels.push_back(from + Point{floorDiv(2 * way.x * step + steps, 2 * steps),
                                          floorDiv(2 * way.y * step + steps, 2 * steps)});
    }
    return pixels;
}

} // namespace

Mask::Mask(Rect bounds, const std::function<bool(Point)>& covers) : mBounds(bounds) {
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y)
        for (int x = bounds.x; x < bounds.x + bounds.width; ++x)
            mCovered.push_back(covers({x, y}));
}

Mask Mask::box(Point corner, Point opposite) {
    return {boundsOf(std::vector{corner, opposite}), [](Point) { return true; }};
}

Mask Mask::oval(Point centre, Point radii) {
    return {boundsOf(std::vector{centre - radii, centre + radii}),
            [&](Point place) { return ovalDistance(place - centre, radii) < 256; }};
}

Mask Mask::polygon(std::span<const Point> corners) {
    return {boundsOf(corners), [&](Point place) {
                bool inside = false;
                Point from = corners.back();
                for (const Point to : corners) {
                    const int side = (to.x - from.x) * (place.y - from.y) - (place.x - from.x) * (to.y - from.y);
                    if ((from.y > place.y) != (to.y > place.y) && (side > 0) == (to.y > from.y))
                        inside = !inside;
                    from = to;
                }
                return inside;
            }};
}

Mask Mask::line(std::span<const Point> path, Point widths) {
    const std::vector<Point> pixels = traced(path);
    const int length = int(pixels.size());
    return {grown(boundsOf(path), std::max(widths.x, widths.y) / 2), [&](Point place) {
                for (int index = 0; index < length; ++index) {
                    const int width = (widths.x * (length - index) + widths.y * index + length / 2) / length;
                    // In half pixels, as an even width is centred between two pixels.
                    const int x = 2 * (place.x - pixels[index].x) - (1 - width % 2);
                    const int y = 2 * (place.y - pixels[index].y) - (1 - width % 2);
                    if (x * x + y * y < width * width)
                        return true;
                }
                return false;
            }};
}

Mask Mask::roughened(int reach, Seed seed) const {
    return {grown(mBounds, reach), [&](Point place) {
                const auto push = [&](Seed axis) {
                    return (2 * noise(place, {9, 5}, axis) + noise(place, {3, 2}, axis)) * reach / 200;
                };
                return has(place + Point{push(seed), push(seed + 1)});
            }};
}

Mask Mask::border() const {
    return {grown(mBounds, 1), [&](Point place) {
                return !has(place) && (has(place + Point{1, 0}) || has(place - Point{1, 0}) ||
                                       has(place + Point{0, 1}) || has(place - Point{0, 1}));
            }};
}

bool Mask::has(Point place) const {
    return mBounds.contains({place.x, place.y, 1, 1}) &&
           mCovered[(place.y - mBounds.y) * mBounds.width + place.x - mBounds.x];
}

std::vector<Point> Mask::points() const {
    std::vector<Point> covered;
    for (int y = mBounds.y; y < mBounds.y + mBounds.height; ++y)
        for (int x = mBounds.x; x < mBounds.x + mBounds.width; ++x)
            if (has({x, y}))
                covered.push_back({x, y});
    return covered;
}

int Mask::run(Point from, Point step) const {
    int steps = 0;
    for (Point place = from + step; has(place); place = place + step)
        ++steps;
    return steps;
}

} // namespace maeul::artgen::scenes
