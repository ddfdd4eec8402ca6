#include "artwork.hpp"

namespace maeul::artgen {

Artwork drawEverything(const Sources& sources) {
    Artwork all;
    for (const auto draw : {drawLayers, drawBackgrounds, drawIcons, drawCreatures}) {
        Artwork part = draw(sources);
        all.pictures.merge(part.pictures);
        all.texts.merge(part.texts);
    }
    return all;
}

} // namespace maeul::artgen
