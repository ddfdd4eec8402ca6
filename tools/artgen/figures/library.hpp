#pragma once

#include "artwork.hpp"
#include "item.hpp"

namespace maeul::artgen {

/// A sheet for each animation.
using Sheets = std::map<std::string, Image>;

/// One layer of an item.
struct Layer {
    /// Tells this layer's folder from those of the item's other layers.
    std::string folder;
    int z = 0;
    /// Empty for a layer of the standard animations.
    std::string customAnimation;
    /// By body type.
    std::map<std::string, Sheets> sheets;
};

/// Adds the item's definition and pictures, in the layout of the LPC generator. Blank layers are left out.
void addItem(Artwork& library, const Item& item, const std::vector<Layer>& layers);

/// Adds the ramps of every material that can be recoloured.
void addPalettes(Artwork& library, const Sources& sources);

} // namespace maeul::artgen
