#include "canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace maeul::artgen::scenes {
namespace {

constexpr int mostColors = 128;

struct Swatch {
    Color color;
    int uses = 0;
    Color standIn{};
    int error = 1 << 20;
};

int keyOf(Color color) {
    return color.r << 16 | color.g << 8 | color.b;
}

int difference(Color a, Color b) {
    return 3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) + 2 * (a.b - b.b) * (a.b - b.b);
}

/// Veils multiply colours. Keeps, one by one, the colour that would be missed most.
void limitColors(Image& image) {
    std::map<int, Swatch> swatches;
    for (const Color color : image.pixels())
        ++swatches.try_emplace(keyOf(color), Swatch{color}).first->second.uses;

    // Capping the weight lets a few bright pixels compete with a whole wall.
    const auto loss = [](const auto& entry) { return entry.second.error * std::min(entry.second.uses + 2, 200); };
    for (int count = 0; count < mostColors; ++count) {
        const Color kept = std::ranges::max_element(swatches, {}, loss)->second.color;
        for (auto& [key, swatch] : swatches)
            if (const int error = difference(swatch.color, kept); error < swatch.error) {
                swatch.standIn = kept;
                swatch.error = error;
            }
    }
    for (Color& color : image.pixels())
        color = swatches.at(keyOf(color)).standIn;
}

} // namespace

Image Canvas::picture() const {
    Image image(stage.width, stage.height);
    for (int y = 0; y < stage.height; ++y)
        for (int x = 0; x < stage.width; ++x) {
            const Ink& ink = mInks[y * stage.width + x];
            if (!ink.ramp)
                throw std::runtime_error(fmt::format("nothing paints {},{}", x, y));
            image.at(x, y) = art::over(ink.veil, (*ink.ramp)[std::clamp(ink.shade, 0, int(ink.ramp->size()) - 1)]);
        }
    limitColors(image);
    return image;
}

} // namespace maeul::artgen::scenes
