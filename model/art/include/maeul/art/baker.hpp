#pragma once

#include <maeul/art/outfit.hpp>

namespace maeul::art {

/// Which pictures make up a character's sheets, and in what order. Planning decodes nothing.
struct BakePlan {
    struct Stroke {
        /// Its index in the outfit.
        std::size_t piece;
        const LayerItem::Part* part;
        const LayerFile* file;
    };

    struct Block {
        const Animation* animation;
        Strip strip;
        /// From the back to the front.
        std::vector<Stroke> strokes;
    };

    Outfit outfit;
    std::vector<Block> blocks;
    /// The metadata, without a stamp.
    Sheet sheet;

    /// Changes whenever the baked pixels could.
    Hash layersHash() const;
    /// The cell of a stroke's picture that goes into a cell of a block.
    static int sourceColumn(const Block& block, const Stroke& stroke, int row, int column);
};

BakePlan planBake(const Character& character, const LayerLibrary& library, const Substitutes& substitutes);

/// Of all that decides how a character looks, but not its name or description.
Hash definitionHash(const Character& character);

struct BakedPicture {
    std::string fileName;
    Image image;
};

/// The main sheet first. Fails if a layer's picture cannot be decoded.
Result<std::vector<BakedPicture>> bake(const BakePlan& plan);

/// Frames from which a layer is missing, and other flaws that only the pixels show. Call it after `bake` succeeded.
std::vector<std::string> findGaps(const BakePlan& plan);

} // namespace maeul::art
