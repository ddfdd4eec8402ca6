#include "library.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace maeul::artgen {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* paletteVersion = "ulpc";

void addJson(Artwork& library, const std::string& path, const Json& json) {
    library.texts["layers/" + path + ".json"] = json.dump(2) + "\n";
}

bool showsNothing(const Layer& layer) {
    return std::ranges::all_of(layer.sheets, [](const auto& body) {
        return std::ranges::all_of(body.second, [](const auto& sheet) { return isBlank(sheet.second); });
    });
}

Json recolorsOf(const Item& item) {
    Json recolors;
    for (const Channel& channel : item.channels) {
        Json entry;
        if (!channel.name.empty())
            entry = {{"type_name", channel.name}, {"label", channel.name}};
        entry["material"] = channel.material;
        if (channel.base != materialBases().at(channel.material))
            entry["base"] = channel.base;
        entry["palettes"] = Json::array({paletteVersion});
        recolors[fmt::format("color_{}", recolors.size() + 1)] = entry;
    }
    return recolors.size() == 1 ? recolors.front() : recolors;
}

/// Body types share their files when their pictures are the same.
Json addLayer(Artwork& library, const Item& item, const Layer& layer, const std::string& itemFolder) {
    const bool isCustom = !layer.customAnimation.empty();
    const bool fitsAll = std::ranges::all_of(
        layer.sheets, [&](const auto& body) { return body.second == layer.sheets.begin()->second; });
    Json definition{{"zPos", layer.z}};
    if (isCustom)
        definition["custom_animation"] = layer.customAnimation;
    for (const auto& [body, sheets] : layer.sheets) {
        const std::string prefix =
            fmt::format("{}/{}/{}{}", itemFolder, layer.folder, fitsAll ? "adult" : body, isCustom ? "" : "/");
        definition[body] = prefix;
        for (const auto& [animation, sheet] : sheets) {
            const std::string variant = item.channels.empty() ? "/" + item.id : "";
            library
                .pictures[fmt::format("layers/spritesheets/{}{}{}.png", prefix, isCustom ? "" : animation, variant)] =
                sheet;
        }
    }
    return definition;
}

} // namespace

void addItem(Artwork& library, const Item& item, const std::vector<Layer>& layers) {
    const std::string folder = item.slot + "/" + item.id;
    Json definition{{"name", item.name}, {"type_name", item.slot}};
    std::set<std::string> animations;
    int count = 0;
    for (const Layer& layer : layers) {
        if (showsNothing(layer))
            continue;
        definition[fmt::format("layer_{}", ++count)] = addLayer(library, item, layer, folder);
        for (const auto& [animation, sheet] : layer.sheets.begin()->second)
            animations.insert(animation);
    }
    if (count == 0)
        throw std::runtime_error(fmt::format("no sprite shows the item '{}'", item.id));

    definition["animations"] = animations;
    if (item.matchBodyColor)
        definition["match_body_color"] = true;
    if (item.channels.empty())
        definition["variants"] = Json::array({item.id});
    else
        definition["recolors"] = recolorsOf(item);
    definition["credits"] = Json::array({{{"file", folder},
                                          {"notes", "Generated from sprites/source"},
                                          {"authors", Json::array({"Maeul contributors"})},
                                          {"licenses", Json::array({"CC0"})},
                                          {"urls", Json::array()}}});
    addJson(library, "sheet_definitions/" + folder, definition);
}

void addPalettes(Artwork& library, const Sources& sources) {
    for (const auto& [material, base] : materialBases()) {
        Json ramps;
        for (const auto& [name, ramp] : sources.ramps())
            if (name.starts_with(material + "."))
                for (const Color color : ramp)
                    ramps[name.substr(material.size() + 1)].push_back(
                        fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b));
        addJson(library, fmt::format("palette_definitions/{0}/{0}_{1}", material, paletteVersion), ramps);
        addJson(library, fmt::format("palette_definitions/{0}/meta_{0}", material),
                {{"type", "material"}, {"label", material}, {"default", paletteVersion}, {"base", base}});
    }
}

} // namespace maeul::artgen
