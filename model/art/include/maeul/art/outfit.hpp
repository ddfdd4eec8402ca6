#pragma once

#include <maeul/art/layer_library.hpp>
#include <maeul/content/field.hpp>
#include <maeul/display/animations.hpp>

namespace maeul::art {

/// What to use when a library lacks something that a definition names.
struct Substitutes {
    /// The first of each list that the library has is used. If it has none, the piece is left out.
    Entries<std::string, std::vector<Layer>> items;
    Entries<std::string, std::string> colors;
};

const Shape& shapeOf(std::type_identity<Substitutes>);

/// A problem with a character's layers, not yet tied to a place in a file.
struct Finding {
    Code code;
    /// The index of the layer, and the key of it that is at fault.
    std::size_t layer;
    std::string_view key;
    std::string message;
};

/// One layer of a definition, as a library can supply it.
struct Piece {
    std::size_t layer = 0;
    const LayerItem* item = nullptr;
    std::string variant{};
    std::optional<int> z{};
    /// From, to. The pairs of the main colour come first.
    std::vector<std::pair<Color, Color>> swaps{};
    std::size_t mainSwaps = 0;

    Color swapped(Color color) const;
    /// The first pair that applies to a colour, or `swaps.size()`.
    std::size_t swapFor(Color color) const;
};

/// A character's layers resolved against a library. The baker, the checks and the credits all start from this.
struct Outfit {
    const LayerLibrary* library = nullptr;
    BodyType body = BodyType::Male;
    std::vector<Piece> pieces{};
    std::vector<Finding> findings{};

    /// The picture of one part in one animation; null if it has none there.
    const LayerFile* fileOf(const Piece& piece, const LayerItem::Part& part, const Animation& animation) const;
    bool shows(const Piece& piece, const Animation& animation) const;
    bool hasErrors() const;
};

Outfit resolveOutfit(const Character& character, const LayerLibrary& library, const Substitutes& substitutes);

} // namespace maeul::art
