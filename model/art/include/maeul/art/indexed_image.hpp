#pragma once

#include <maeul/art/image.hpp>

namespace maeul::art {

/// A picture of at most 256 colours: a quarter of the bytes to compress, store or search.
struct IndexedImage {
    int width = 0;
    int height = 0;
    std::vector<Color> palette;
    std::vector<std::uint8_t> indices;

    /// Empty if the picture has more than 256 colours.
    static std::optional<IndexedImage> from(const Image& image);

    Rect bounds() const { return {0, 0, width, height}; }
    const Color& at(int x, int y) const { return palette[indices[y * width + x]]; }
    /// The area must lie inside the picture.
    Image cropped(Rect area) const;
};

} // namespace maeul::art
