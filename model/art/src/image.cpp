#include <maeul/art/image.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>

namespace maeul::art {
namespace {

/// The lines of a scaled picture that show one line of its source.
struct Band {
    int source;
    int begin;
    int end;
};

/// Along one axis, and clipped to both pictures.
std::vector<Band> bandsOf(int from, int fromLength, int sourceSize, int to, int toLength, int targetSize) {
    std::vector<Band> bands;
    for (int line = std::max(0, to); line < std::min(targetSize, to + toLength); ++line) {
        // Sampling at pixel centres spreads the repeated or dropped lines evenly.
        const int source = from + int(std::int64_t(2 * (line - to) + 1) * fromLength / (2 * toLength));
        if (!bands.empty() && bands.back().source == source)
            ++bands.back().end;
        else if (source >= 0 && source < sourceSize)
            bands.push_back({source, line, line + 1});
    }
    return bands;
}

} // namespace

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
    const std::vector<Band> columns = bandsOf(from.x, from.width, source.mWidth, to.x, to.width, mWidth);
    if (columns.empty())
        return;
    for (const Band row : bandsOf(from.y, from.height, source.mHeight, to.y, to.height, mHeight)) {
        const Color* colors = &source.at(0, row.source);
        for (const Band& column : columns) {
            Color color = colors[column.source];
            if (color.a == 0)
                continue;
            color.a = std::uint8_t(color.a * opacity / 255);
            for (int y = row.begin; y < row.end; ++y)
                for (Color& target : std::span(&at(column.begin, y), std::size_t(column.end - column.begin)))
                    target = color.a == 255 ? color : over(color, target);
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
    if (zoom == 1)
        return *this;
    // It is appended to, since clearing the pixels first would take as long as writing them.
    Image large(mWidth * zoom, 0);
    large.mHeight = mHeight * zoom;
    large.mPixels.reserve(mPixels.size() * zoom * zoom);
    // Four pixels are one store. Those to spare are overwritten by the next, or fall beyond the row.
    std::vector<Color> wide(large.mWidth + 4);
    for (int y = 0; y < mHeight; ++y) {
        Color* target = wide.data();
        for (const Color& color : pixels().subspan(std::size_t(y) * mWidth, mWidth)) {
            std::array<std::uint32_t, 4> four{};
            four.fill(std::bit_cast<std::uint32_t>(color));
            for (int copy = 0; copy < zoom; copy += 4)
                std::memcpy(static_cast<void*>(target + copy), four.data(), sizeof four);
            target += zoom;
        }
        for (int copy = 0; copy < zoom; ++copy)
            large.mPixels.insert(large.mPixels.end(), wide.begin(), wide.begin() + large.mWidth);
    }
    return large;
}

} // namespace maeul::art
