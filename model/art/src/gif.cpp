#include <maeul/art/gif.hpp>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace maeul::art {
namespace {

constexpr std::size_t paletteSize = 256;

struct Reduced {
    std::array<GifColorType, paletteSize> palette{};
    std::vector<GifPixelType> indices;
};

/// Keeps the commonest colours exactly, and gives each of the others its nearest.
Reduced reduced(const Image& image) {
    std::unordered_map<std::uint32_t, int> uses;
    for (const Color color : image.pixels())
        ++uses[std::bit_cast<std::uint32_t>(color)];
    std::vector<std::pair<std::uint32_t, int>> colors(uses.begin(), uses.end());
    std::ranges::sort(colors, {}, [](const auto& entry) { return std::pair(-entry.second, entry.first); });

    Reduced result;
    std::unordered_map<std::uint32_t, GifPixelType> indexOf;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const auto color = std::bit_cast<Color>(colors[i].first);
        const auto distance = [&](const GifColorType& kept) {
            const int r = kept.Red - color.r, g = kept.Green - color.g, b = kept.Blue - color.b;
            return r * r + g * g + b * b;
        };
        if (i < paletteSize)
            result.palette[i] = {color.r, color.g, color.b};
        indexOf[colors[i].first] = GifPixelType(
            i < paletteSize ? i : std::ranges::min_element(result.palette, {}, distance) - result.palette.begin());
    }
    result.indices.reserve(image.pixels().size());
    for (const Color color : image.pixels())
        result.indices.push_back(indexOf[std::bit_cast<std::uint32_t>(color)]);
    return result;
}

/// The part of a frame that differs from the one before; at least a pixel.
Rect changedPart(const Image& before, const Image& after) {
    if (before.bounds() != after.bounds())
        return after.bounds();
    Point first{after.width(), after.height()};
    Point last;
    for (int y = 0; y < after.height(); ++y)
        for (int x = 0; x < after.width(); ++x)
            if (before.at(x, y) != after.at(x, y)) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
            }
    return first.y > last.y ? Rect{0, 0, 1, 1} : Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

void require(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("cannot encode a GIF");
}

void putHeader(GifFileType* file, const Image& first) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forever{1, 0, 0};
    EGifSetGifVersion(file, true);
    require(EGifPutScreenDesc(file, first.width(), first.height(), 8, 0, nullptr) &&
            EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(file, looping.size(), looping.data()) && // NOLINT(*-stringview-data-usage)
            EGifPutExtensionBlock(file, forever.size(), forever.data()) && EGifPutExtensionTrailer(file));
}

void putFrame(GifFileType* file, const Image& frame, Rect part, int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    Reduced pixels = reduced(frame.cropped(part));
    const ColorMapObject colors{paletteSize, 8, false, pixels.palette.data()};
    require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
            EGifPutImageDesc(file, part.x, part.y, part.width, part.height, false, &colors) &&
            EGifPutLine(file, pixels.indices.data(), int(pixels.indices.size())));
}

} // namespace

std::string encodeGif(std::span<const int> hundredths, const std::function<Image(std::size_t)>& frameAt) {
    std::string bytes;
    const auto write = [](GifFileType* file, const GifByteType* data, int size) {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, write, nullptr));
    require(file != nullptr);

    Image previous;
    for (std::size_t i = 0; i < hundredths.size(); ++i) {
        Image frame = frameAt(i);
        if (i == 0)
            putHeader(file.get(), frame);
        putFrame(file.get(), frame, changedPart(previous, frame), hundredths[i]);
        previous = std::move(frame);
    }
    file.reset();
    return bytes;
}

} // namespace maeul::art
