#include "artwork.hpp"

namespace maeul::artgen {

Artwork drawIcons(const Sources& sources) {
    Artwork artwork;
    for (auto& [name, sprite] : sources.sprites("icons"))
        artwork.pictures["icons/" + name + ".png"] = std::move(sprite.image);
    return artwork;
}

} // namespace maeul::artgen
