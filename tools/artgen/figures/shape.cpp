#include "shape.hpp"

#include <algorithm>

namespace maeul::artgen {
namespace {

constexpr int unit = 1000;

/// Every ninth degree. 18, 27, 63 and 72 are bent to slopes of exactly 1:3 and 1:2, which make even stairs.
int sine(int degrees) {
    constexpr std::array<int, 12> table{0, 156, 316, 447, 588, 707, 809, 894, 949, 988, 1000, 1000};
    const int turn = (degrees % 360 + 360) % 360;
    const int acute = 90 - std::abs(turn % 180 - 90);
    const int value = table[acute / 9] + (table[acute / 9 + 1] - table[acute / 9]) * (acute % 9) / 9;
    return turn < 180 ? value : -value;
}

Point alongAxis(const Placement& placement) {
    return {sine(placement.degrees + 90), -sine(placement.degrees)};
}

Point acrossAxis(const Placement& placement) {
    const Point along = alongAxis(placement);
    return placement.flipped ? Point{along.y, -along.x} : Point{-along.y, along.x};
}

/// The middle of a pixel, along the tool and across it, in thousandths.
Point onTool(Point pixel, const Placement& placement) {
    const Point offset = pixel - placement.grip;
    const auto project = [&](Point axis) { return ((2 * offset.x + 1) * axis.x + (2 * offset.y + 1) * axis.y) / 2; };
    return {project(alongAxis(placement)), project(acrossAxis(placement))};
}

bool encloses(const Facet& facet, Point point) {
    bool inside = false;
    Point previous = facet.corners.back();
    for (const Point corner : facet.corners) {
        if ((corner.y * unit > point.y) != (previous.y * unit > point.y)) {
            const Point edge = previous - corner;
            inside ^= point.x < corner.x * unit + (point.y - corner.y * unit) * edge.x / edge.y;
        }
        previous = corner;
    }
    return inside;
}

} // namespace

Point Placement::pixelAt(Point onTool) const {
    const Point along = alongAxis(*this);
    const Point across = acrossAxis(*this);
    return {(grip.x * unit + onTool.x * along.x + onTool.y * across.x) / unit,
            (grip.y * unit + onTool.x * along.y + onTool.y * across.y) / unit};
}

void Shape::draw(Image& canvas, const Placement& placement) const {
    Image tool(canvas.width(), canvas.height());
    forEachPoint(tool, [&](Point at) {
        const Point point = onTool(at, placement);
        for (const Facet& facet : facets)
            if (encloses(facet, point))
                tool.at(at.x, at.y) = facet.color;
    });
    canvas.draw(hasOutline ? outlined(tool, shades) : tool, {});
}

std::map<std::string, Shape> readShapes(const Sources& sources) {
    std::map<std::string, Shape> shapes;
    for (auto& [name, lines] : readScript(sources, "tools")) {
        Shape& shape = shapes[name];
        std::vector<Ramp> ramps;
        for (Words& line : lines) {
            if (line.accept("reach")) {
                shape.reach = line.number();
            } else if (line.accept("tip")) {
                shape.tips.push_back(line.point());
            } else if (line.accept("thin")) {
                shape.hasOutline = false;
            } else {
                ramps.push_back(sources.ramp(line.word()));
                Facet facet{ramps.back().at(line.number()), {line.point(), line.point()}};
                while (!line.atEnd())
                    facet.corners.push_back(line.point());
                if (const Point a = facet.corners[0], b = facet.corners[1]; facet.corners.size() == 2)
                    facet.corners = {a, {b.x, a.y}, b, {a.x, b.y}};
                shape.facets.push_back(std::move(facet));
            }
        }
        shape.shades = Shades(std::move(ramps));
    }
    return shapes;
}

void drawSmear(Image& canvas, const Placement& from, const Placement& to, int reach, const Ramp& ramp) {
    constexpr int steps = 240;
    constexpr int thickest = 6;
    for (int depth = thickest - 1; depth >= 0; --depth)
        for (int step = depth * steps / thickest; step <= steps; ++step) {
            const auto between = [&](int a, int b) { return a + (b - a) * step / steps; };
            const Point axis = alongAxis({{}, between(from.degrees, to.degrees)});
            const int x = between(from.grip.x * unit, to.grip.x * unit) + axis.x * (reach - depth);
            const int y = between(from.grip.y * unit, to.grip.y * unit) + axis.y * (reach - depth);
            // Two pixels tall, so that no pinholes open between the arcs.
            for (int row = 0; row <= (depth > 0 && depth < thickest - 1); ++row)
                canvas.blend(x / unit, y / unit + row, ramp[depth < thickest / 2 ? 5 : 4]);
        }
}

void drawThread(Image& canvas, Point from, Point to, int sag, Color color) {
    const Point span = to - from;
    const int steps = std::max({std::abs(span.x), std::abs(span.y) + 4 * std::abs(sag), 1});
    for (int step = 0; step <= steps; ++step) {
        const int fall = span.y * step * steps + 4 * sag * step * (steps - step);
        canvas.blend(from.x + divideRounded(span.x * step, steps), from.y + divideRounded(fall, steps * steps), color);
    }
}

} // namespace maeul::artgen
