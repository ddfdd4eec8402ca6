#include "item.hpp"

#include "script.hpp"

#include <nlohmann/json.hpp>

namespace maeul::artgen {

Shades Item::shades(const Sources& sources) const {
    std::vector<Ramp> ramps;
    ramps.reserve(channels.size());
    for (const Channel& channel : channels)
        ramps.push_back(sources.ramp(channel.material + "." + channel.base));
    return Shades(std::move(ramps));
}

const std::map<std::string, std::string>& materialBases() {
    static const std::map<std::string, std::string> bases{{"body", "light"},  {"cloth", "white"}, {"eye", "blue"},
                                                          {"hair", "orange"}, {"metal", "steel"}, {"wood", "oak"}};
    return bases;
}

std::vector<Item> readItems(const Sources& sources, const std::string& subfolder) {
    const auto texts = sources.texts(subfolder, ".json");
    const auto file = nlohmann::json::parse(named(texts, "items"));
    std::vector<Item> items;
    for (const auto& entry : file.at("items")) {
        Item& item = items.emplace_back();
        item.id = entry.at("id");
        item.name = entry.at("name");
        item.slot = entry.at("slot");
        item.z = entry.at("z");
        item.matchBodyColor = entry.value("matchBodyColor", false);
        item.cut = entry.value("cut", "");
        item.skirted = entry.value("skirted", false);
        item.motions = entry.value("motions", item.motions);
        for (const auto& channel : entry.at("channels")) {
            const std::string material = channel.at("material");
            item.channels.push_back(
                {material, channel.value("name", ""), channel.value("base", named(materialBases(), material))});
        }
    }
    return items;
}

} // namespace maeul::artgen
