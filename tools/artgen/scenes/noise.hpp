#pragma once

#include <maeul/display/geometry.hpp>

#include <cstdint>

namespace maeul::artgen::scenes {

using Seed = std::uint32_t;

/// Division that rounds down, so that patterns do not fold over at zero.
constexpr int floorDiv(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int floorMod(int value, int divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

/// 0 to 65535, unrelated from one place to the next.
constexpr int scramble(Point place, Seed seed) {
    Seed bits = Seed(place.x) * 0x9e3779b1U + Seed(place.y) * 0x85ebca6bU + seed * 0xc2b2ae35U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
    return int(bits >> 16);
}

/// From `-reach` to `reach`, unrelated from one place to the next.
constexpr int jitter(Point place, Seed seed, int reach) {
    return scramble(place, seed) % (2 * reach + 1) - reach;
}

/// -128 to 127, changing smoothly over about `size` pixels.
constexpr int noise(Point place, Point size, Seed seed) {
    const Point cell{floorDiv(place.x, size.x), floorDiv(place.y, size.y)};
    const Point within{floorMod(place.x, size.x), floorMod(place.y, size.y)};
    const auto along = [&](int row) {
        return scramble(cell + Point{0, row}, seed) % 256 * (size.x - within.x) +
               scramble(cell + Point{1, row}, seed) % 256 * within.x;
    };
    return (along(0) * (size.y - within.y) + along(1) * within.y) / (size.x * size.y) - 128;
}

/// The squared distance from the centre of an oval: 256 on its edge.
constexpr int ovalDistance(Point offset, Point radii) {
    const auto part = [](std::int64_t along, std::int64_t radius) {
        return int(along * along * 1024 / ((2 * radius + 1) * (2 * radius + 1)));
    };
    return part(offset.x, radii.x) + part(offset.y, radii.y);
}

} // namespace maeul::artgen::scenes
