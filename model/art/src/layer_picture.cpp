#include <maeul/art/layer_picture.hpp>

#include <maeul/art/png.hpp>
#include <maeul/display/animations.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <unordered_map>

namespace maeul::art {
namespace {

constexpr int largestCell = 256;
constexpr std::size_t mostColors = 65'536;

/// Calls `visit(x, y, pixel)` for the pixels that are not `clear`, passing over clear stretches eight bytes at a time.
template <class Pixel>
void forEachOther(std::span<const Pixel> pixels, int width, Pixel clear, const auto& visit) {
    std::array<Pixel, 8 / sizeof(Pixel)> clearStretch;
    clearStretch.fill(clear);
    for (std::size_t i = 0; i < pixels.size();) {
        if (i + clearStretch.size() <= pixels.size() && std::memcmp(&pixels[i], &clearStretch, 8) == 0) {
            i += clearStretch.size();
            continue;
        }
        if (pixels[i] != clear)
            visit(int(i) % width, int(i) / width, pixels[i]);
        ++i;
    }
}

} // namespace

Result<LayerPicture> LayerPicture::decode(std::string_view png, bool isCustom) {
    const auto stored = decodePngAsStored(png);
    if (!stored)
        return Failure(stored.error());
    const Rect size = std::visit([](const auto& image) { return image.bounds(); }, *stored);

    LayerPicture picture;
    const int cell = picture.mCell = isCustom ? size.height / 4 : standardCell;
    if (cell < standardCell || cell > largestCell)
        return Failure("its height is not four cells of 64 to 256 pixels");
    picture.mColumns = (size.width + cell - 1) / cell;
    picture.mCells.resize(std::size_t(picture.mColumns) * ((size.height + cell - 1) / cell));
    const auto add = [&](int x, int y, std::size_t color) {
        if (picture.mPalette[color].a != 0)
            picture.mCells[y / cell * picture.mColumns + x / cell].push_back(
                {std::uint8_t(x % cell), std::uint8_t(y % cell), std::uint16_t(color)});
    };

    if (const auto* indexed = std::get_if<IndexedImage>(&*stored)) {
        picture.mPalette = indexed->palette;
        const auto clear = std::ranges::find(indexed->palette, 0, &Color::a);
        if (clear == indexed->palette.end())
            return Failure("it has no transparent colour, so it would hide every layer below");
        forEachOther(std::span(indexed->indices), size.width, std::uint8_t(clear - indexed->palette.begin()), add);
        return picture;
    }
    std::unordered_map<std::uint32_t, std::size_t> indexOf;
    forEachOther(std::get<Image>(*stored).pixels(), size.width, Color(), [&](int x, int y, Color color) {
        if (color.a == 0 || picture.mPalette.size() > mostColors)
            return;
        const auto [entry, isNew] = indexOf.try_emplace(std::bit_cast<std::uint32_t>(color), picture.mPalette.size());
        if (isNew)
            picture.mPalette.push_back(color);
        add(x, y, entry->second);
    });
    if (picture.mPalette.size() > mostColors)
        return Failure("it has more than the limit of 65536 colours");
    return picture;
}

std::span<const LayerPicture::Dot> LayerPicture::dots(int row, int column) const {
    const std::size_t index = std::size_t(row) * mColumns + column;
    return column < mColumns && index < mCells.size() ? mCells[index] : std::span<const Dot>();
}

} // namespace maeul::art
