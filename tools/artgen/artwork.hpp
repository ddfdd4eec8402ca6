#pragma once

#include "sources.hpp"

namespace maeul::artgen {

/// Generated files, by their path under `sprites/`.
struct Artwork {
    std::map<std::string, Image> pictures;
    std::map<std::string, std::string> texts;
};

/// `layers/`: the layer library, in the layout of the LPC character generator.
Artwork drawLayers(const Sources& sources);
/// `backgrounds/`: one scene for each role, mine and dungeon.
Artwork drawBackgrounds(const Sources& sources);
/// `icons/`: items, roles, projects and currencies.
Artwork drawIcons(const Sources& sources);
/// `creatures/`: a strip of frames for each creature.
Artwork drawCreatures(const Sources& sources);

Artwork drawEverything(const Sources& sources);

} // namespace maeul::artgen
