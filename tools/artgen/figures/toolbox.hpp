#pragma once

#include "figure.hpp"
#include "item.hpp"
#include "shape.hpp"

namespace maeul::artgen {

constexpr int oversizeCell = 128;

/// Puts tools into a figure's hands.
class Toolbox {
public:
    explicit Toolbox(const Sources& sources);

    /// One column of a motion, in an oversize cell with the figure in its middle.
    Frame draw(const Item& tool, const std::string& motion, std::size_t column, const Figure& figure) const;

private:
    /// A line of `holds.txt`, which explains the fields.
    struct Hold {
        bool empty = false;
        bool upright = false;
        bool offHand = false;
        bool oneHanded = false;
        int degrees = 0;
        bool flipped = false;
        bool behind = false;
        int slide = 0;
        Point shift;
        std::string variant;
        std::optional<Placement> smearFrom;
        std::optional<Point> lineTo;
        int sag = 0;
        bool drawn = false;
        std::vector<std::pair<std::string, Point>> effects;
    };

    static Hold readHold(Words& line);
    void drawThreads(Frame& frame, const Shape& shape, const Hold& hold, const Placement& placement,
                     const Figure& figure) const;

    std::map<std::string, Shape> mShapes;
    std::map<std::string, std::vector<Hold>> mHolds;
    Sprites mSprites;
    Ramp mSmear;
    Color mThread;
};

} // namespace maeul::artgen
