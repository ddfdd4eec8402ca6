// bake_jobs PACK COUNT: prints which layers make up the sheets of COUNT characters, spread evenly over the pack.
// peers/sharp_bake.mjs describes the fields.

#include <maeul/art/baker.hpp>
#include <maeul/content/codecs.hpp>
#include <maeul/content/load.hpp>
#include <maeul/display/picture_paths.hpp>

#include <nlohmann/json.hpp>

#include <bit>
#include <iostream>

namespace {

using namespace maeul;
using art::BakePlan;
using Json = nlohmann::json;

Json layerOf(const BakePlan& plan, const BakePlan::Block& block, const BakePlan::Stroke& stroke) {
    const art::LayerPicture& picture = stroke.file->picture().value();
    std::map<std::uint32_t, std::uint32_t> swaps;
    for (const art::Color color : picture.palette())
        if (const art::Color swapped = plan.outfit.pieces[stroke.piece].swapped(color); swapped != color)
            swaps[std::bit_cast<std::uint32_t>(color)] = std::bit_cast<std::uint32_t>(swapped);
    std::vector<std::vector<int>> columns(block.strip.rows);
    for (int row = 0; row < block.strip.rows; ++row)
        for (int column = 0; column < block.strip.frames; ++column)
            columns[row].push_back(BakePlan::sourceColumn(block, stroke, row, column));
    return {{"file", stroke.file->path()},  {"swaps", swaps},           {"columns", columns},
            {"sourceCell", picture.cell()}, {"cell", block.strip.cell}, {"top", block.strip.row * block.strip.cell}};
}

} // namespace

int main(int argumentCount, char** arguments) {
    if (argumentCount != 3)
        return 2;
    const DiskFiles files(arguments[1]);
    const PackPtr pack = loadPack(files, {.sheets = false}).pack;
    const auto library = art::LayerLibrary::open(files.pathOf(pack->settings.paths.layers)).value();
    art::Substitutes substitutes;
    Problems ignored;
    readFile(*json::readDocument(files, pack->settings.paths.substitutes), substitutes, ignored);

    Json layersBySheet;
    const std::size_t count = std::stoul(arguments[2]);
    for (std::size_t i = 0; i < count; ++i) {
        const Character& character = pack->characters.records[i * pack->characters.size() / count];
        const BakePlan plan = art::planBake(character, *library, substitutes);
        for (const BakePlan::Block& block : plan.blocks)
            for (const BakePlan::Stroke& stroke : block.strokes)
                layersBySheet[stripFileName(character.id, block.animation->name, block.strip)].push_back(
                    layerOf(plan, block, stroke));
    }
    std::cout << layersBySheet << '\n';
}
