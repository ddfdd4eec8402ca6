#include <maeul/art/outfit.hpp>

#include <maeul/content/codecs.hpp>
#include <maeul/content/shapes.hpp>

namespace maeul::art {
namespace {

class Resolver {
public:
    Resolver(const Character& character, const LayerLibrary& library, const Substitutes& substitutes)
        : mCharacter(character), mLibrary(library), mSubstitutes(substitutes), mOutfit{&library, character.bodyType} {}

    Outfit run() && {
        mOutfit.pieces.reserve(mCharacter.layers.size());
        mColors.reserve(mCharacter.layers.size());
        for (std::size_t layer = 0; layer < mCharacter.layers.size(); ++layer)
            chooseItem(layer);
        shareSkin();
        for (std::size_t i = 0; i < mOutfit.pieces.size(); ++i) {
            chooseVariant(mOutfit.pieces[i], mColors[i]);
            chooseSwaps(mOutfit.pieces[i], mColors[i]);
        }
        checkAccents();
        return std::move(mOutfit);
    }

private:
    void find(Code code, std::size_t layer, std::string_view key, std::string message) {
        mOutfit.findings.push_back({code, layer, key, std::move(message)});
    }

    const Piece* pieceIn(const std::string& slot) const {
        const auto found = std::ranges::find(mOutfit.pieces, slot,
                                             [](const Piece& piece) { return std::string_view(piece.item->slot); });
        return slot.empty() || found == mOutfit.pieces.end() ? nullptr : &*found;
    }

    void wear(std::size_t layer, const LayerItem& item, const std::string& color) {
        mOutfit.pieces.push_back({.layer = layer, .item = &item, .z = mCharacter.layers[layer].z});
        mColors.push_back(color);
    }

    void chooseItem(std::size_t index) {
        const Layer& layer = mCharacter.layers[index];
        const LayerItem* item = mLibrary.item(layer.item);
        if (item && item->fits(mCharacter.bodyType)) {
            const Piece* rival = pieceIn(item->slot);
            if (rival && rival->item->id == mCharacter.layers[rival->layer].item)
                find(codes::slotTaken, index, "item",
                     concat(item->id, " and ", rival->item->id, " are both in the slot ", inQuotes(item->slot),
                            "; keep one of them"));
            return wear(index, *item, layer.color);
        }
        const std::string lack = concat("the library has no ", layer.item,
                                        item ? concat(" for the body ", nameOf(mCharacter.bodyType)) : "");
        const auto* standIns = lookUp(mSubstitutes.items, layer.item);
        for (const Layer& standIn : standIns ? *standIns : std::vector<Layer>())
            if (const LayerItem* other = mLibrary.item(standIn.item); other && other->fits(mCharacter.bodyType)) {
                find(codes::layerSubstituted, index, "item", concat(lack, ", so ", other->id, " stands in"));
                if (std::ranges::find(mOutfit.pieces, other, &Piece::item) == mOutfit.pieces.end())
                    wear(index, *other, standIn.color.empty() ? layer.color : standIn.color);
                return;
            }
        if (item || standIns)
            return find(codes::layerLeftOut, index, "item", lack + ", so it is left out");
        NearestName nearest(layer.item);
        for (const auto& [id, known] : mLibrary.items())
            nearest.consider(id);
        find(codes::unknownLayer, index, "item", lack + nearest.advice("name a file of its sheet_definitions"));
    }

    /// Body, head and face take one colour: the first that any of them names, the body's before the others'.
    void shareSkin() {
        std::string skin;
        for (std::size_t i = 0; i < mColors.size(); ++i) {
            const LayerItem& item = *mOutfit.pieces[i].item;
            if (item.matchesBodyColor && !mColors[i].empty() && (skin.empty() || item.slot == "body")) {
                skin = mColors[i];
                mSkinLayer = mOutfit.pieces[i].layer;
            }
        }
        for (std::size_t i = 0; i < mColors.size(); ++i) {
            const Piece& piece = mOutfit.pieces[i];
            if (!piece.item->matchesBodyColor)
                continue;
            if (!mColors[i].empty() && mColors[i] != skin)
                find({codes::unknownColor.name, Severity::Warning}, piece.layer, "color",
                     concat(piece.item->id, " always has the body's colour; delete its own"));
            mColors[i] = skin;
        }
    }

    /// A colour that the library knows from elsewhere is a difference between libraries. Any other is a mistake.
    void reportColor(const Piece& piece, std::string_view key, const std::string& color, const auto& known) {
        if (piece.item->matchesBodyColor && key == "color" && piece.layer != mSkinLayer)
            return;
        NearestName nearest(color);
        for (const auto& name : known)
            nearest.consider(name);
        const bool isStandIn = piece.item->id != mCharacter.layers[piece.layer].item;
        const std::string lack = concat(piece.item->id, " has no colour ", inQuotes(color));
        if (isStandIn)
            find(codes::layerSubstituted, piece.layer, key, concat(piece.item->id, " stands in without every colour"));
        else if (mLibrary.anyMaterialHas(color) || lookUp(mSubstitutes.colors, color))
            find({codes::unknownColor.name, Severity::Warning}, piece.layer, key, lack + ", so it keeps its own");
        else
            find(codes::unknownColor, piece.layer, key, lack + nearest.advice("name one of its palettes or variants"));
    }

