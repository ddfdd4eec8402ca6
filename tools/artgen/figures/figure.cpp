#include "figure.hpp"

#include <algorithm>

namespace maeul::artgen {
namespace {

constexpr int middle = cellSize / 2;
constexpr int shoulderRow = 38;
constexpr int waistRow = 47;
constexpr int hipRow = 49;
/// The same for every build, so that one sheet of hair fits around all of their raised arms.
constexpr int profileArmThickness = 4;
constexpr int wristThickness = 3;
constexpr int armSwell = 1;
constexpr int armCuff = 5;
constexpr int legCuff = 1;

/// Lit from the left, so what was drawn for that side loses its highlights on the other.
Image turnedToShade(const Image& limb, const Shades& zones) {
    Image turned = limb.mirrored();
    forEachPixel(turned, [&](Point at, Color& color) {
        const int step = zones.find(color)->step;
        if (step > baseStep)
            color = zones.lightened(color, covers(turned, at + Point{2, 0}) ? -1 : -2);
        else if (step == baseStep - 1)
            color = zones.lightened(color, 1);
    });
    return turned;
}

/// An arm that is outlined all round looks glued on: over the trunk it has a seam, and at the shoulder nothing.
void joinToTrunk(Image& arm, const Image& trunk, int shoulderY, const Shades& zones) {
    forEachPixel(arm, [&](Point at, Color& color) {
        const Shade shade = *zones.find(color);
        if (shade.step == outlineStep && covers(trunk, at))
            color = zones.atStep(color, shade.ramp == shoulderZone && at.y < shoulderY ? baseStep - 1 : seamStep);
    });
}

/// Takes away the hand's outline where the arm enters it, which would look like a bracelet.
void openWrist(Image& hand, const Image& arm, const Shades& zones) {
    const Image whole = hand;
    forEachPixel(hand, [&](Point at, Color& color) {
        const auto shade = zones.find(arm.at(at.x, at.y));
        if (shade && shade->ramp >= lowerZone && shade->step > seamStep && isOnEdge(whole, at))
            color = {};
    });
}

} // namespace

std::vector<Build> readBuilds(const Sources& sources) {
    std::vector<Build> builds;
    for (auto& [name, lines] : readScript(sources, "builds")) {
        Words& line = lines.front();
        builds.push_back({name, line.number(), line.number(), line.number(), line.number(), line.number()});
    }
    return builds;
}

Figure::Figure(Pose pose, Build build, const Sprites& sprites, const Shades& zones)
    : mPose(std::move(pose)), mBuild(std::move(build)), mSprites(&sprites) {
    const Image trunk = fitted(named(sprites, "body." + mPose.trunkView()));
    const auto addArms = [&](Depth depth) {
        if (mPose.offArm.depth == depth)
            addArm(mPose.offArm, false, trunk, zones);
        if (mPose.mainArm.depth == depth)
            addArm(mPose.mainArm, true, trunk, zones);
    };
    addArms(Depth::Behind);
    addLeg(mPose.offLeg, false, zones);
    addLeg(mPose.mainLeg, true, zones);
    mParts.push_back({Part::Kind::Trunk, trunk});
    addArms(Depth::Front);
    addArms(Depth::Over);
}

const Sprite* Figure::find(const std::string& name) const {
    for (const std::string& candidate : {name + "." + mBuild.name, name})
        if (const auto found = mSprites->find(candidate); found != mSprites->end())
            return &found->second;
    return nullptr;
}

Image Figure::fitted(const Sprite& sprite) const {
    const Sprite* darts = find(mPose.showsChest()  ? "darts.turned"
                               : mPose.inProfile() ? "darts.profile"
                                                   : "darts.front");
    const auto isTakenOut = [&](Point at) { return darts && covers(darts->image, at - darts->at); };
    Image cell(cellSize, cellSize);
    forEachPixel(sprite.image, [&](Point inSprite, Color color) {
        const Point at = sprite.at + inSprite;
        if (isTakenOut(at))
            return;
        // Turning narrows only the far side, which would leave the trunk behind the legs.
        int shift = mPose.hips.x + (mPose.showsChest() ? 1 : 0);
        for (int x = std::min(at.x, middle); x < std::max(at.x, middle); ++x)
            if (isTakenOut({x, at.y}))
                shift += at.x < middle ? 1 : -1;
        constexpr int back = waistRow - shoulderRow;
        shift += divideRounded(mPose.lean * std::clamp(waistRow - at.y, 0, back), back);
        cell.blend(at.x + shift, at.y + mPose.hips.y, color);
    });
    return cell;
}

Image Figure::attached(const Sprite& sprite, Point joint) const {
    if (mPose.inProfile() || joint.x <= middle)
        return placed(sprite, joint);
    return placed(sprite, {cellSize - joint.x, joint.y}).mirrored();
}

Point Figure::inset(Point joint, int pixels) const {
    return mPose.inProfile() ? joint : joint + Point{joint.x < middle ? pixels : -pixels, 0};
}

Point Figure::handOf(const ArmPose& arm) const {
    return arm.drawing.empty() ? arm.hand : inset(arm.hand, mBuild.shoulderInset);
}

void Figure::addArm(const ArmPose& arm, bool isMain, const Image& trunk, const Shades& zones) {
    const int reach = mPose.inProfile() ? 2 - mPose.twist : 9;
    const Point shoulder =
        inset({onLeft(isMain) ? middle - reach : middle + reach, shoulderRow}, mBuild.shoulderInset) + mPose.neck();
    Image shape(cellSize, cellSize);
    if (arm.drawing.empty()) {
        const int thickness = mPose.inProfile() ? profileArmThickness : mBuild.armThickness;
        const Point elbow = inset(arm.elbow, mBuild.shoulderInset);
        const Bones bones{
            {{shoulder, thickness + 1, armSwell}, {elbow, thickness - 1, armSwell}, {arm.hand, wristThickness}}};
        shape = drawLimb(bones, armCuff, zones);
        if (arm.depth != Depth::Behind)
            joinToTrunk(shape, trunk, shoulder.y, zones);
    } else {
        const Sprite* own = find("arm." + arm.drawing);
        const Image drawing = placed(own ? *own : named(*mSprites, "arm." + arm.drawing));
        shape.draw(mPose.inProfile() || onLeft(isMain) ? drawing : turnedToShade(drawing, zones), mPose.neck());
    }
    mParts.push_back({Part::Kind::Arm, shape, arm.depth, mPose.inProfile() && !isMain});
    addExtremity(Part::Kind::Hand, arm.open ? "hand.open" : "hand." + mPose.view, handOf(arm));
    openWrist(mParts.back().shape, shape, zones);
}

void Figure::addLeg(const LegPose& leg, bool isMain, const Shades& zones) {
    const int reach = mPose.inProfile() ? 1 : 1 + (mBuild.thighThickness + 1) / 2;
    const Point hip = Point{onLeft(isMain) ? middle - reach : middle + reach, hipRow} + mPose.hips;
    const Point ankle = inset(leg.ankle, mBuild.footInset);
    const Bones bones{{{hip, mBuild.thighThickness},
                       {inset(leg.knee, mBuild.footInset), mBuild.shinThickness},
                       {ankle, mBuild.shinThickness}}};
    mParts.push_back({Part::Kind::Leg, drawLimb(bones, legCuff, zones), Depth::Behind, mPose.inProfile() && !isMain});
    addExtremity(Part::Kind::Foot, "foot." + leg.foot, ankle);
}

/// Ends the limb that was added last.
void Figure::addExtremity(Part::Kind kind, const std::string& sprite, Point joint) {
    const Image shape = attached(named(*mSprites, "body." + sprite), joint);
    mParts.push_back({kind, shape, mParts.back().depth, mParts.back().far, sprite, joint});
}

} // namespace maeul::artgen
