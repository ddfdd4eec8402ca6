#include <maeul/art/baker.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>

namespace maeul::art {
namespace {

constexpr std::array<std::string_view, 4> facingNames{"up", "left", "down", "right"};
/// A smaller piece can hide behind an arm or a head, so its absence proves nothing.
constexpr std::size_t noticeablePixels = 24;

using Strokes = std::vector<BakePlan::Stroke>;

Facing facingOf(const BakePlan::Block& block, int row) {
    return block.strip.rows == 1 ? Facing::Down : Facing(row);
}

/// The rod comes into the picture only with the back-swing.
int firstFrameOfTool(const Animation& animation) {
    return animation.name == "tool_rod" ? 2 : 0;
}

/// The frames of one row in which a piece is gone, or in which a garment has lost most of itself.
std::vector<std::string> framesMissing(const BakePlan::Block& block, const Strokes& strokes, const LayerItem& item,
                                       int row) {
    std::vector<std::size_t> sizes(block.strip.frames);
    for (int column = 0; column < block.strip.frames; ++column)
        for (const BakePlan::Stroke& stroke : strokes)
            sizes[column] +=
                stroke.file->picture()->dots(row, BakePlan::sourceColumn(block, stroke, row, column)).size();
    const std::size_t largest = std::ranges::max(sizes);
    const bool isTool = item.slot == "weapon";
    // Seen from behind, a tool passes in front of the body.
    const bool toolMayHide = block.animation->base == "walk" || (facingOf(block, row) == Facing::Up && largest > 0);
    if (isTool ? toolMayHide : largest < noticeablePixels)
        return {};

    // Seen from the front, working arms cover most of a shirt.
    const bool keepsItsSize =
        item.slot == "clothes" && !item.id.contains("sleeveless") && facingOf(block, row) != Facing::Down;
    std::vector<std::string> frames;
    for (int column = isTool ? firstFrameOfTool(*block.animation) : 0; column < block.strip.frames; ++column)
        if (sizes[column] < (keepsItsSize ? largest / 2 : 1))
            frames.push_back(std::to_string(column));
    return frames;
}

void findGapsIn(const BakePlan::Block& block, const Strokes& strokes, const LayerItem& item,
                std::vector<std::string>& gaps) {
    const Animation& base = *findAnimation(block.animation->base);
    for (const BakePlan::Stroke& stroke : strokes)
        if (const int columns = stroke.file->picture()->columns();
            stroke.part->customAnimation.empty() && columns != base.frames() &&
            !stroke.file->picture()->dots(0, base.frames()).empty())
            gaps.push_back(concat(stroke.file->path(), " has ", columns, " frames, but ", base.name, " has ",
                                  base.frames(), "; it may hold another animation's poses"));
    // An arrow leaves the picture on purpose.
    if (item.slot == "ammo")
        return;
    std::map<std::vector<std::string>, std::vector<std::string_view>> facingsByFrames;
    for (int row = 0; row < block.strip.rows; ++row)
        if (const auto frames = framesMissing(block, strokes, item, row); !frames.empty())
            facingsByFrames[frames].push_back(facingNames[std::size_t(facingOf(block, row))]);
    for (const auto& [frames, facings] : facingsByFrames)
        gaps.push_back(concat(item.id, " is missing from ", block.animation->name,
                              frames.size() == 1 ? ", frame " : ", frames ", listed(frames), " facing ",
                              listed(facings)));
}

bool mainColorShows(const Piece& piece, const Strokes& strokes) {
    return std::ranges::any_of(strokes, [&](const BakePlan::Stroke& stroke) {
        return std::ranges::any_of(stroke.file->picture()->palette(),
                                   [&](Color color) { return piece.swapFor(color) < piece.mainSwaps; });
    });
}

} // namespace

std::vector<std::string> findGaps(const BakePlan& plan) {
    std::vector<std::string> gaps;
    for (std::size_t index = 0; index < plan.outfit.pieces.size(); ++index) {
        const Piece& piece = plan.outfit.pieces[index];
        Strokes all;
        for (const BakePlan::Block& block : plan.blocks) {
            Strokes own;
            std::ranges::copy_if(block.strokes, std::back_inserter(own),
                                 [&](const BakePlan::Stroke& stroke) { return stroke.piece == index; });
            if (!own.empty())
                findGapsIn(block, own, *piece.item, gaps);
            all.insert(all.end(), own.begin(), own.end());
        }
        if (piece.mainSwaps > 0 && !all.empty() && !piece.item->matchesBodyColor && !mainColorShows(piece, all))
            gaps.push_back(concat("the colour of ", piece.item->id,
                                  " changes nothing: its pictures are not drawn in "
                                  "the palette that its definition names"));
    }
    std::ranges::sort(gaps);
    gaps.erase(std::ranges::unique(gaps).begin(), gaps.end());
    return gaps;
}

} // namespace maeul::art