    void chooseVariant(Piece& piece, const std::string& color) {
        const std::vector<std::string>& variants = piece.item->variants;
        const auto hasPictures = [&](const std::string& variant) {
            piece.variant = variant;
            return std::ranges::any_of(mCharacter.animations, [&](const std::string& name) {
                return findAnimation(name) && mOutfit.shows(piece, *findAnimation(name));
            });
        };
        const auto listed = [&](const std::string& name) {
            return std::ranges::find(variants, underscored(name), underscored);
        };
        if (variants.empty())
            return;
        const std::string* standIn = lookUp(mSubstitutes.colors, color);
        const auto wanted = listed(color) == variants.end() && standIn ? listed(*standIn) : listed(color);
        if (wanted != variants.end() && hasPictures(*wanted))
            return;
        if (std::ranges::none_of(variants, hasPictures))
            piece.variant = wanted == variants.end() ? variants.front() : *wanted;
        if (wanted == variants.end() && !color.empty())
            reportColor(piece, "color", color, variants);
        else if (wanted != variants.end() && *wanted != piece.variant)
            find(codes::layerSubstituted, piece.layer, "color",
                 concat("the library lacks pictures of ", piece.item->id, " in some colours, so ",
                        inQuotes(piece.variant), " stands in"));
    }

    /// An accent holds for every layer with that channel, as eyes do for a head and its expression.
    const std::string* accentFor(const Piece& piece, const std::string& channel) const {
        const std::string* accent = lookUp(mCharacter.layers[piece.layer].accents, channel);
        for (const Layer& layer : mCharacter.layers)
            accent = accent ? accent : lookUp(layer.accents, channel);
        return accent;
    }

    void chooseSwaps(Piece& piece, const std::string& mainColor) {
        for (const LayerItem::Channel& channel : piece.item->channels) {
            const bool isMain = &channel == &piece.item->channels.front() && piece.variant.empty();
            const std::string* color = isMain ? &mainColor : accentFor(piece, channel.name);
            if (!color || color->empty())
                continue;
            const LayerLibrary::Ramp* from = mLibrary.sourceRamp(channel);
            const LayerLibrary::Ramp* to = mLibrary.ramp(channel, *color);
            if (const std::string* standIn = lookUp(mSubstitutes.colors, *color); !to && standIn)
                to = mLibrary.ramp(channel, *standIn);
            if (!from)
                find(codes::libraryFault, piece.layer, "item",
                     concat("the library lacks the palette that ", piece.item->id,
                            " is drawn in, so it keeps its colours"));
            else if (!to && (isMain || lookUp(mCharacter.layers[piece.layer].accents, channel.name)))
                reportColor(piece, isMain ? "color" : "accents", *color, mLibrary.colorNames(channel));
            piece.swaps.reserve(piece.swaps.size() + (to ? to->size() : 0));
            for (std::size_t i = 0; from && to && i < std::min(from->size(), to->size()); ++i)
                piece.swaps.emplace_back((*from)[i], (*to)[i]);
            if (isMain)
                piece.mainSwaps = piece.swaps.size();
        }
    }

    void checkAccents() {
        for (const Piece& piece : mOutfit.pieces)
            for (const auto& [name, color] : mCharacter.layers[piece.layer].accents) {
                const auto hasIt = [&](const Piece& any) {
                    return std::ranges::contains(any.item->channels, name, &LayerItem::Channel::name);
                };
                if (std::ranges::any_of(mOutfit.pieces, hasIt))
                    continue;
                NearestName nearest(name);
                for (const Piece& any : mOutfit.pieces)
                    for (const LayerItem::Channel& channel : any.item->channels)
                        nearest.consider(channel.name);
                if (piece.item->id == mCharacter.layers[piece.layer].item)
                    find({codes::unknownColor.name, Severity::Warning}, piece.layer, "accents",
                         concat(piece.item->id, " has no accent ", inQuotes(name), nearest.advice("it is ignored")));
            }
    }

    const Character& mCharacter;
    const LayerLibrary& mLibrary;
    const Substitutes& mSubstitutes;
    Outfit mOutfit;
    /// The main colour of each piece.
    std::vector<std::string> mColors;
    std::size_t mSkinLayer = 0;
};

} // namespace

const Shape& shapeOf(std::type_identity<Substitutes>) {
    static const Shape shape{
        "substitutes",
        {field<&Substitutes::items>("items", "by item, the layers to try instead; an empty list leaves it out"),
         field<&Substitutes::colors>("colors", "by colour, the one to try instead", {.spelling = Spelling::Free})}};
    return shape;
}

Outfit resolveOutfit(const Character& character, const LayerLibrary& library, const Substitutes& substitutes) {
    return Resolver(character, library, substitutes).run();
}

} // namespace maeul::art
