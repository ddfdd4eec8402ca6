#pragma once

#include "limb.hpp"
#include "pose.hpp"

namespace maeul::artgen {

using Sprites = std::map<std::string, Sprite>;

/// How a body type differs from the male one, for which poses and garments are drawn.
struct Build {
    std::string name;
    /// How much nearer to the middle shoulders and feet are, seen from the front.
    int shoulderInset = 0;
    int footInset = 0;
    int armThickness = 0;
    int thighThickness = 0;
    int shinThickness = 0;
};

std::vector<Build> readBuilds(const Sources& sources);

struct Part {
    enum class Kind { Arm, Hand, Leg, Foot, Trunk };

    Kind kind = Kind::Trunk;
    Image shape;
    Depth depth = Depth::Behind;
    /// On the far side in profile, and so one step darker.
    bool far = false;
    /// A hand or foot is a sprite `<item>.<sprite>`, which belongs at the joint.
    std::string sprite = {};
    Point joint = {};
};

/// A bare body in one pose, as parts that garments cover.
class Figure {
public:
    Figure(Pose pose, Build build, const Sprites& sprites, const Shades& zones);

    const Pose& pose() const { return mPose; }
    const Build& build() const { return mBuild; }
    /// From back to front.
    const std::vector<Part>& parts() const { return mParts; }
    Point mainHand() const { return handOf(mPose.mainArm); }
    Point offHand() const { return handOf(mPose.offArm); }

    /// The sprite `<name>.<build>`, or else `<name>`, or else nothing.
    const Sprite* find(const std::string& name) const;
    /// A sprite drawn on the male trunk at rest, taken in to this build and leaning with this pose.
    Image fitted(const Sprite& sprite) const;
    /// A hand or foot at its joint. They are drawn for the left of the picture.
    Image attached(const Sprite& sprite, Point joint) const;

private:
    Point inset(Point joint, int pixels) const;
    Point handOf(const ArmPose& arm) const;
    void addArm(const ArmPose& arm, bool isMain, const Image& trunk, const Shades& zones);
    void addLeg(const LegPose& leg, bool isMain, const Shades& zones);
    void addExtremity(Part::Kind kind, const std::string& sprite, Point joint);
    bool onLeft(bool isMain) const { return isMain != (mPose.view == "up"); }

    Pose mPose;
    Build mBuild;
    const Sprites* mSprites;
    std::vector<Part> mParts;
};

} // namespace maeul::artgen
