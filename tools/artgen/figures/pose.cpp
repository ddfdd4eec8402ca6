#include "pose.hpp"

namespace maeul::artgen {
namespace {

Depth readDepth(Words& line) {
    if (line.accept("behind"))
        return Depth::Behind;
    if (line.accept("front"))
        return Depth::Front;
    if (line.accept("over"))
        return Depth::Over;
    throw line.mistake("expected behind, front or over");
}

ArmPose readArm(Words& line) {
    ArmPose arm;
    if (line.atPoint())
        arm.elbow = line.point();
    else
        arm.drawing = line.word();
    arm.hand = line.point();
    arm.depth = readDepth(line);
    arm.open = line.accept("open");
    return arm;
}

LegPose readLeg(Words& line) {
    return {line.point(), line.point(), line.word()};
}

} // namespace

Poses readPoses(const Sources& sources) {
    Poses poses;
    for (auto& [heading, lines] : readScript(sources, "poses")) {
        const std::string view = heading.substr(heading.find('.') + 1);
        for (Words& line : lines)
            poses[heading].push_back({view, line.point(), line.number(), line.accept("twist") ? line.number() : 0,
                                      readArm(line), readArm(line), readLeg(line), readLeg(line)});
    }
    return poses;
}

} // namespace maeul::artgen
