#pragma once

#include "scratch.hpp"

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

using Strings = std::vector<std::string>;

/// Unlike `empty()`, a comparison with these shows what was there when it fails.
inline const Strings none;
inline const std::string noProblems;

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// With the value in place of each @.
std::string filled(std::string text, std::string_view value);

Strings codesOf(const Problems& problems);
/// A problem to a line, for a failed test to show.
std::string printed(const Problems& problems);

} // namespace maeul::test
