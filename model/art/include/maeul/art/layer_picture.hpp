#pragma once

#include <maeul/art/image.hpp>
#include <maeul/art/result.hpp>

namespace maeul::art {

/// One PNG of a layer library, kept as the visible pixels of each cell: nearly all of a layer is clear.
class LayerPicture {
public:
    struct Dot {
        std::uint8_t x;
        std::uint8_t y;
        std::uint16_t color;
    };

    /// A custom animation's picture is four cells high, whatever their size; the others have standard cells.
    static Result<LayerPicture> decode(std::string_view png, bool isCustom);

    int cell() const { return mCell; }
    int columns() const { return mColumns; }
    const std::vector<Color>& palette() const { return mPalette; }
    /// Nothing, for a cell outside the picture.
    std::span<const Dot> dots(int row, int column) const;

private:
    int mCell = 0;
    int mColumns = 0;
    std::vector<Color> mPalette;
    std::vector<std::vector<Dot>> mCells;
};

} // namespace maeul::art
