#include <maeul/art/vignette_player.hpp>

#include <maeul/art/gif.hpp>
#include <maeul/art/pictures.hpp>
#include <maeul/base/words.hpp>

namespace maeul::art {

static Image emptyStage() {
    constexpr int horizon = 88;
    Image image(stage::width, stage::height, {214, 226, 230, 255});
    image.draw(Image(stage::width, stage::height - horizon, {178, 190, 170, 255}), {0, horizon});
    return image;
}

Result<VignettePlayer> VignettePlayer::open(const Pack& pack, const Files& files, const VignetteChoice& choice) {
    const Role* role = pack.roles.get(choice.role);
    if (!role)
        return Failure("the role is unknown; maeul check says why");
    if (!role->vignette)
        return Failure(concat("the role ", inQuotes(role->id), " has no \"vignette\" in ", pack.settings.paths.roles));
    auto script = vignetteScript(pack, choice);
    if (!script)
        return Failure(concat("no sheet has the animation ", inQuotes(role->vignette->animation),
                              " for this villager; run maeul bake"));

    VignettePlayer player;
    for (const auto& [path, image] :
         {std::pair(&script->background, &player.mBackground), std::pair(&script->actor, &player.mActor),
          std::pair(&script->creature, &player.mCreature)}) {
        auto picture = path->empty() ? Image() : readPicture(files, *path);
        if (!picture)
            return Failure(picture.error());
        *image = std::move(*picture);
    }
    if (script->background.empty())
        player.mBackground = emptyStage();
    if (player.mBackground.bounds() != Rect{0, 0, stage::width, stage::height})
        return Failure(concat(script->background, ": a background must be ", stage::width, 'x', stage::height));
    if (!player.mActor.bounds().contains(frameRect(script->strip, Facing::Right, script->strip.frames - 1)))
        return Failure(concat(script->actor, ": the picture is too small for the animation; run maeul bake"));
    player.setIcon(files, script->icon);
    player.mScript = std::move(*script);
    return player;
}

VignetteMoment VignettePlayer::momentAt(std::int64_t ms, int zoom) const {
    return momentAt(ms, zoom, timeline().timeInCycle(ms) - timeline().cueMs());
}

VignetteMoment VignettePlayer::momentAt(std::int64_t ms, int zoom, std::optional<std::int64_t> popAgeMs) const {
    return vignetteAt(mScript, ms, zoom, popAgeMs);
}

void VignettePlayer::setIcon(const Files& files, const std::string& path) {
    if (path == mScript.icon)
        return;
    mScript.icon = path;
    // The work can be watched without its icon, whose absence the checks report.
    mIcon = path.empty() ? Image() : readPicture(files, path).value_or(Image());
}

Image VignettePlayer::frame(const VignetteMoment& moment, int zoom) const {
    Image frame = mBackground.enlarged(zoom);
    frame.drawScaled(mCreature, moment.creature.from, moment.creature.to);
    frame.drawScaled(mActor, moment.actor.from, moment.actor.to);
    frame.drawScaled(mIcon, mIcon.bounds(), moment.icon, std::uint8_t(moment.iconOpacity));
    return frame;
}

std::string VignettePlayer::gif(int zoom) const {
    // A GIF counts in hundredths of a second, and browsers slow down any frame shorter than two.
    constexpr int unitMs = 10;
    constexpr int shortest = 2;
    const int length = timeline().cycleMs() / unitMs;
    std::vector<int> starts{0};
    for (int tick = shortest; tick + shortest <= length; tick += shortest)
        if (momentAt(tick * unitMs, zoom) != momentAt(starts.back() * unitMs, zoom))
            starts.push_back(tick);
    std::vector<int> durations(starts.size());
    for (std::size_t i = 0; i < starts.size(); ++i)
        durations[i] = (i + 1 < starts.size() ? starts[i + 1] : length) - starts[i];
    return encodeGif(durations, [&](std::size_t i) { return frame(starts[i] * unitMs, zoom); });
}

} // namespace maeul::art
