#include "dress.hpp"

#include <algorithm>

namespace maeul::artgen {
namespace {

/// The leftmost and rightmost pixels of a row; the first is the greater when the row is clear.
std::pair<int, int> extentOf(const Image& image, int y) {
    std::pair extent{image.width(), -1};
    for (int x = 0; x < image.width(); ++x)
        if (covers(image, {x, y}))
            extent = {std::min(extent.first, x), x};
    return extent;
}

/// Stretches each row to the widest that the legs have been so far, as cloth hangs from a knee.
Image drapedOver(const Image& skirt, const Image& legs) {
    Image draped(cellSize, cellSize);
    int left = cellSize;
    int right = 0;
    for (int y = 0; y < cellSize; ++y) {
        const auto [first, last] = extentOf(skirt, y);
        if (first >= last)
            continue;
        const auto [legsLeft, legsRight] = extentOf(legs, y);
        left = std::min({left, first, legsLeft});
        right = std::max({right, last, legsRight});
        for (int x = left; x <= right; ++x) {
            const int inner = first + 1 + (x - left - 1) * (last - first - 1) / (right - left - 1);
            draped.at(x, y) = skirt.at(x == left ? first : x == right ? last : inner, y);
        }
    }
    return draped;
}

class Fitting {
public:
    Fitting(const Item& item, const Figure& figure, const Shades& shades, const Shades& zones)
        : mItem(item), mFigure(figure), mShades(shades), mZones(zones) {}

    Frame frame() const {
        Image worn(cellSize, cellSize);
        Image body(cellSize, cellSize);
        for (const Part& part : mFigure.parts()) {
            erase(worn, part.shape);
            if (part.kind == Part::Kind::Arm && part.depth != Depth::Behind)
                castShadow(worn, part.shape);
            worn.draw(mShades.lightened(covering(part), part.far ? -1 : 0), {});
            body.draw(part.shape, {});
        }
        worn.draw(onShoulders(), {});
        body.draw(worn, {});
        closeOutline(worn, body);
        if (const Sprite* ground = mFigure.find(mItem.id + ".ground"))
            worn.draw(ground->image, ground->at);
        return {worn, onTrunk(mItem.id, ".behind")};
    }

private:
    Image covering(const Part& part) const {
        switch (part.kind) {
        case Part::Kind::Arm: return woven(onLimb(part.shape, ".sleeve"));
        case Part::Kind::Leg: return onLimb(part.shape, ".leg");
        case Part::Kind::Trunk: return trunk();
        default: return onExtremity(part);
        }
    }

    /// A boot may be larger than the foot, but a hand keeps to its shape, which is open at the wrist.
    Image onExtremity(const Part& part) const {
        const Sprite* sprite = mFigure.find(mItem.id + "." + part.sprite);
        Image cell = sprite ? mFigure.attached(*sprite, part.joint) : Image();
        forEachPixel(cell, [&](Point at, Color& color) {
            if (part.kind == Part::Kind::Hand && !covers(part.shape, at))
                color = {};
        });
        return cell;
    }

    Image onTrunk(const std::string& id, const std::string& suffix = "") const {
        // What is worn on the back stays on its side of the figure when the chest turns.
        const Pose& pose = mFigure.pose();
        const Sprite* sprite = mFigure.find(id + "." + (suffix == ".behind" ? pose.view : pose.trunkView()) + suffix);
        return sprite ? mFigure.fitted(*sprite) : Image(cellSize, cellSize);
    }

    /// Covers the upper arms, but not a hand or forearm that is raised before it.
    Image onShoulders() const {
        Image mantle = onTrunk(mItem.id, ".over");
        for (const Part& part : mFigure.parts())
            if (part.depth != Depth::Behind)
                forEachPixel(part.shape, [&](Point at, Color color) {
                    if (part.kind == Part::Kind::Hand || mZones.find(color)->ramp >= lowerZone)
                        mantle.at(at.x, at.y) = {};
                });
        return mantle;
    }

    Image trunk() const {
        Image cloth = woven(onTrunk(mItem.cut));
        cloth.draw(onTrunk(mItem.id), {});
        if (!mItem.skirted)
            return cloth;
        Image legs(cellSize, cellSize);
        for (const Part& part : mFigure.parts())
            if (part.kind == Part::Kind::Leg)
                legs.draw(part.shape, {});
        return drapedOver(cloth, legs);
    }

    /// The swatch has one pixel for each zone of the limb: its colour in plain light.
    Image onLimb(const Image& limb, const std::string& suffix) const {
        Image cloth(cellSize, cellSize);
        const Sprite* swatch = mFigure.find(mItem.id + suffix);
        if (!swatch)
            return cloth;
        const auto isBare = [&](Point at) {
            return covers(limb, at) && !covers(swatch->image, {mZones.find(limb.at(at.x, at.y))->ramp, 0});
        };
        forEachPixel(limb, [&](Point at, Color color) {
            if (isBare(at))
                return;
            const Shade zone = *mZones.find(color);
            const Color dye = swatch->image.at(zone.ramp, 0);
            const bool isHem = std::ranges::any_of(fourSides, [&](Point side) { return isBare(at + side); });
            cloth.at(at.x, at.y) = zone.step <= seamStep ? mShades.atStep(dye, zone.step)
                                                         : mShades.lightened(dye, zone.step - baseStep - isHem);
        });
        return cloth;
    }

    /// Repeats the item's pattern over cloth of its first colour, keeping the folds.
    Image woven(Image cloth) const {
        const Sprite* weave = mFigure.find(mItem.id + ".weave");
        if (!weave)
            return cloth;
        forEachPixel(cloth, [&](Point at, Color& color) {
            const auto shade = mShades.find(color);
            if (!shade || shade->ramp != 0 || shade->step <= seamStep)
                return;
            const Point thread = at - mFigure.pose().neck() + Point{cellSize, cellSize};
            const Color dye = weave->image.at(thread.x % weave->image.width(), thread.y % weave->image.height());
            color = mShades.lightened(dye, shade->step - baseStep);
        });
        return cloth;
    }

    void castShadow(Image& worn, const Image& arm) const {
        forEachPixel(worn, [&](Point at, Color& color) {
            if (covers(arm, at - Point{0, 1}))
                color = mShades.lightened(color, -1);
        });
    }

    /// Trunks are drawn open where limbs join them, and a pose may uncover those places.
    void closeOutline(Image& worn, const Image& silhouette) const {
        forEachPixel(worn, [&](Point at, Color& color) {
            if (isOnEdge(silhouette, at))
                color = mShades.atStep(color, outlineStep);
        });
    }

    const Item& mItem;
    const Figure& mFigure;
    const Shades& mShades;
    const Shades& mZones;
};

} // namespace

Frame drawGarment(const Item& item, const Figure& figure, const Shades& shades, const Shades& zones) {
    return Fitting(item, figure, shades, zones).frame();
}

Frame drawHeadwear(const Item& item, const Figure& figure, const Sprites& sprites) {
    const auto moved = [&](const std::string& suffix) {
        const auto found = sprites.find(item.id + "." + figure.pose().view + suffix);
        return found == sprites.end() ? Image(cellSize, cellSize) : placed(found->second, figure.pose().neck());
    };
    Frame frame{moved(""), moved(".behind")};
    for (const Part& part : figure.parts())
        if (part.depth == Depth::Over)
            erase(frame.front, part.shape);
    return frame;
}

} // namespace maeul::artgen
