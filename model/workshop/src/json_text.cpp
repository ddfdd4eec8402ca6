#include "json_text.hpp"

#include <maeul/json/writer.hpp>

#include <fmt/ranges.h>

namespace maeul::workshop {
namespace {

using Parts = std::vector<std::string>;

template <class Value>
std::string member(std::string_view key, const Value& value) {
    return fmt::format("{}: {}", json::quoted(key), value);
}

std::string onOneLine(std::string_view brackets, const Parts& parts) {
    return fmt::format("{}{}{}", brackets[0], fmt::join(parts, ", "), brackets[1]);
}

std::string onLines(std::string_view brackets, const Parts& parts, std::size_t depth) {
    const std::string margin = '\n' + std::string(2 * depth, ' ');
    if (parts.empty())
        return std::string(brackets);
    return fmt::format("{0}{1}  {2}{1}{3}", brackets[0], margin, fmt::join(parts, ',' + margin + "  "), brackets[1]);
}

Parts quoteEach(const Parts& texts) {
    Parts parts;
    for (const std::string& text : texts)
        parts.push_back(json::quoted(text));
    return parts;
}

Parts membersOf(const Entries<std::string, std::string>& entries) {
    Parts parts;
    for (const auto& [key, text] : entries)
        parts.push_back(member(key, json::quoted(text)));
    return parts;
}

std::string textOf(const Layer& layer) {
    Parts parts{member("item", json::quoted(layer.item))};
    if (!layer.color.empty())
        parts.push_back(member("color", json::quoted(layer.color)));
    if (!layer.accents.empty())
        parts.push_back(member("accents", onOneLine("{}", membersOf(layer.accents))));
    if (layer.z)
        parts.push_back(member("z", *layer.z));
    return onOneLine("{}", parts);
}

std::string textOf(const Stamp& stamp) {
    Parts parts{member("definition", json::quoted(stamp.definition)), member("layers", json::quoted(stamp.layers)),
                member("pictures", onOneLine("{}", membersOf(stamp.pictures)))};
    if (!stamp.packLayers)
        parts.push_back(member("packLayers", false));
    if (!stamp.gaps.empty())
        parts.push_back(member("gaps", onLines("[]", quoteEach(stamp.gaps), 2)));
    return onLines("{}", parts, 1);
}

} // namespace

std::string toJsonText(const Character& character) {
    Parts layers;
    for (const Layer& layer : character.layers)
        layers.push_back(textOf(layer));
    const Parts parts{member("id", json::quoted(character.id)),
                      member("name", json::quoted(character.name)),
                      member("description", json::quoted(character.description)),
                      member("bodyType", json::quoted(nameOf(character.bodyType))),
                      member("animations", onOneLine("[]", quoteEach(character.animations))),
                      member("layers", onLines("[]", layers, 1))};
    return onLines("{}", parts, 0) + '\n';
}

std::string toJsonText(const Sheet& sheet) {
    const Portrait& bust = sheet.portrait;
    Parts strips;
    for (const auto& [name, strip] : sheet.animations)
        strips.push_back(member(
            name, onOneLine("{}", {member("row", strip.row), member("rows", strip.rows), member("frames", strip.frames),
                                   member("cell", strip.cell), member("ownFile", strip.ownFile)})));
    Parts parts{member("portrait", onOneLine("{}", {member("row", bust.row), member("column", bust.column),
                                                    member("x", bust.x), member("y", bust.y),
                                                    member("width", bust.width), member("height", bust.height)})),
                member("animations", onLines("{}", strips, 1))};
    if (sheet.bakedByMaeul)
        parts.push_back(member("bakedByMaeul", textOf(*sheet.bakedByMaeul)));
    return onLines("{}", parts, 0) + '\n';
}

std::string toJsonText(const Entries<std::string, std::string>& entries) {
    return onLines("{}", membersOf(entries), 0) + '\n';
}

} // namespace maeul::workshop
