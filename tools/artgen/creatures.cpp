#include "artwork.hpp"

#include <fmt/core.h>

#include <array>
#include <sstream>
#include <stdexcept>

namespace maeul::artgen {
namespace {

using Parts = std::map<std::string, Sprite>;

constexpr int frameSize = 64;
constexpr std::array<std::string_view, 4> poseNames{"idle", "breathe", "hit", "attack"};
constexpr Color hitFlash{255, 248, 236, 136};
constexpr int brightestOutline = 140; // the sum of red, green and blue

/// The line of a `.poses` file that begins with the pose's name, positioned after that name.
std::istringstream lineOf(std::string_view pose, const std::string& creature, const std::string& poses) {
    std::istringstream lines(poses);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        if (std::string name; words >> name && name == pose)
            return words;
    }
    throw std::runtime_error(fmt::format("{}.poses: the pose '{}' is missing", creature, pose));
}

/// Stacks parts from back to front. Each word is `part`, or `part@x,y` to move it from where it was drawn.
Image assemble(std::istringstream words, const std::string& creature, const Parts& parts) {
    Image frame(frameSize, frameSize);
    for (std::string word; words >> word;) {
        std::istringstream fields(word);
        std::string name;
        std::getline(fields, name, '@');
        const auto part = parts.find(fmt::format("{}/{}", creature, name));
        Point shift{};
        char comma = 0;
        if (part == parts.end() || (!fields.eof() && !(fields >> shift.x >> comma >> shift.y)))
            throw std::runtime_error(fmt::format("{}.poses: '{}' is not 'part' or 'part@x,y'", creature, word));
        const auto& [at, image] = part->second;
        frame.draw(image, {at.x + shift.x, at.y + shift.y});
    }
    return frame;
}

/// Spares the ground shadow, and the outlines too: with pale ones the creature seems to fade away.
void flash(Image& frame) {
    for (Color& pixel : frame.pixels())
        if (pixel.a == 255 && pixel.r + pixel.g + pixel.b > brightestOutline)
            pixel = art::over(hitFlash, pixel);
}

} // namespace

Artwork drawCreatures(const Sources& sources) {
    const Parts parts = sources.sprites("creatures");
    Artwork artwork;
    for (const auto& [creature, poses] : sources.texts("creatures", ".poses")) {
        Image strip(frameSize * int(poseNames.size()), frameSize);
        int left = 0;
        for (const std::string_view pose : poseNames) {
            Image frame = assemble(lineOf(pose, creature, poses), creature, parts);
            if (pose == "hit")
                flash(frame);
            strip.draw(frame, {left, 0});
            left += frameSize;
        }
        artwork.pictures["creatures/" + creature + ".png"] = std::move(strip);
    }
    return artwork;
}

} // namespace maeul::artgen
