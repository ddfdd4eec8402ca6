#include "support/catch.hpp"

#include <maeul/art/image.hpp>
#include <maeul/base/random.hpp>

namespace maeul::art {
namespace {

Image noiseOf(Random& random) {
    Image image(1 + int(random.below(9)), 1 + int(random.below(9)));
    const auto byte = [&] { return std::uint8_t(random.below(256)); };
    for (Color& color : image.pixels())
        color = {byte(), byte(), byte(), random.pick(std::array<std::uint8_t, 3>{0, 90, 255})};
    return image;
}

Rect anyAreaOf(Random& random) {
    const auto below = [&](int bound) { return int(random.below(bound)); };
    return {below(12) - 4, below(12) - 4, below(14), below(14)};
}

} // namespace

TEST_CASE("An enlarged picture repeats each pixel at every zoom") {
    Random random(1);
    for (int zoom = 1; zoom <= 16; ++zoom) {
        const Image small = noiseOf(random);
        Image expected(small.width() * zoom, small.height() * zoom);
        for (int y = 0; y < expected.height(); ++y)
            for (int x = 0; x < expected.width(); ++x)
                expected.at(x, y) = small.at(x / zoom, y / zoom);
        CHECK((small.enlarged(zoom) == expected));
    }
}

TEST_CASE("Scaled drawing samples pixel centres and clips to both pictures") {
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        const Image source = noiseOf(random);
        Image drawn = noiseOf(random), expected = drawn;
        const Rect from = anyAreaOf(random), to = anyAreaOf(random);
        const std::uint8_t opacity = round % 2 == 0 ? 255 : 130;
        for (int y = 0; y < to.height; ++y)
            for (int x = 0; x < to.width; ++x) {
                const Point at{from.x + (2 * x + 1) * from.width / (2 * to.width),
                               from.y + (2 * y + 1) * from.height / (2 * to.height)};
                Color color = source.contains(at.x, at.y) ? source.at(at.x, at.y) : Color();
                color.a = std::uint8_t(color.a * opacity / 255);
                expected.blend(to.x + x, to.y + y, color);
            }
        drawn.drawScaled(source, from, to, opacity);
        REQUIRE((drawn == expected));
    }
}

} // namespace maeul::art
