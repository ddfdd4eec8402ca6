#pragma once

#include <maeul/art/image.hpp>
#include <maeul/art/result.hpp>
#include <maeul/base/files.hpp>
#include <maeul/display/vignette.hpp>

namespace maeul::art {

/// Draws the frames of one vignette. As a preview it supposes that every blow yields something,
/// so the output icon pops on each sound cue.
class VignettePlayer {
public:
    static constexpr int maxZoom = 16;

    static Result<VignettePlayer> open(const Pack& pack, const Files& files, const VignetteChoice& choice);

    const Timeline& timeline() const { return mScript.timeline; }
    /// Two frames are the same if their moments are.
    VignetteMoment momentAt(std::int64_t ms, int zoom) const;

    Image frame(std::int64_t ms, int zoom) const;
    std::string gif(int zoom) const;

private:
    VignetteScript mScript;
    Image mBackground;
    Image mActor;
    Image mCreature;
    Image mIcon;
};

} // namespace maeul::art
