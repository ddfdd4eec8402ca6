#pragma once

#include "canvas.hpp"
#include "mask.hpp"

namespace maeul::artgen::scenes {

/// Where a part stands in the scene; a scene's own lines have the default.
struct Placement {
    Point origin;
    int percent = 100;
    bool flipped = false;
    std::map<const Ramp*, const Ramp*> swaps;

    const Ramp* swapped(const Ramp* ramp) const { return swaps.contains(ramp) ? swaps.at(ramp) : ramp; }
};

/// One line of a scene, in stage coordinates. docs/scenes.md gives the format.
struct Stroke {
    std::string brush;
    /// The name of a ramp, prop or part.
    std::string subject;
    const Ramp* ramp = nullptr;
    int firstShade = 0;
    int lastShade = 5;

    std::vector<Mask> shapes;
    /// The points after `at`.
    std::vector<Point> spots;

    Point size{8, 8};
    int count = 0;
    int amount = 30;
    bool outlined = false;
    /// If set, only pixels of this ramp are touched.
    const Ramp* onto = nullptr;
    /// What a prop or part inherits.
    Placement placement;
    Seed seed = 0;

    /// The shade for a level from 0 (the first shade) to 255 (the last).
    int shade(int level) const;
    /// The shapes, for a brush that needs an area. Throws if the stroke has only spots.
    const std::vector<Mask>& areas() const;
    /// Where to put things, from back to front: the spots, `count` places in each shape, or enough to fill it.
    std::vector<Point> sites() const;

    bool reaches(Canvas& canvas, Point place) const;
    void paint(Canvas& canvas, Point place, int level) const;
    /// Paints a shape with a level for each place, inside an outline if the stroke asks for one.
    void fill(Canvas& canvas, const Mask& shape, const std::function<int(Point)>& levelAt) const;
};

/// Throws `std::runtime_error` at a mistake.
Stroke parseStroke(const std::string& line, const Placement& placement, const Sources& sources);

/// The ramp that scenes call `name`.
const Ramp* sceneRamp(const std::string& name, const Sources& sources);

} // namespace maeul::artgen::scenes
