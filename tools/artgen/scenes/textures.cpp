#include "brushes.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace maeul::artgen::scenes {
namespace {

constexpr Point up{0, -1};
constexpr Point down{0, 1};
constexpr Point left{-1, 0};
constexpr Point right{1, 0};

/// A pixel of a shape. A texture turns it into a level, from 0 (the stroke's first shade) to 255 (its last).
struct Spot {
    const Mask& shape;
    Point place;
    Point size;
    Seed seed;

    Point local() const { return place - Point{shape.bounds().x, shape.bounds().y}; }
    bool isNearEdge(Point offset) const { return !shape.has(place + offset); }
    int noiseAt(Point grain, Seed salt = 0) const { return noise(place, grain, seed + salt); }
    /// From 0 at the left end of its row to 255 at the right.
    int across() const {
        const int before = shape.run(place, left);
        return (2 * before + 1) * 128 / (before + shape.run(place, right) + 1);
    }
};

int flat(const Spot& spot) {
    if (spot.isNearEdge(up))
        return 255;
    if (spot.isNearEdge(down) || spot.isNearEdge(right))
        return 0;
    return spot.isNearEdge(left) ? 255 : 128;
}

int bands(const Spot& spot) {
    return (spot.local().y * 256 + spot.noiseAt({26, 1}) * 5) / spot.shape.bounds().height;
}

int patches(const Spot& spot) {
    return 128 + spot.noiseAt(spot.size) * 3 / 4 + spot.noiseAt({5, 2}, 1) / 4;
}

/// Patches whose edges are blades, darker towards the back.
int turf(const Spot& spot) {
    const Point root = spot.place + Point{0, scramble({spot.place.x, spot.place.y / 4}, spot.seed) % 3};
    return 70 + std::min(spot.local().y * 6, 80) + noise(root, spot.size, spot.seed) * 3 / 4;
}

/// Slopes that rise to the right face the light; the line between light and shadow wanders down from each peak.
int mountain(const Spot& spot) {
    const int depth = spot.shape.run(spot.place, up);
    const int x = spot.place.x + spot.noiseAt({9, 7}) * std::min(depth, 24) / 170 - depth / 4;
    const int floor = spot.shape.bounds().y + spot.shape.bounds().height - 8;
    const int rise = spot.shape.run({x + 3, floor}, up) - spot.shape.run({x - 3, floor}, up);
    const int gully =
        noise({spot.place.x + (rise > 0 ? spot.place.y : -spot.place.y), spot.place.y}, {5, 14}, spot.seed);
    if (std::abs(gully) > 62 && depth > 2)
        return 128;
    return rise > 0 ? 255 : 0;
}

/// Names the slab that a place belongs to: the nearest of a jittered grid of points.
int slabAt(Point place, Point size, Seed seed) {
    const Point home{floorDiv(place.x, size.x), floorDiv(place.y, size.y)};
    std::pair nearest{INT_MAX, 0};
    for (int y = home.y - 1; y <= home.y + 1; ++y)
        for (int x = home.x - 1; x <= home.x + 1; ++x) {
            const int name = scramble({x, y}, seed);
            const int across = std::abs(x * size.x + name % 256 * size.x / 256 - place.x) * size.y;
            const int along = std::abs(y * size.y + name / 256 * size.y / 256 - place.y) * size.x;
            nearest = std::min(nearest, {across + along + std::max(across, along), name});
        }
    return nearest.second;
}

int rock(const Spot& spot) {
    const int slab = slabAt(spot.place, spot.size, spot.seed);
    const auto leaves = [&](Point offset) {
        return spot.isNearEdge(offset) || slabAt(spot.place + offset, spot.size, spot.seed) != slab;
    };
    const int face = 90 + slab % 70 + spot.noiseAt({4, 2}, 2) / 9;
    const int wear = spot.noiseAt({13, 11}, 1);
    if (wear < -65 && !spot.isNearEdge({0, -2}))
        return face;
    if (leaves(down) || leaves(right))
        return 0;
    if (leaves(up) || leaves({-1, -1 - std::max(wear, 0) / 24}))
        return face + 70;
    return leaves({spot.size.x / 6, spot.size.y / 5}) ? face - 50 : face;
}

/// A block in a wall of staggered courses, and a pixel's distances from its four joints.
struct Block {
    int name;
    Point before;
    Point after;
};

Block blockAt(Point place, Point size, Seed seed, int unevenness) {
    const int course = floorDiv(place.y, size.y);
    const auto joint = [&](int index) {
        return index * size.x - floorMod(course, 2) * size.x / 2 + jitter({index, course}, seed, unevenness);
    };
    int index = floorDiv(place.x, size.x) - 1;
    while (joint(index + 1) <= place.x)
        ++index;
    const int y = floorMod(place.y, size.y);
    return {scramble({index, course}, seed + 1),
            {place.x - joint(index), y},
            {joint(index + 1) - 1 - place.x, size.y - 1 - y}};
}

int bricks(const Spot& spot) {
    const Block block = blockAt(spot.local(), spot.size, spot.seed, 1);
    if (block.after.x == 0 || block.after.y == 0)
        return 0;
    const bool lit = (block.before.y == 0 || block.before.x == 0) && spot.noiseAt({6, 3}) > -30;
    return 105 + block.name % 50 + spot.noiseAt({5, 3}, 2) / 6 + (lit ? 70 : 0);
}

/// Field stones, rounded and laid in wavering courses.
int stones(const Spot& spot) {
    const Point wavered = spot.local() + Point{0, spot.noiseAt({7, 9}) / 56};
    const Block block = blockAt(wavered, spot.size, spot.seed, spot.size.x / 3);
    const int fromCorner = std::min(block.before.x + 1, block.after.x) + std::min(block.before.y + 1, block.after.y);
    if (block.after.x == 0 || block.after.y == 0 || fromCorner < 3)
        return 0;
    const int face = 115 + block.name % 70;
    if (block.after.x == 1 || block.after.y == 1)
        return face - 50;
    return block.before.y == 0 ? face + 60 : face;
}

int grainOf(Point place, Point size, Seed seed) {
    const Block block = blockAt(place, size, seed, size.x / 4);
    if (block.after.x == 0 || block.after.y == 0)
        return 0;
    return 120 + block.name % 40 + noise(place, {11, 1}, seed) / 3 + (block.before.y == 0 ? 45 : 0);
}

int planks(const Spot& spot) {
    return grainOf(spot.local(), spot.size, spot.seed);
}

int boards(const Spot& spot) {
    return grainOf({spot.local().y, spot.local().x}, {spot.size.y, spot.size.x}, spot.seed);
}

/// Sawn timber, with the grain along its longer side.
int timber(const Spot& spot) {
    const bool upright = spot.shape.bounds().height > spot.shape.bounds().width;
    const int bevel = flat(spot);
    return bevel != 128 ? bevel : 135 + spot.noiseAt(upright ? Point{1, 9} : Point{9, 1}) * 2 / 3;
}

int column(const Spot& spot) {
    return 270 - std::abs(spot.across() - 70) * 3 / 2;
}

int bark(const Spot& spot) {
    const int streak = spot.noiseAt({1, 8});
    return column(spot) - 30 + (streak > 55 ? 45 : 0) - (streak < -45 ? 70 : 0);
}

int dome(const Spot& spot) {
    const Rect bounds = spot.shape.bounds();
    const Point fromHighlight = spot.local() - Point{bounds.width / 3, bounds.height / 5};
    return 240 - ovalDistance(fromHighlight, {bounds.width * 2 / 3, bounds.height * 3 / 4});
}

int thatch(const Spot& spot) {
    const int layer = floorMod(spot.shape.run(spot.place, down) + jitter({spot.place.x, 0}, spot.seed, 1), spot.size.y);
    return dome(spot) * 2 / 3 + 70 + spot.noiseAt({1, 4}) / 3 - (layer == 0 ? 70 : 0);
}

/// Rows of round roof tiles that fan out towards the eaves.
int tiles(const Spot& spot) {
    const Rect bounds = spot.shape.bounds();
    const int fromMiddle = spot.local().x - bounds.width / 2;
    const int phase =
        floorMod(floorDiv(fromMiddle * bounds.height * 8, bounds.height * 7 + spot.local().y), spot.size.x);
    const int fromEaves = spot.shape.run(spot.place, down);
    if (fromEaves < 2)
        return phase < 2 ? 255 : 0;
    if (phase >= 2)
        return phase == 2 ? 0 : 80;
    return (phase == 0 ? 210 : 150) - (fromEaves % spot.size.y == 2 ? 70 : 0);
}

int lattice(const Spot& spot) {
    return (spot.local().x + 1) % spot.size.x == 0 || (spot.local().y + 1) % spot.size.y == 0 ? 0 : 255;
}

/// Light in the distance and deep nearby, crossed by ripples.
int water(const Spot& spot) {
    const int ripple = spot.noiseAt({7 + spot.local().y / 4, 1}, 1);
    return 215 - bands(spot) * 3 / 4 + (ripple > 92 ? 70 : 0) - (ripple < -96 ? 45 : 0);
}

} // namespace

bool paintTexture(Canvas& canvas, const Stroke& stroke) {
    static const std::map<std::string, int (*)(const Spot&)> textures{
        {"flat", flat},     {"bands", bands},     {"patches", patches}, {"turf", turf},     {"mountain", mountain},
        {"rock", rock},     {"bricks", bricks},   {"stones", stones},   {"planks", planks}, {"boards", boards},
        {"timber", timber}, {"column", column},   {"bark", bark},       {"dome", dome},     {"thatch", thatch},
        {"tiles", tiles},   {"lattice", lattice}, {"water", water}};
    const auto texture = textures.find(stroke.brush);
    if (texture == textures.end())
        return false;
    for (const Mask& shape : stroke.areas())
        stroke.fill(canvas, shape,
                    [&](Point place) { return texture->second({shape, place, stroke.size, stroke.seed}); });
    return true;
}

} // namespace maeul::artgen::scenes
