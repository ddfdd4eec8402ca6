#include <maeul/art/image.hpp>

#include <algorithm>
#include <charconv>

namespace maeul::art {

std::optional<Color> parseColor(std::string_view hex) {
    if (hex.size() != 7 || hex.front() != '#')
        return std::nullopt;
    std::uint32_t rgb = 0;
    const char* end = hex.data() + hex.size();
    if (std::from_chars(hex.data() + 1, end, rgb, 16).ptr != end)
        return std::nullopt;
    return Color{std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb), 255};
}

Color over(Color top, Color bottom) {
    if (top.a == 0)
        return bottom;
    if (top.a == 255 || bottom.a == 0)
        return top;
    const int topWeight = top.a * 255;
    const int bottomWeight = bottom.a * (255 - top.a);
    const int total = topWeight + bottomWeight;
    const auto mix = [&](int a, int b) { return std::uint8_t((a * topWeight + b * bottomWeight + total / 2) / total); };
    return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), std::uint8_t((total + 127) / 255)};
}

Image::Image(int width, int height, Color fill)
    : mWidth(width), mHeight(height), mPixels(std::size_t(width) * height, fill) {}

void Image::blend(int x, int y, Color color) {
    if (contains(x, y))
        at(x, y) = over(color, at(x, y));
}

void Image::draw(const Image& source, Rect from, Point to) {
    const int left = std::max({0, -from.x, -to.x});
    const int top = std::max({0, -from.y, -to.y});
    const int right = std::min({from.width, source.mWidth - from.x, mWidth - to.x});
    const int bottom = std::min({from.height, source.mHeight - from.y, mHeight - to.y});
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x) {
            Color& target = at(to.x + x, to.y + y);
            target = over(source.at(from.x + x, from.y + y), target);
        }
}

void Image::drawScaled(const Image& source, Rect from, Rect to, std::uint8_t opacity) {
    // Sampling at pixel centres spreads the repeated or dropped lines evenly.
    const auto sample = [](int offset, int fromLength, int toLength) {
        return int(std::int64_t(2 * offset + 1) * fromLength / (2 * toLength));
    };
    const int left = std::max(0, to.x);
    std::vector<int> sourceColumns;
    for (int x = left; x < std::min(mWidth, to.x + to.width); ++x)
        sourceColumns.push_back(from.x + sample(x - to.x, from.width, to.width));

    for (int y = std::max(0, to.y); y < std::min(mHeight, to.y + to.height); ++y) {
        const int sourceRow = from.y + sample(y - to.y, from.height, to.height);
        int x = left;
        for (const int sourceColumn : sourceColumns) {
            if (source.contains(sourceColumn, sourceRow) && source.at(sourceColumn, sourceRow).a != 0) {
                Color color = source.at(sourceColumn, sourceRow);
                color.a = std::uint8_t(color.a * opacity / 255);
                at(x, y) = over(color, at(x, y));
            }
            ++x;
        }
    }
}

Image Image::cropped(Rect area) const {
    Image part(area.width, area.height);
    part.draw(*this, area, {});
    return part;
}

Image Image::mirrored() const {
    Image mirror = *this;
    for (int y = 0; y < mHeight; ++y)
        std::ranges::reverse(mirror.pixels().subspan(std::size_t(y) * mWidth, mWidth));
    return mirror;
}

Image Image::enlarged(int zoom) const {
    Image large(mWidth * zoom, mHeight * zoom);
    for (int y = 0; y < mHeight; ++y) {
        Color* row = &large.at(0, y * zoom);
        // A whole row for each pass: filling so few pixels at a time costs more to set up than to do.
        const std::span source = pixels().subspan(std::size_t(y) * mWidth, mWidth);
        for (int copy = 0; copy < zoom; ++copy)
            for (std::size_t x = 0; x < source.size(); ++x)
                row[x * zoom + copy] = source[x];
        for (int copy = 1; copy < zoom; ++copy)
            std::copy_n(row, large.mWidth, row + copy * large.mWidth);
    }
    return large;
}

} // namespace maeul::art
