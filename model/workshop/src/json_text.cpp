#include "json_text.hpp"

#include <maeul/base/problem.hpp>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace maeul::workshop {
namespace {

using Parts = std::vector<std::string>;

std::string quote(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Value>
std::string member(std::string_view key, const Value& value) {
    return fmt::format("{}: {}", quote(key), value);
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
        parts.push_back(quote(text));
    return parts;
}

Parts membersOf(const Entries<std::string, std::string>& entries) {
    Parts parts;
    for (const auto& [key, text] : entries)
        parts.push_back(member(key, quote(text)));
    return parts;
}

std::string textOf(const Layer& layer) {
    Parts parts{member("item", quote(layer.item))};
    if (!layer.color.empty())
        parts.push_back(member("color", quote(layer.color)));
    if (!layer.accents.empty())
        parts.push_back(member("accents", onOneLine("{}", membersOf(layer.accents))));
    if (layer.z)
        parts.push_back(member("z", *layer.z));
    return onOneLine("{}", parts);
}

std::string textOf(const Stamp& stamp) {
    Parts parts{member("definition", quote(stamp.definition)), member("layers", quote(stamp.layers)),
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
    const Parts parts{member("id", quote(character.id)),
                      member("name", quote(character.name)),
                      member("description", quote(character.description)),
                      member("bodyType", quote(nameOf(character.bodyType))),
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
