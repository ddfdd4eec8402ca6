#include "unfiltered_png.hpp"

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <string>

namespace maeul::art {
namespace {

constexpr std::size_t signatureSize = 8;
/// Of each of a chunk's length, type and checksum, which stand around its data.
constexpr std::size_t fieldSize = 4;

std::uint32_t numberAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(offset, fieldSize))
        number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

/// The data of the first run of IDAT chunks; empty if a chunk up to there is damaged.
std::string compressedPixelsOf(std::string_view png) {
    std::string compressed;
    for (png.remove_prefix(signatureSize); png.size() >= 3 * fieldSize;) {
        const std::size_t length = numberAt(png, 0);
        const bool holdsPixels = png.substr(fieldSize).starts_with("IDAT");
        if (!holdsPixels && !compressed.empty())
            return compressed;
        if (length > png.size() - 3 * fieldSize ||
            libdeflate_crc32(0, &png[fieldSize], fieldSize + length) != numberAt(png, 2 * fieldSize + length))
            break;
        if (holdsPixels)
            compressed += png.substr(2 * fieldSize, length);
        png.remove_prefix(3 * fieldSize + length);
    }
    return {};
}

} // namespace

std::optional<std::vector<std::uint8_t>> readUnfilteredPixels(std::string_view png, std::size_t width,
                                                              std::size_t height) {
    const std::string compressed = compressedPixelsOf(png);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    // Each row starts with the number of its filter.
    std::vector<std::uint8_t> pixels((1 + width) * height);
    if (!decompressor || libdeflate_zlib_decompress(decompressor.get(), compressed.data(), compressed.size(),
                                                    pixels.data(), pixels.size(), nullptr) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    for (std::size_t y = 0; y < height; ++y) {
        const std::uint8_t* row = &pixels[y * (1 + width)];
        if (row[0] != 0)
            return std::nullopt;
        std::memmove(&pixels[y * width], row + 1, width);
    }
    pixels.resize(width * height);
    return pixels;
}

} // namespace maeul::art
