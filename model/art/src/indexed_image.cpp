#include <maeul/art/indexed_image.hpp>

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace maeul::art {

std::optional<IndexedImage> IndexedImage::from(const Image& image) {
    IndexedImage indexed{image.width(), image.height(), {}, std::vector<std::uint8_t>(image.pixels().size())};
    std::unordered_map<std::uint32_t, std::uint8_t> indexOf;
    const auto pixels = image.pixels();
    const auto bits = [](Color color) { return std::bit_cast<std::uint32_t>(color); };
    for (std::size_t start = 0, end = 0; start < pixels.size(); start = end) {
        const Color color = pixels[start];
        while (end < pixels.size() && bits(pixels[end]) == bits(color))
            ++end;
        const auto [entry, isNew] = indexOf.try_emplace(bits(color), std::uint8_t(indexed.palette.size()));
        if (isNew && indexed.palette.size() == 256)
            return std::nullopt;
        if (isNew)
            indexed.palette.push_back(color);
        std::fill_n(&indexed.indices[start], end - start, entry->second);
    }
    return indexed;
}

Image IndexedImage::cropped(Rect area) const {
    Image part(area.width, area.height);
    for (int y = 0; y < area.height; ++y)
        for (int x = 0; x < area.width; ++x)
            part.at(x, y) = at(area.x + x, area.y + y);
    return part;
}

} // namespace maeul::art
