#pragma once

#include "script.hpp"

namespace maeul::artgen {

/// Where an arm is: behind the trunk, in front of it, or in front of the head and hair too.
enum class Depth { Behind, Front, Over };

/// Joints lie on the corners between pixels of a 64 cell.
struct ArmPose {
    /// The sprite that shows this arm. Without one, the arm is a tube through the elbow.
    std::string drawing;
    Point elbow;
    Point hand;
    Depth depth = Depth::Front;
    bool open = false;
};

struct LegPose {
    Point knee;
    Point ankle;
    std::string foot;
};

/// One frame. The main side holds the tool: it is the near side in profile.
struct Pose {
    std::string view;
    Point hips;
    int lean = 0;
    /// In profile, how far the main shoulder comes forward while the other goes back.
    int twist = 0;
    ArmPose mainArm;
    ArmPose offArm;
    LegPose mainLeg;
    LegPose offLeg;

    bool inProfile() const { return view == "right"; }
    /// With the near shoulder this far back, a figure in profile shows three quarters of its chest.
    bool showsChest() const { return twist <= -3; }
    std::string trunkView() const { return showsChest() ? "down" : view; }
    /// How far the shoulders and head are from their place at rest.
    Point neck() const { return hips + Point{lean, 0}; }
};

/// The frames of each `<animation>.<view>`.
using Poses = std::map<std::string, std::vector<Pose>>;

Poses readPoses(const Sources& sources);

} // namespace maeul::artgen
