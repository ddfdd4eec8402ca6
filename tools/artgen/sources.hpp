#pragma once

#include <maeul/art/image.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace maeul::artgen {

using art::Color;
using art::Image;

/// The shades of one colour, from the outline to the highlight.
using Ramp = std::vector<Color>;

/// A picture drawn as text, and where its top left corner belongs.
struct Sprite {
    Point at;
    Image image;
};

/// The readable sources under `sprites/source`; docs/art.md gives their formats.
/// A mistake in them throws `std::runtime_error`, naming the file and line.
class Sources {
public:
    explicit Sources(std::filesystem::path folder);

    /// By `material.name`.
    const std::map<std::string, Ramp>& ramps() const { return mRamps; }
    const Ramp& ramp(const std::string& name) const;

    /// The sprites of every `.pix` file in a subfolder, by name.
    std::map<std::string, Sprite> sprites(const std::string& subfolder) const;

    /// The text of every file in a subfolder that has the extension, by the file's stem.
    std::map<std::string, std::string> texts(const std::string& subfolder, const std::string& extension) const;

private:
    std::filesystem::path mFolder;
    std::map<std::string, Ramp> mRamps;
};

} // namespace maeul::artgen
