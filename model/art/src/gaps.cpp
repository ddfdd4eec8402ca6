#include <maeul/art/baker.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>

namespace maeul::art {
namespace {

constexpr std::array<std::string_view, 4> facingNames{"up", "left", "down", "right"};
/// A smaller piece can hide behind an arm or a head, so its absence proves nothing.
constexpr std::size_t noticeablePixels = 24;

using Strokes = std::vector<BakePlan::Stroke>;

/// The frames of one row in which a piece is gone, or in which a garment has lost most of itself.
std::vector<std::string> framesMissing(const BakePlan::Block& block, const Strokes& strokes, const LayerItem& item,
                                       int row) {
    std::vector<std::size_t> sizes(block.strip.frames);
    for (int column = 0; column < block.strip.frames; ++column)
        for (const BakePlan::Stroke& stroke : strokes)
            sizes[column] +=
                stroke.file->picture()->dots(row, BakePlan::sourceColumn(block, stroke, row, column)).size();
    const std::size_t largest = std::ranges::max(sizes);
    const bool mustShow = item.slot == "weapon" ? block.animation->base != "walk" : largest >= noticeablePixels;
    const std::size_t least =
        item.slot == "clothes" && item.id.find("sleeveless") == std::string::npos ? largest / 2 : 1;

    std::vector<std::string> frames;
    for (int column = 0; mustShow && column < block.strip.frames; ++column)
        if (sizes[column] < least)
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
    std::vector<std::string> places;
    for (int row = 0; row < block.strip.rows; ++row)
        if (const auto frames = framesMissing(block, strokes, item, row); !frames.empty())
            places.push_back(concat(frames.size() == 1 ? "frame " : "frames ", listed(frames), " facing ",
                                    facingNames[block.strip.rows == 1 ? std::size_t(Facing::Down) : row]));
    for (const std::string& place : places)
        gaps.push_back(concat(item.id, " is missing from ", block.animation->name, ", ", place));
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
