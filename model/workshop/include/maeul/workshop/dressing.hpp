#pragma once

#include <maeul/art/outfit.hpp>
#include <maeul/workshop/editing.hpp>

/// Changing a character's layers one at a time, with what the pack's layer library offers.
namespace maeul::workshop {

/// One colour of a layer that can be chosen.
struct Tint {
    struct Swatch {
        std::string name;
        /// Empty for a variant, which is a picture of its own.
        std::vector<art::Color> shades{};
    };

    /// Empty for the main colour.
    std::string accent;
    /// Where it is written: skin is on the body, and an accent on whichever layer names it.
    std::size_t layer;
    /// Empty if the layer has the colours that it was drawn in.
    std::string chosen{};
    std::vector<Swatch> swatches{};
};

class Closet {
public:
    static Result<Closet> open(const Pack& pack, const DiskFiles& files);

    /// Null if the library lacks it.
    const art::LayerItem* item(std::string_view id) const { return mLibrary->item(id); }
    /// By slot, then by name.
    std::vector<const art::LayerItem*> itemsFor(BodyType body) const;
    std::vector<Tint> tintsOf(const Character& character, std::size_t layer) const;
    std::vector<art::Finding> findingsOf(const Character& character) const;

    /// The item takes the place of `replaced`, or else of whatever has its slot, and keeps the colours that suit it.
    Character wearing(Character character, const art::LayerItem& item, std::optional<std::size_t> replaced = {}) const;
    /// One standing frame from the front, of all layers or of one. Empty if it cannot be drawn.
    art::Image sketch(Character character, std::optional<std::size_t> only = {}) const;

private:
    std::shared_ptr<const art::LayerLibrary> mLibrary;
    art::Substitutes mSubstitutes;
};

Character tinted(Character character, const Tint& tint, const std::string& color);

/// Gives the character of that id this body type, and these animations and layers. A layer that stays keeps its text.
Result<Edit> setLook(const WorkingCopy& working, const Character& look, std::string title);

/// Only sheets that are `Ours`, or not there yet, follow their definitions.
enum class SheetOrigin { Ours, Unstamped, Repainted, OtherLibrary };

SheetOrigin sheetOriginOf(const Pack& pack, const Files& files, std::string_view characterId);

} // namespace maeul::workshop
