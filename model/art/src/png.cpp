#include <maeul/art/png.hpp>

#include "unfiltered_png.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace maeul::art {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Failure unreadable(int error) {
    return Failure(fmt::format("it is not a readable PNG file ({})", spng_strerror(error)));
}

/// All 256 entries, so that no index in a damaged file can point past the end.
std::vector<Color> paletteOf(spng_ctx* context) {
    spng_plte colors{};
    spng_trns alphas{};
    spng_get_plte(context, &colors);
    spng_get_trns(context, &alphas);
    std::vector<Color> palette(256);
    for (std::uint32_t i = 0; i < colors.n_entries; ++i) {
        const std::uint8_t alpha = i < alphas.n_type3_entries ? alphas.type3_alpha[i] : 255;
        if (alpha != 0)
            palette[i] = {colors.entries[i].red, colors.entries[i].green, colors.entries[i].blue, alpha};
    }
    return palette;
}

/// Gives libspng's error, or zero.
int decodeInto(spng_ctx* context, std::span<std::byte> pixels, int format, int flags) {
    if (const int error = spng_decode_image(context, pixels.data(), pixels.size(), format, flags))
        return error;
    // libspng stops at the last row, short of that chunk's checksum. Other faults after the pixels do no harm.
    const int error = spng_decode_chunks(context);
    return error == SPNG_ECHUNK_CRC ? error : 0;
}

void setPalette(spng_ctx* context, const std::vector<Color>& palette) {
    spng_plte colors{};
    spng_trns alphas{};
    colors.n_entries = alphas.n_type3_entries = std::uint32_t(palette.size());
    for (std::size_t i = 0; i < palette.size(); ++i) {
        colors.entries[i] = {palette[i].r, palette[i].g, palette[i].b, 0};
        alphas.type3_alpha[i] = palette[i].a;
    }
    spng_set_plte(context, &colors);
    spng_set_trns(context, &alphas);
}

} // namespace

Result<std::variant<Image, IndexedImage>> decodePngAsStored(std::string_view bytes) {
    const Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context.get(), &header))
        return unreadable(error);
    if (header.width > maxPictureSide || header.height > maxPictureSide)
        return Failure(
            fmt::format("it is {}x{} pixels, and the limit is {} a side", header.width, header.height, maxPictureSide));
    const int width = int(header.width);
    const int height = int(header.height);

    if (header.color_type == SPNG_COLOR_TYPE_INDEXED && header.bit_depth == 8) {
        // Asking for the palette has libspng judge every chunk before the pixels.
        if (spng_plte colors{}; header.interlace_method == SPNG_INTERLACE_NONE) {
            if (const int error = spng_get_plte(context.get(), &colors))
                return unreadable(error);
            if (auto indices = readUnfilteredPixels(bytes, header.width, header.height))
                return IndexedImage{width, height, paletteOf(context.get()), std::move(*indices)};
        }
        IndexedImage image{width, height, {}, std::vector<std::uint8_t>(std::size_t(width) * height)};
        if (const int error =
                decodeInto(context.get(), std::as_writable_bytes(std::span(image.indices)), SPNG_FMT_PNG, 0))
            return unreadable(error);
        image.palette = paletteOf(context.get());
        return image;
    }
    Image image(width, height);
    if (const int error =
            decodeInto(context.get(), std::as_writable_bytes(image.pixels()), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
        return unreadable(error);
    return image;
}

Result<Image> decodePng(std::string_view bytes) {
    return decodePngAsStored(bytes).transform([](std::variant<Image, IndexedImage>&& stored) {
        const auto* indexed = std::get_if<IndexedImage>(&stored);
        return indexed ? indexed->cropped(indexed->bounds()) : std::get<Image>(std::move(stored));
    });
}

std::string encodePng(const Image& image) {
    const auto indexed = IndexedImage::from(image);
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);

    spng_ihdr header{};
    header.width = image.width();
    header.height = image.height();
    header.bit_depth = 8;
    header.color_type = indexed ? SPNG_COLOR_TYPE_INDEXED : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    spng_set_ihdr(context.get(), &header);
    if (indexed)
        setPalette(context.get(), indexed->palette);

    const auto rows = indexed ? std::as_bytes(std::span(indexed->indices)) : std::as_bytes(image.pixels());
    int error = spng_encode_image(context.get(), rows.data(), rows.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    if (error != 0)
        throw std::runtime_error(fmt::format("cannot encode a PNG: {}", spng_strerror(error)));
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> file(spng_get_png_buffer(context.get(), &size, &error),
                                                           std::free);
    return {static_cast<const char*>(file.get()), size};
}

} // namespace maeul::art
