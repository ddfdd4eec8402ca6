#include "stroke.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace maeul::artgen::scenes {

int Stroke::shade(int level) const {
    const int step = std::clamp(level, 0, 255) * (std::abs(lastShade - firstShade) + 1) / 256;
    return firstShade + (lastShade < firstShade ? -step : step);
}

const std::vector<Mask>& Stroke::areas() const {
    if (shapes.empty())
        throw std::runtime_error("this brush needs a shape other than 'at'");
    return shapes;
}

std::vector<Point> Stroke::sites() const {
    std::vector<Point> found = spots;
    for (const Mask& shape : shapes) {
        const std::vector<Point> inside = shape.points();
        if (count > 0 && !inside.empty()) {
            for (int index = 0; index < count; ++index)
                found.push_back(inside[scramble({index, shape.bounds().x}, seed) * inside.size() / 65536]);
            continue;
        }
        for (const Point place : inside) {
            const Point local = place - Point{shape.bounds().x, shape.bounds().y};
            const int row = local.y / size.y;
            if (local.y % size.y == 0 && (local.x + row * size.x / 2) % (size.x + size.x / 4) == 0)
                found.push_back(place + Point{jitter(place, seed, size.x / 3), jitter(place, seed + 1, size.y / 3)});
        }
    }
    std::ranges::stable_sort(found, {}, &Point::y);
    return found;
}

bool Stroke::reaches(Canvas& canvas, Point place) const {
    return Canvas::contains(place) && (!onto || canvas.at(place).ramp == onto);
}

void Stroke::paint(Canvas& canvas, Point place, int level) const {
    if (reaches(canvas, place))
        canvas.at(place) = {ramp, shade(level)};
}

void Stroke::fill(Canvas& canvas, const Mask& shape, const std::function<int(Point)>& levelAt) const {
    if (outlined)
        for (const Point place : shape.border().points())
            if (reaches(canvas, place))
                canvas.at(place) = {ramp, 0};
    for (const Point place : shape.points())
        if (reaches(canvas, place))
            paint(canvas, place, levelAt(place));
}

} // namespace maeul::artgen::scenes
