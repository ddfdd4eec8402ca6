#pragma once

#include "paint.hpp"
#include "script.hpp"

namespace maeul::artgen {

/// Where a tool's grip is and which way it points: degrees anticlockwise from the right.
struct Placement {
    Point grip;
    int degrees = 0;
    /// Whether the working edge is on the anticlockwise side.
    bool flipped = false;

    /// The pixel under a point given along the tool and across it.
    Point pixelAt(Point onTool) const;
};

struct Facet {
    Color color;
    std::vector<Point> corners;
};

/// A tool as polygons, which stay clean at any angle where a turned bitmap would fray.
struct Shape {
    Shades shades{{}};
    std::vector<Facet> facets;
    /// Where a line or string is tied.
    std::vector<Point> tips;
    /// How far from the grip its smear passes.
    int reach = 0;
    bool hasOutline = true;

    void draw(Image& canvas, const Placement& placement) const;
};

std::map<std::string, Shape> readShapes(const Sources& sources);

/// A crescent along the path that a point at `reach` takes, thickest where it ends.
void drawSmear(Image& canvas, const Placement& from, const Placement& to, int reach, const Ramp& ramp);

/// A line one pixel wide whose middle hangs `sag` pixels low.
void drawThread(Image& canvas, Point from, Point to, int sag, Color color);

} // namespace maeul::artgen
