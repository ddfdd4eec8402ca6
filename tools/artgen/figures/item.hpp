#pragma once

#include "paint.hpp"

namespace maeul::artgen {

/// A ramp that the baker may swap for another of the same material.
struct Channel {
    std::string material;
    /// Empty for the first channel.
    std::string name;
    /// The ramp that the pictures are drawn in.
    std::string base;
};

/// An entry of an `items.json`.
struct Item {
    std::string id;
    std::string name;
    std::string slot;
    int z = 0;
    bool matchBodyColor = false;
    std::vector<Channel> channels;

    /// Garments: the item whose sprites this one wears under its own.
    std::string cut;
    /// Garments: whether it widens to go around both legs.
    bool skirted = false;
    /// Tools: the motion in `holds.txt` for each animation.
    std::map<std::string, std::string> motions;

    Shades shades(const Sources& sources) const;
};

/// What an item shows in one frame: at its own depth, and behind the body.
struct Frame {
    Image front;
    Image behind;
};

/// The ramp that pictures are drawn in unless a channel names another, by material.
const std::map<std::string, std::string>& materialBases();

std::vector<Item> readItems(const Sources& sources, const std::string& subfolder);

} // namespace maeul::artgen
