#pragma once

#include <maeul/display/geometry.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace maeul::art {

/// Straight (not premultiplied) RGBA, in the byte order of a PNG.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    bool operator==(const Color&) const = default;
};

/// Reads an opaque colour written as `#rrggbb`.
std::optional<Color> parseColor(std::string_view hex);

/// Source-over blending, in integers so that every machine gives the same pixels.
Color over(Color top, Color bottom);

class Image {
public:
    Image() = default;
    Image(int width, int height, Color fill = {});

    int width() const { return mWidth; }
    int height() const { return mHeight; }
    Rect bounds() const { return {0, 0, mWidth, mHeight}; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < mWidth && y < mHeight; }

    Color& at(int x, int y) { return mPixels[y * mWidth + x]; }
    const Color& at(int x, int y) const { return mPixels[y * mWidth + x]; }
    std::span<Color> pixels() { return mPixels; }
    std::span<const Color> pixels() const { return mPixels; }

    /// Everything that draws blends source-over and clips to both pictures.
    void blend(int x, int y, Color color);
    void draw(const Image& source, Point to) { draw(source, source.bounds(), to); }
    void draw(const Image& source, Rect from, Point to);
    /// Nearest neighbour: pixel art is never smoothed.
    void drawScaled(const Image& source, Rect from, Rect to, std::uint8_t opacity = 255);

    Image cropped(Rect area) const;
    Image mirrored() const;
    Image enlarged(int zoom) const;

    bool operator==(const Image&) const = default;

private:
    int mWidth = 0;
    int mHeight = 0;
    std::vector<Color> mPixels;
};

} // namespace maeul::art
