#include "toolbox.hpp"

#include <algorithm>

namespace maeul::artgen {
namespace {

constexpr Point figureCorner{(oversizeCell - cellSize) / 2, (oversizeCell - cellSize) / 2};
constexpr int chinRow = 35;

/// What shows through a tool that is in front of the figure: the hands on it, and in profile the near arm.
Image gripOf(const Figure& figure, bool oneHanded) {
    Image grip(cellSize, cellSize);
    for (const Part& part : figure.parts()) {
        const bool holds = part.kind == Part::Kind::Hand && !(oneHanded && part.far);
        const bool isNearArm = part.kind == Part::Kind::Arm && figure.pose().inProfile() && !part.far;
        if (holds || isNearArm)
            grip.draw(part.shape, {});
        else
            erase(grip, part.shape);
    }
    return grip;
}

/// A narrow build's hand is nearer the face, so its haft leans out to keep the tool's head off the cheek.
void drawUpright(Image& canvas, const Sprite& tool, Point hand, const Build& build, bool flipped) {
    constexpr int haft = 9;
    forEachPixel(tool.image, [&](Point inSprite, Color color) {
        const Point at = tool.at + inSprite;
        const int x = at.x - divideRounded(build.shoulderInset * std::clamp(-at.y, 0, haft), haft);
        canvas.blend(hand.x + (flipped ? -x - 1 : x), hand.y + at.y, color);
    });
}

} // namespace

Toolbox::Toolbox(const Sources& sources)
    : mShapes(readShapes(sources)),
      mSprites(sources.sprites("figures")),
      mSmear(sources.ramp("cloth.sky")),
      mThread(sources.ramp("cloth.white")[baseStep]) {
    for (auto& [heading, lines] : readScript(sources, "holds"))
        for (Words& line : lines)
            mHolds[heading].push_back(readHold(line));
}

Toolbox::Hold Toolbox::readHold(Words& line) {
    Hold hold;
    hold.empty = line.accept("none");
    hold.upright = line.accept("upright");
    if (!hold.empty && !hold.upright)
        hold.degrees = line.number();
    while (!line.atEnd()) {
        if (line.accept("off")) {
            hold.offHand = true;
        } else if (line.accept("alone")) {
            hold.oneHanded = true;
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
    Image& canvas = hold.behind ? frame.behind : frame.front;
    const Point hand = (hold.offHand ? figure.offHand() : figure.mainHand()) + hold.shift + figureCorner;
    if (hold.upright) {
        drawUpright(canvas, named(mSprites, tool.id + ".upright"), hand, figure.build(), hold.flipped);
    } else if (!hold.empty) {
        const Shape& shape = named(mShapes, tool.id + hold.variant);
        Placement placement{hand, hold.degrees, hold.flipped};
        placement.grip = placement.pixelAt({hold.slide, 0});
        if (hold.smearFrom)
            drawSmear(frame.behind, *hold.smearFrom, placement, shape.reach, mSmear);
        drawThreads(frame, shape, hold, placement, figure);
        shape.draw(canvas, placement);
    }
    for (const auto& [name, at] : hold.effects) {
        const Sprite& effect = named(mSprites, name);
        canvas.draw(effect.image, effect.at + at);
    }
    erase(frame.front, gripOf(figure, hold.oneHanded), figureCorner);
    return frame;
}

/// One tip takes a fishing line, two a bowstring. Above the chin they pass behind the figure, clear of its eyes.
void Toolbox::drawThreads(Frame& frame, const Shape& shape, const Hold& hold, const Placement& placement,
                          const Figure& figure) const {
    for (const Point tip : shape.tips) {
        const Point from = placement.pixelAt(tip);
        const Point slack = hold.lineTo.value_or(placement.pixelAt(shape.tips.front()));
        const Point to = hold.drawn ? figure.mainHand() + figureCorner : slack;
        const bool behind = hold.behind || from.y < figureCorner.y + chinRow;
        drawThread(behind ? frame.behind : frame.front, from, to, hold.sag, mThread);
    }
}

} // namespace maeul::artgen
