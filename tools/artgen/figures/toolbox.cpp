#include "toolbox.hpp"

#include <algorithm>

namespace maeul::artgen {
namespace {

constexpr Point figureCorner{(oversizeCell - cellSize) / 2, (oversizeCell - cellSize) / 2};

/// What shows through a tool that is in front of the figure: the fists, and in profile the near arm.
Image gripOf(const Figure& figure) {
    Image grip(cellSize, cellSize);
    for (const Part& part : figure.parts())
        if (part.kind == Part::Kind::Fist || (part.kind == Part::Kind::Arm && figure.pose().inProfile() && !part.far))
            grip.draw(part.shape, {});
        else
            erase(grip, part.shape);
    return grip;
}

} // namespace

Toolbox::Toolbox(const Sources& sources)
    : mShapes(readShapes(sources)), mSprites(sources.sprites("figures")), mSmear(sources.ramp("cloth.sky")),
      mThread(sources.ramp("cloth.white")[baseStep]) {
    for (auto& [heading, lines] : readScript(sources, "holds"))
        for (Words& line : lines)
            mHolds[heading].push_back(readHold(line));
}

Toolbox::Hold Toolbox::readHold(Words& line) {
    Hold hold;
    hold.empty = line.accept("none");
    if (!hold.empty)
        hold.degrees = line.number();
    while (!line.atEnd()) {
        if (line.accept("off")) {
            hold.offHand = true;
        } else if (line.accept("flip")) {
            hold.flipped = true;
        } else if (line.accept("behind")) {
            hold.behind = true;
        } else if (line.accept("drawn")) {
            hold.drawn = true;
        } else if (line.accept("slide")) {
            hold.slide = line.number();
        } else if (line.accept("shift")) {
            hold.shift = line.point();
        } else if (line.accept("as")) {
            hold.variant = "." + line.word();
        } else if (line.accept("smear")) {
            hold.smearFrom = Placement{line.point() + figureCorner, line.number()};
        } else if (line.accept("line")) {
            hold.lineTo = line.point() + figureCorner;
            hold.sag = line.number();
        } else if (line.accept("with")) {
            const std::string name = line.word();
            hold.effects.emplace_back("effect." + name, line.point() + figureCorner);
        } else {
            throw line.mistake("unknown word '" + line.word() + "'");
        }
    }
    return hold;
}

Frame Toolbox::draw(const Item& tool, const std::string& motion, std::size_t column, const Figure& figure) const {
    const std::vector<Hold>& holds = named(mHolds, motion + "." + figure.pose().view);
    const Hold& hold = holds[std::min(column, holds.size() - 1)];
    Frame frame{Image(oversizeCell, oversizeCell), Image(oversizeCell, oversizeCell)};
    if (hold.empty)
        return frame;

    const Shape& shape = named(mShapes, tool.id + hold.variant);
    const Point hand = hold.offHand ? figure.offHand() : figure.mainHand();
    Placement placement{hand + hold.shift + figureCorner, hold.degrees, hold.flipped};
    placement.grip = placement.pixelAt({hold.slide, 0});
    if (hold.smearFrom)
        drawSmear(frame.behind, *hold.smearFrom, placement, shape.reach, mSmear);

    Image& canvas = hold.behind ? frame.behind : frame.front;
    drawThreads(canvas, shape, hold, placement, figure);
    shape.draw(canvas, placement);
    for (const auto& [name, at] : hold.effects) {
        const Sprite& effect = named(mSprites, name);
        canvas.draw(effect.image, effect.at + at);
    }
    erase(frame.front, gripOf(figure), figureCorner);
    return frame;
}

/// One tip takes a fishing line, two a bowstring.
void Toolbox::drawThreads(Image& canvas, const Shape& shape, const Hold& hold, const Placement& placement,
                          const Figure& figure) const {
    for (const Point tip : shape.tips) {
        const Point slack = hold.lineTo.value_or(placement.pixelAt(shape.tips.front()));
        drawThread(canvas, placement.pixelAt(tip), hold.drawn ? figure.mainHand() + figureCorner : slack, hold.sag,
                   mThread);
    }
}

} // namespace maeul::artgen
