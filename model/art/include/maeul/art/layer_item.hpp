#pragma once

#include <maeul/art/image.hpp>
#include <maeul/content/records.hpp>
#include <maeul/json/document.hpp>

#include <map>

namespace maeul::art {

/// Who drew some of a library's pictures, and on what terms.
struct Credit {
    std::string file;
    std::string notes;
    std::vector<std::string> authors;
    std::vector<std::string> licenses;
    std::vector<std::string> urls;

    bool covers(std::string_view picture) const;
    /// Several licences are alternatives, so one that allows it is enough.
    bool allowsDrm() const;
    auto operator<=>(const Credit&) const = default;
};

/// One entry of an LPC library's `sheet_definitions`.
struct LayerItem {
    struct Part {
        int z = 100;
        /// Empty for a part that is drawn in the standard animations.
        std::string customAnimation;
        bool isMask = false;
        /// By body type; empty where there is no art.
        std::array<std::string, namesOf(BodyType{}).size()> prefixes;
    };

    /// A set of colours that can be swapped. The first channel is the item's main colour.
    struct Channel {
        std::string name;
        std::string material;
        std::string base;
        std::vector<Color> source;
        std::vector<std::string> palettes;
        /// `material.version.` for each set of palettes that it takes, the default first. The library fills this in.
        std::vector<std::string> prefixes{};
    };

    std::string id;
    std::string name;
    std::string slot;
    std::vector<Part> parts;
    std::vector<std::string> variants;
    std::vector<Channel> channels;
    std::vector<std::string> animations;
    bool matchesBodyColor = false;
    /// By slot, then by the underscored name of the item in it: what `${slot}` stands for in a prefix.
    std::map<std::string, std::map<std::string, std::string>> pathWords;
    std::vector<Credit> credits;

    static LayerItem from(std::string id, json::Value definition);

    bool fits(BodyType body) const { return !parts.empty() && !parts.front().prefixes[std::size_t(body)].empty(); }
    /// Tools and their ammunition show only in the animations that use them.
    bool isHeld() const { return slot == "weapon" || slot == "ammo"; }
};

/// The spelling of a name or variant in paths and addresses.
std::string underscored(std::string_view name);

std::vector<Color> colorsIn(json::Value hexList);

} // namespace maeul::art
