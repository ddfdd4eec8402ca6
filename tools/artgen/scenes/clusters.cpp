#include "brushes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace maeul::artgen::scenes {
namespace {

/// One thing to paint. It varies with its site, so no two are alike.
struct Sprout {
    Canvas& canvas;
    const Stroke& stroke;
    Point site;

    int vary(Seed salt, int reach) const { return jitter(site, stroke.seed + salt, reach); }
    /// The stroke's size, give or take a quarter unless the site was chosen by hand.
    Point size() const {
        const int percent = 100 + (stroke.spots.empty() ? vary(9, 25) : 0);
        return {std::max(1, stroke.size.x * percent / 100), std::max(1, stroke.size.y * percent / 100)};
    }
};

using Stamp = std::array<std::string_view, 4>;

/// A clump of overlapping stamps, the lighter ones laid over the darker.
void foliage(const Sprout& sprout, const Stamp& stamp) {
    const Point radii = sprout.size();
    const Seed seed = sprout.stroke.seed;
    const Rect bounds{sprout.site.x - radii.x - 4, sprout.site.y - radii.y - 4, 2 * radii.x + 9, 2 * radii.y + 9};
    std::vector<int> levels(std::size_t(bounds.width) * bounds.height, -1);
    const auto levelAt = [&](Point place) -> int& {
        return levels[(place.y - bounds.y) * bounds.width + place.x - bounds.x];
    };

    for (const Point offset : Mask::oval({}, {std::max(1, radii.x - 2), std::max(1, radii.y - 1)}).points()) {
        levelAt(sprout.site + offset) = std::max(0, levelAt(sprout.site + offset));
        if (floorMod(offset.y, 3) != 0 || floorMod(offset.x + 2 * (offset.y / 3), 4) != 0)
            continue;
        const Point grid = sprout.site + offset;
        const Point leaf = grid + Point{jitter(grid, seed, 1), jitter(grid, seed + 1, 1)};
        const int level = 95 - offset.x * 55 / radii.x - offset.y * 135 / radii.y + jitter(grid, seed + 2, 45);
        const int facing = scramble(grid, seed + 3) % 2 * 2 - 1;
        for (int y = 0; y < 4; ++y)
            for (int x = 0; x < 5; ++x)
                if (stamp[y][x] == '#') {
                    int& pixel = levelAt(leaf + Point{(x - 2) * facing, y - 2});
                    pixel = std::max({pixel, level, 0});
                }
    }
    sprout.stroke.fill(sprout.canvas, Mask(bounds, [&](Point place) { return levelAt(place) >= 0; }), levelAt);
}

void leaves(const Sprout& sprout) {
    foliage(sprout, {".##..", "####.", ".####", "..##."});
}

void needles(const Sprout& sprout) {
    foliage(sprout, {"..#..", "#.#.#", "#####", ".###."});
}

void fir(const Sprout& sprout) {
    const Point size = sprout.size();
    const int tiers = std::max(3, size.y / 8);
    for (int tier = tiers; tier > 0; --tier) {
        const int reach = std::max(2, size.x * (tier + 1) / (tiers + 1) + sprout.vary(tier, 1));
        const int height = std::max(3, size.y * (tier == 1 ? 2 : 3) / (2 * tiers));
        const Point hem = sprout.site - Point{0, size.y * (tiers - tier) / tiers};
        const Mask bough({hem.x - reach, hem.y - height, 2 * reach + 1, height + 3}, [&](Point place) {
            const int out = std::abs(place.x - hem.x);
            const int drop = place.y - hem.y + height;
            return out * height * height * 2 <= reach * drop * (drop + height) &&
                   place.y <= hem.y + jitter({place.x, tier}, sprout.stroke.seed, 1) + 1 - 2 * out / reach;
        });
        sprout.stroke.fill(sprout.canvas, bough, [&](Point place) {
            return 150 - (place.x - hem.x) * 130 / reach + (place.y - hem.y) * 150 / height +
                   noise(place, {2, 3}, sprout.stroke.seed) / 2;
        });
    }
}

/// An uneven octagon, cut into a front and eight sloping facets.
void boulder(const Sprout& sprout) {
    struct Facet {
        Point normal;
        int level;
    };
    static constexpr std::array<Facet, 8> facets{{{{0, -16}, 240},
                                                  {{11, -11}, 170},
                                                  {{16, 0}, 60},
                                                  {{10, 10}, 0},
                                                  {{0, 19}, 30},
                                                  {{-10, 10}, 80},
                                                  {{-16, 0}, 170},
                                                  {{-11, -11}, 240}}};
    const Point radii = sprout.size();
    const auto outermost = [&](Point place) {
        const Point unit{(place.x - sprout.site.x) * 64 / radii.x, (place.y - sprout.site.y) * 64 / radii.y};
        std::pair found{0, 0};
        Seed salt = 0;
        for (const Facet& facet : facets) {
            const int slant = sprout.vary(++salt, 3);
            const int reach = unit.x * (facet.normal.x + slant) + unit.y * (facet.normal.y + slant);
            found = std::max(found, {reach * 10 / (100 + sprout.vary(salt + 10, 12)), facet.level});
        }
        return found;
    };
    const Mask shape({sprout.site.x - 2 * radii.x, sprout.site.y - 2 * radii.y, 4 * radii.x, 4 * radii.y},
                     [&](Point place) { return outermost(place).first <= 100; });
    sprout.stroke.fill(sprout.canvas, shape, [&](Point place) {
        const auto [reach, level] = outermost(place);
        const int chipped = reach + noise(place, {4, 3}, sprout.stroke.seed) / 9;
        return chipped < (level > 200 ? 32 : 55) ? 125 : level;
    });
}

/// A tall prism between shorter ones that lean away from it.
void crystals(const Sprout& sprout) {
    const Point size = sprout.size();
    for (const int rank : {-1, 1, 0, -2, 2}) {
        const int height = std::max(3, size.y * (100 - 31 * std::abs(rank) + sprout.vary(rank + 2, 8)) / 100);
        const int half = std::max(1, size.x * (5 - std::abs(rank)) / 14);
        const int lean = rank * 30 + sprout.vary(7, 12);
        const Point foot = sprout.site + Point{rank * size.x / 4, 0};
        const auto aside = [&](Point place) {
            return place.x - foot.x - floorDiv((foot.y - place.y) * lean + 50, 100);
        };
        const auto fromTip = [&](Point place) { return place.y - foot.y + height; };
        const Mask prism({foot.x - height - half, foot.y - height, 2 * (height + half), height + 1},
                         [&](Point place) { return std::abs(aside(place)) <= std::min(half, fromTip(place) * 2 / 3); });
        sprout.stroke.fill(sprout.canvas, prism, [&](Point place) {
            const int x = aside(place);
            if (fromTip(place) <= half * 2 - std::abs(x) / 2)
                return x <= 0 ? 255 : 150;
            const int facet = x == -half / 2 ? 290 : (x > half / 3 ? 90 : 190);
            return facet - fromTip(place) * 100 / height;
        });
    }
}

/// A cone with a rounded root.
void spike(const Sprout& sprout, int direction) {
    const Point size = sprout.size();
    const int length = std::max(2, size.y + sprout.vary(1, size.y / 3));
    const Mask shape(
        {sprout.site.x - size.x, sprout.site.y - length, 2 * size.x + 1, 2 * length + 1}, [&](Point place) {
            const Point offset = place - sprout.site;
            if (offset.y * direction < 0)
                return ovalDistance(offset, {size.x, size.x / 2}) < 256;
            const int girth = length - offset.y * direction + noise(place, {9, 3}, sprout.stroke.seed) * length / 1400;
            return std::abs(offset.x) * 3 * length * length <= size.x * girth * (girth + 2 * length);
        });
    sprout.stroke.fill(sprout.canvas, shape, [&](Point place) {
        return 150 - (place.x - sprout.site.x) * 260 / size.x + noise(place, {2, 5}, sprout.stroke.seed) / 3;
    });
}

void stalactite(const Sprout& sprout) {
    spike(sprout, 1);
}

void stalagmite(const Sprout& sprout) {
    spike(sprout, -1);
}

/// Blades that fan out from the site, lighter towards their tips.
void tuft(const Sprout& sprout) {
    const Point size = sprout.size();
    for (int blade = -size.x / 2; blade <= size.x / 2; ++blade) {
        const int height = std::max(2, size.y - std::abs(blade) + sprout.vary(blade + 20, size.y / 4));
        for (int rise = 0; rise < height; ++rise)
            sprout.stroke.paint(sprout.canvas,
                                sprout.site + Point{blade + blade * rise * rise * 2 / (height * height), -rise},
                                rise * 255 / (height - 1));
    }
}

/// A dash, lit along its top: a pebble, a chip, a star.
void speck(const Sprout& sprout) {
    const Point size = sprout.stroke.size - Point{scramble(sprout.site, 1) % (sprout.stroke.size.x / 2 + 1), 0};
    for (const Point place : Mask::box(sprout.site, sprout.site + size - Point{1, 1}).points())
        sprout.stroke.paint(sprout.canvas, place, place.y == sprout.site.y ? 200 + sprout.vary(1, 55) : 0);
}

/// Puffs on a flat base, tallest in the middle.
void cloud(const Sprout& sprout) {
    const Point size = sprout.size();
    for (const int rank : {0, 1, -1, 2, -2, 3, -3}) {
        const int height = std::max(3, size.y * (95 - 7 * rank * rank + sprout.vary(rank + 3, 28)) / 100);
        const Point radii{size.x / 6 + 2, std::max(2, height / 2)};
        const Point centre = sprout.site + Point{rank * size.x / 4, radii.y - height + 2};
        for (const Point place : Mask::oval(centre, radii).points()) {
            const bool lit = ovalDistance(place - centre + Point{2, 2}, radii) < 230;
            if (place.y <= sprout.site.y)
                sprout.stroke.paint(sprout.canvas, place, place.y >= sprout.site.y - 1 ? 0 : (lit ? 255 : 128));
        }
    }
}

} // namespace

bool paintCluster(Canvas& canvas, const Stroke& stroke) {
    static const std::map<std::string, void (*)(const Sprout&)> clusters{{"leaves", leaves},
                                                                         {"needles", needles},
                                                                         {"firs", fir},
                                                                         {"boulders", boulder},
                                                                         {"stalactites", stalactite},
                                                                         {"stalagmites", stalagmite},
                                                                         {"crystals", crystals},
                                                                         {"tufts", tuft},
                                                                         {"specks", speck},
                                                                         {"clouds", cloud}};
    const auto cluster = clusters.find(stroke.brush);
    if (cluster == clusters.end())
        return false;
    for (const Point site : stroke.sites())
        cluster->second({canvas, stroke, site});
    return true;
}

} // namespace maeul::artgen::scenes
