#include <maeul/art/layer_item.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>

namespace maeul::art {
namespace {

std::string textOf(json::Value value) {
    return std::string(value.string());
}

std::vector<std::string> textsIn(json::Value list) {
    std::vector<std::string> texts;
    for (const json::Value entry : list)
        texts.push_back(textOf(entry));
    return texts;
}

LayerItem::Part partOf(json::Value layer) {
    LayerItem::Part part;
    if (layer["zPos"].is(json::Type::Number))
        part.z = int(std::clamp<std::int64_t>(parseWhole(layer["zPos"].raw()).value_or(part.z), -100'000, 100'000));
    part.customAnimation = textOf(layer["custom_animation"]);
    part.isMask = layer["is_mask"].raw() == "true";
    for (std::size_t body = 0; body < part.prefixes.size(); ++body)
        part.prefixes[body] = textOf(layer[namesOf(BodyType{})[body]]);
    return part;
}

LayerItem::Channel channelOf(json::Value recolor) {
    return {textOf(recolor["type_name"]), textOf(recolor["material"]), textOf(recolor["base"]),
            colorsIn(recolor["source"]), textsIn(recolor["palettes"])};
}

} // namespace

bool Credit::covers(std::string_view picture) const {
    if (file.empty() || !picture.starts_with(file))
        return false;
    const std::string_view rest = picture.substr(file.size());
    return file.ends_with('/') || rest.empty() || rest.starts_with('/') || rest == ".png";
}

bool Credit::allowsDrm() const {
    return std::ranges::any_of(
        licenses, [](std::string_view license) { return license.starts_with("CC0") || license.starts_with("OGA-BY"); });
}

LayerItem LayerItem::from(std::string id, json::Value definition) {
    LayerItem item;
    item.id = std::move(id);
    item.name = textOf(definition["name"]);
    item.slot = textOf(definition["type_name"]);
    item.variants = textsIn(definition["variants"]);
    item.matchesBodyColor = definition["match_body_color"].raw() == "true";
    item.animations = definition["animations"]
                          ? textsIn(definition["animations"])
                          : std::vector<std::string>{"spellcast", "thrust", "walk", "slash", "shoot", "hurt"};
    while (const json::Value layer = definition[concat("layer_", item.parts.size() + 1)])
        item.parts.push_back(partOf(layer));

    const json::Value recolors = definition["recolors"];
    if (recolors["material"])
        item.channels.push_back(channelOf(recolors));
    while (const json::Value channel = recolors[concat("color_", item.channels.size() + 1)])
        item.channels.push_back(channelOf(channel));

    for (const json::Value slot : definition["replace_in_path"])
        for (const json::Value word : slot)
            item.pathWords[std::string(slot.key())][std::string(word.key())] = word.string();
    for (const json::Value credit : definition["credits"])
        item.credits.push_back({textOf(credit["file"]), textOf(credit["notes"]), textsIn(credit["authors"]),
                                textsIn(credit["licenses"]), textsIn(credit["urls"])});
    return item;
}

std::string underscored(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, ' ', '_');
    return text;
}

std::vector<Color> colorsIn(json::Value hexList) {
    std::vector<Color> colors;
    for (const json::Value hex : hexList)
        colors.push_back(parseColor(hex.string()).value_or(Color()));
    return colors;
}

} // namespace maeul::art
