#include "paint.hpp"

#include <algorithm>

namespace maeul::artgen {

std::optional<Shade> Shades::find(Color color) const {
    for (std::size_t ramp = 0; ramp < mRamps.size(); ++ramp)
        if (const auto found = std::ranges::find(mRamps[ramp], color); found != mRamps[ramp].end())
            return Shade{int(ramp), int(found - mRamps[ramp].begin())};
    return std::nullopt;
}

Color Shades::atStep(Color color, int step) const {
    const auto shade = find(color);
    return shade ? mRamps[shade->ramp][step] : color;
}

Color Shades::lightened(Color color, int steps) const {
    const auto shade = find(color);
    if (!shade || shade->step == outlineStep)
        return color;
    const Ramp& ramp = mRamps[shade->ramp];
    return ramp[std::clamp(shade->step + steps, seamStep, int(ramp.size()) - 1)];
}

Image Shades::lightened(Image image, int steps) const {
    forEachPixel(image, [&](Point, Color& pixel) { pixel = lightened(pixel, steps); });
    return image;
}

bool isOnEdge(const Image& image, Point at) {
    return std::ranges::any_of(fourSides, [&](Point side) { return !covers(image, at + side); });
}

bool isBlank(const Image& image) {
    return std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel.a == 0; });
}

Image placed(const Sprite& sprite, Point offset) {
    Image cell(cellSize, cellSize);
    cell.draw(sprite.image, sprite.at + offset);
    return cell;
}

void erase(Image& image, const Image& shape, Point offset) {
    forEachPixel(shape, [&](Point at, Color) { image.at(at.x + offset.x, at.y + offset.y) = {}; });
}

Image outlined(const Image& image, const Shades& shades) {
    Image result = image;
    forEachPixel(image, [&](Point at, Color color) {
        for (const Point side : fourSides)
            if (!covers(image, at + side))
                result.blend(at.x + side.x, at.y + side.y, shades.atStep(color, outlineStep));
    });
    return result;
}

int divideRounded(int dividend, int divisor) {
    return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

} // namespace maeul::artgen
