#pragma once

#include <maeul/art/image.hpp>
#include <maeul/art/result.hpp>
#include <maeul/base/files.hpp>
#include <maeul/display/vignette.hpp>

namespace maeul::art {

/// Draws the frames of one vignette. Unless it is given a pop's age it is a preview, which supposes that every blow
/// yields something and pops the output icon on each sound cue.
class VignettePlayer {
public:
    static constexpr int maxZoom = 16;

    static Result<VignettePlayer> open(const Pack& pack, const Files& files, const VignetteChoice& choice);

    const VignetteScript& script() const { return mScript; }
    const Timeline& timeline() const { return mScript.timeline; }
    /// Two frames are the same if their moments are.
    VignetteMoment momentAt(std::int64_t ms, int zoom) const;
    /// In a game: `popAgeMs` is the time since the villager's amount last grew, if it has.
    VignetteMoment momentAt(std::int64_t ms, int zoom, std::optional<std::int64_t> popAgeMs) const;
    /// Pops this picture of the pack in place of the usual output.
    void setIcon(const Files& files, const std::string& path);

    Image frame(std::int64_t ms, int zoom) const { return frame(momentAt(ms, zoom), zoom); }
    Image frame(const VignetteMoment& moment, int zoom) const;
    std::string gif(int zoom) const;

private:
    VignetteScript mScript;
    Image mBackground;
    Image mActor;
    Image mCreature;
    Image mIcon;
};

} // namespace maeul::art
