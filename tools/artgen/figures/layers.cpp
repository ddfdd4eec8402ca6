#include "dress.hpp"
#include "library.hpp"
#include "toolbox.hpp"

#include <fmt/core.h>

#include <functional>

namespace maeul::artgen {
namespace {

constexpr int headwearBehindZ = 9;
constexpr int gearBehindZ = 8;

struct Animation {
    std::string name;
    /// The animation whose poses it shows, and which of them in each column.
    std::string base;
    std::vector<int> columns;

    bool isCustom() const { return name != base; }
};

/// The sheets of tool_axe and tool_hammer are in the order of slash; a baker reorders them.
const std::vector<Animation> everyAnimation{
    {"walk", "walk", {0, 1, 2, 3, 4, 5, 6, 7, 8}}, {"thrust", "thrust", {0, 1, 2, 3, 4, 5, 6, 7}},
    {"slash", "slash", {0, 1, 2, 3, 4, 5}},        {"shoot", "shoot", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}},
    {"tool_axe", "slash", {0, 1, 2, 3, 4, 5}},     {"tool_hammer", "slash", {0, 1, 2, 3, 4, 5}},
    {"slash_128", "slash", {0, 1, 2, 3, 4, 5}},    {"tool_rod", "thrust", {0, 1, 2, 3, 4, 5, 4, 4, 4, 5, 4, 2, 3}},
};

/// The rows of a sheet. The second faces left, and is mirrored.
constexpr std::array<const char*, 4> rowViews{"up", "right", "down", "right"};
constexpr int mirroredRow = 1;

/// Figures by body type, then by `<animation>.<view>`, then by frame.
using Cast = std::map<std::string, std::map<std::string, std::vector<Figure>>>;
using Painter = std::function<Frame(const Animation&, std::size_t column, const Figure&)>;

Cast castOf(const Sources& sources, const Sprites& sprites, const Shades& zones) {
    const Poses poses = readPoses(sources);
    Cast cast;
    for (const Build& build : readBuilds(sources))
        for (const auto& [name, frames] : poses)
            for (const Pose& pose : frames)
                cast[build.name][name].emplace_back(pose, build, sprites, zones);
    return cast;
}

/// The middle of a picture. Cutting a tool short is a mistake in its motion.
Image trimmed(const Image& picture, int size, const std::string& place) {
    const int margin = (picture.width() - size) / 2;
    const Rect cell{margin, margin, size, size};
    forEachPixel(picture, [&](Point at, Color) {
        if (!cell.contains({at.x, at.y, 1, 1}))
            throw std::runtime_error(place + " reaches out of its cell");
    });
    return picture.cropped(cell);
}

Frame sheetsOf(const Item& item, const Animation& animation, const Cast::mapped_type& figures, const Painter& paint) {
    const int size = animation.isCustom() ? oversizeCell : cellSize;
    const Image blank(size * int(animation.columns.size()), size * int(rowViews.size()));
    Frame sheets{blank, blank};
    for (std::size_t row = 0; row < rowViews.size(); ++row)
        for (std::size_t column = 0; column < animation.columns.size(); ++column) {
            const Figure& figure = named(figures, animation.base + "." + rowViews[row]).at(animation.columns[column]);
            const Frame frame = paint(animation, column, figure);
            const std::string place = fmt::format("{} in {}.{} {}", item.id, animation.name, rowViews[row], column);
            for (const auto side : {&Frame::front, &Frame::behind}) {
                const Image cell = trimmed(frame.*side, size, place);
                (sheets.*side).draw(row == mirroredRow ? cell.mirrored() : cell, {int(column) * size, int(row) * size});
            }
        }
    return sheets;
}

/// A front and a back layer for the standard animations, and another pair for each custom one.
std::vector<Layer> layersOf(const Item& item, int behindZ, const Cast& cast, const Painter& paint) {
    std::vector<Layer> layers{{"fg", item.z, "", {}}, {"bg", behindZ, "", {}}};
    for (const Animation& animation : everyAnimation) {
        if (item.motions.empty() ? animation.isCustom() : !item.motions.contains(animation.name))
            continue;
        if (animation.isCustom()) {
            layers.push_back({animation.name + "/fg", item.z, animation.name, {}});
            layers.push_back({animation.name + "/bg", behindZ, animation.name, {}});
        }
        for (const auto& [body, figures] : cast) {
            Frame sheets = sheetsOf(item, animation, figures, paint);
            layers[layers.size() - 2].sheets[body][animation.name] = std::move(sheets.front);
            layers.back().sheets[body][animation.name] = std::move(sheets.behind);
        }
    }
    return layers;
}

} // namespace

Artwork drawLayers(const Sources& sources) {
    const Sprites figureSprites = sources.sprites("figures");
    const Sprites headSprites = sources.sprites("heads");
    const Shades zones = limbZones(sources);
    const Cast cast = castOf(sources, figureSprites, zones);
    const Toolbox toolbox(sources);

    Artwork library;
    addPalettes(library, sources);
    for (const Item& item : readItems(sources, "figures")) {
        const Shades shades = item.shades(sources);
        const auto paint = [&](const Animation& animation, std::size_t column, const Figure& figure) {
            return item.motions.empty() ? drawGarment(item, figure, shades, zones)
                                        : toolbox.draw(item, item.motions.at(animation.name), column, figure);
        };
        addItem(library, item, layersOf(item, gearBehindZ, cast, paint));
    }
    for (const Item& item : readItems(sources, "heads")) {
        const auto paint = [&](const Animation&, std::size_t, const Figure& figure) {
            return drawHeadwear(item, figure, headSprites);
        };
        addItem(library, item, layersOf(item, headwearBehindZ, cast, paint));
    }
    return library;
}

} // namespace maeul::artgen
