#include <maeul/art/baker.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/picture_paths.hpp>

#include <algorithm>
#include <bit>

namespace maeul::art {
namespace {

/// In a mask layer, this colour cuts a hole in the layers below.
constexpr Color maskColor{255, 44, 230, 255};

bool lists(const LayerItem& item, const Animation& animation) {
    return std::ranges::any_of(item.animations, [&](const std::string& name) {
        const Animation* listed = findAnimation(name);
        return listed && (listed == &animation || listed->base == animation.base);
    });
}

/// The files are trusted over the definitions' lists of animations, which are often wrong.
void reportCoverage(Outfit& outfit, std::size_t pieceIndex, std::span<const BakePlan::Block> blocks) {
    const Piece& piece = outfit.pieces[pieceIndex];
    const LayerItem& item = *piece.item;
    std::vector<std::string_view> absent;
    for (const BakePlan::Block& block : blocks) {
        if (!std::ranges::contains(block.strokes, pieceIndex, &BakePlan::Stroke::piece))
            absent.push_back(block.animation->name);
        else if (!lists(item, *block.animation))
            outfit.findings.push_back({codes::libraryFault, piece.layer, "item",
                                       concat(item.id, " has pictures for ", block.animation->base,
                                              " that its definition does not list; they are used")});
    }
    if (absent.empty() || (item.isHeld() && absent.size() < blocks.size()))
        return;
    std::vector<std::string_view> present;
    for (const Animation& animation : allAnimations())
        if (!animation.isCustom() || std::ranges::count(item.parts, animation.name, &LayerItem::Part::customAnimation))
            if (outfit.shows(piece, animation))
                present.push_back(animation.name);
    const std::string where = present.empty() ? concat("no file of it is under spritesheets/",
                                                       item.parts.front().prefixes[std::size_t(outfit.body)])
                                              : "it has some for " + listed(present);
    outfit.findings.push_back({codes::layerGap, piece.layer, "item",
                               concat(item.id, " has no pictures for ", listed(absent, "or"), "; ", where)});
}

Portrait portraitOf(std::span<const BakePlan::Block> blocks) {
    auto front = std::ranges::find(blocks, "walk", [](const BakePlan::Block& block) { return block.animation->name; });
    if (front == blocks.end())
        front = blocks.begin();
    return {.row = blocks.empty() ? 0 : frameRect(front->strip, Facing::Down, 0).y / front->strip.cell};
}

void paint(Image& image, const BakePlan::Block& block, const BakePlan::Stroke& stroke, const Piece& piece) {
    const LayerPicture& picture = *stroke.file->picture();
    std::vector<Color> colors = picture.palette();
    for (Color& color : colors)
        color = piece.swapped(color);
    const int side = block.strip.cell;
    const int margin = (side - picture.cell()) / 2;
    for (int row = 0; row < block.strip.rows; ++row)
        for (int column = 0; column < block.strip.frames; ++column)
            for (const auto dot : picture.dots(row, BakePlan::sourceColumn(block, stroke, row, column))) {
                const Point inCell{dot.x + margin, dot.y + margin};
                if (!Rect{0, 0, side, side}.contains({inCell.x, inCell.y, 1, 1}))
                    continue;
                Color& target = image.at(column * side + inCell.x, (block.strip.row + row) * side + inCell.y);
                const Color color = colors[dot.color];
                target = stroke.part->isMask && color == maskColor ? Color() : over(color, target);
            }
}

} // namespace

int BakePlan::sourceColumn(const Block& block, const Stroke& stroke, int row, int column) {
    const bool followsBase = stroke.part->customAnimation.empty() || block.animation->toolsFollowBase;
    return followsBase ? block.animation->baseFrames[row][column] : column;
}

Hash BakePlan::layersHash() const {
    Hash hash;
    for (const Block& block : blocks) {
        hash.add(block.animation->name);
        for (const Stroke& stroke : block.strokes) {
            hash.add(stroke.file->hash()).add(stroke.part->customAnimation).add(stroke.part->isMask);
            for (const auto& [from, to] : outfit.pieces[stroke.piece].swaps)
                hash.add(std::string_view(std::bit_cast<std::array<char, 8>>(std::array{from, to}).data(), 8));
        }
    }
    return hash;
}

BakePlan planBake(const Character& character, const LayerLibrary& library, const Substitutes& substitutes) {
    BakePlan plan{resolveOutfit(character, library, substitutes), {}, {}};
    const std::vector<Piece>& pieces = plan.outfit.pieces;
    plan.sheet.id = character.id;
    plan.sheet.animations = packedStrips(character.animations);
    for (const auto& [name, strip] : plan.sheet.animations) {
        BakePlan::Block block{findAnimation(name), strip, {}};
        for (std::size_t i = 0; i < pieces.size(); ++i)
            for (const LayerItem::Part& part : pieces[i].item->parts)
                if (const LayerFile* file = plan.outfit.fileOf(pieces[i], part, *block.animation))
                    block.strokes.push_back({i, &part, file});
        std::ranges::stable_sort(block.strokes, {}, [&](const BakePlan::Stroke& stroke) {
            // A depth in the definition moves the parts in front of the body, and leaves those behind it there.
            constexpr int bodyDepth = 10;
            const Piece& piece = pieces[stroke.piece];
            const bool staysBehind = piece.item->parts.size() > 1 && stroke.part->z < bodyDepth;
            return staysBehind ? stroke.part->z : piece.z.value_or(stroke.part->z);
        });
        plan.blocks.push_back(std::move(block));
    }
    plan.sheet.portrait = portraitOf(plan.blocks);
    for (std::size_t i = 0; i < pieces.size(); ++i)
        reportCoverage(plan.outfit, i, plan.blocks);
    return plan;
}

Hash definitionHash(const Character& character) {
    Hash hash;
    hash.add(nameOf(character.bodyType));
    for (const auto& [name, strip] : packedStrips(character.animations))
        hash.add(name);
    for (const Layer& layer : character.layers) {
        hash.add(layer.item).add(layer.color).add(layer.z ? std::to_string(*layer.z) : "");
        for (const auto& [channel, color] : layer.accents)
            hash.add(channel).add(color);
    }
    return hash;
}

Result<std::vector<BakedPicture>> bake(const BakePlan& plan) {
    Point mainSize;
    for (const BakePlan::Block& block : plan.blocks)
        if (!block.strip.ownFile)
            mainSize = {std::max(mainSize.x, block.strip.frames * standardCell),
                        mainSize.y + block.strip.rows * standardCell};
    if (mainSize.y == 0)
        return Failure("the portrait needs a standard animation; add \"walk\" to \"animations\"");

    std::vector<BakedPicture> pictures;
    pictures.push_back({sheetFileName(plan.sheet.id), Image(mainSize.x, mainSize.y)});
    for (const BakePlan::Block& block : plan.blocks) {
        const Strip& strip = block.strip;
        if (strip.ownFile)
            pictures.push_back({stripFileName(plan.sheet.id, block.animation->name, strip),
                                Image(strip.frames * strip.cell, strip.rows * strip.cell)});
        for (const BakePlan::Stroke& stroke : block.strokes) {
            if (!stroke.file->picture())
                return Failure(concat("the layer spritesheets/", stroke.file->path(),
                                      " cannot be used: ", stroke.file->picture().error()));
            paint((strip.ownFile ? pictures.back() : pictures.front()).image, block, stroke,
                  plan.outfit.pieces[stroke.piece]);
        }
    }
    return pictures;
}

} // namespace maeul::art
