#pragma once

#include "scratch.hpp"
#include "words.hpp"

#include <maeul/art/image.hpp>
#include <maeul/content/load.hpp>

namespace maeul::test {

/// A whole pack without problems, baked from a library of coloured boxes. It has a role of each kind but forager,
/// eleven candidates and two languages. Tests of rules break this one, so that the shipped pack is free to change.
class SmallPack : public Scratch {
public:
    SmallPack();

    LoadedPack load() const;
    /// Every rule, without a cache.
    Problems check() const;
    Problems bake() const;
};

/// Four rows of `columns` cells, with a box in each. It moves right by a pixel with each column, and down with each
/// row, so a baked frame shows which cell it came from.
art::Image boxes(int columns, Rect box, art::Color color, int cell = 64);

art::Image readImage(const Scratch& folder, const std::string& file);

} // namespace maeul::test
