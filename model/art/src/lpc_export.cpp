#include <maeul/art/lpc_export.hpp>

#include <maeul/base/words.hpp>

#include <algorithm>
#include <charconv>

namespace maeul::art {
namespace {

/// One entry of the generator's menu: an item, or a colour for a secondary channel of one.
struct Selection {
    std::string slot;
    const LayerItem* item;
    std::string color;
    bool isAccent;
};

struct Choices {
    std::string bodyType;
    std::vector<Selection> selections;
};

bool hasChannel(const LayerItem& item, const std::string& name) {
    return std::ranges::find(item.channels, name, &LayerItem::Channel::name) != item.channels.end();
}

Result<Choices> fromSelections(json::Value root, const LayerLibrary& library) {
    Choices choices{std::string(root["bodyType"].string()), {}};
    for (const json::Value entry : root["selections"]) {
        const LayerItem* item = library.item(entry["itemId"].string());
        if (!item)
            return Failure(concat("the layer library has no item ", inQuotes(entry["itemId"].string()),
                                  "; name the generator's folder with --layers"));
        const std::string slot(entry.key());
        const std::string_view variant = entry["variant"].string();
        choices.selections.push_back({slot, item, std::string(variant.empty() ? entry["recolor"].string() : variant),
                                      entry["subId"].is(json::Type::Number) && slot != item->slot});
    }
    return choices;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const bool isEscape = text[i] == '%' && i + 2 < text.size() &&
                              std::from_chars(&text[i + 1], &text[i + 1] + 2, byte, 16).ptr == &text[i + 1] + 2;
        decoded += isEscape ? char(byte) : text[i];
        i += isEscape ? 2 : 0;
    }
    return decoded;
}

bool startsWithName(std::string_view value, const std::string& name) {
    const auto sameLetter = [](char a, char b) { return (a | ' ') == (b | ' '); };
    return value.size() >= name.size() && std::ranges::equal(value.substr(0, name.size()), name, sameLetter) &&
           (value.size() == name.size() || value[name.size()] == '_');
}

/// `Long_tied_dark_brown`: names and colours both have underscores, so the longest name with such a colour wins.
std::optional<Selection> fromAddressValue(const std::string& slot, std::string_view value,
                                          const LayerLibrary& library) {
    value = value.substr(0, value.find('|'));
    std::optional<Selection> best;
    for (const auto& [id, item] : library.items()) {
        const std::string name = underscored(item.name);
        if (item.slot != slot || !startsWithName(value, name))
            continue;
        const std::string color(value.substr(std::min(value.size(), name.size() + 1)));
        const bool hasColor = color.empty() ||
                              std::ranges::find(item.variants, color, underscored) != item.variants.end() ||
                              (!item.channels.empty() && library.ramp(item.channels.front(), color));
        if (hasColor && (!best || name.size() > best->item->name.size()))
            best = {slot, &item, color, false};
    }
    return best;
}

std::optional<Selection> accentFromAddressValue(const std::string& slot, std::string_view value, const Choices& choices,
                                                const LayerLibrary& library) {
    for (const Selection& selection : choices.selections)
        for (const LayerItem::Channel& channel : selection.item->channels)
            for (std::size_t at = value.find('_'); channel.name == slot && at != value.npos;
                 at = value.find('_', at + 1))
                if (library.ramp(channel, value.substr(at + 1)))
                    return Selection{slot, selection.item, std::string(value.substr(at + 1)), true};
    return std::nullopt;
}

Result<Choices> fromAddress(std::string_view url, const LayerLibrary& library) {
    Choices choices;
    std::vector<std::pair<std::string, std::string>> others;
    std::string_view rest = url.substr(url.find('#') + 1);
    rest.remove_prefix(rest.starts_with('?') ? 1 : 0);
    while (!rest.empty()) {
        const std::string_view pair = rest.substr(0, rest.find('&'));
        rest.remove_prefix(std::min(rest.size(), pair.size() + 1));
        const std::string slot = percentDecoded(pair.substr(0, pair.find('=')));
        const std::string value = underscored(percentDecoded(pair.substr(pair.find('=') + 1)));
        if (slot == "sex" || slot == "bodyType")
            choices.bodyType = value;
        else if (auto selection = fromAddressValue(slot, value, library))
            choices.selections.push_back(std::move(*selection));
        else if (value != "none")
            others.emplace_back(slot, value);
    }
    for (const auto& [slot, value] : others) {
        auto accent = accentFromAddressValue(slot, value, choices, library);
        if (!accent)
            return Failure(concat("the layer library has no ", inQuotes(value), " for the slot ", inQuotes(slot),
                                  "; name the generator's folder with --layers"));
        choices.selections.push_back(std::move(*accent));
    }
    if (choices.bodyType.empty())
        choices.bodyType = nameOf(BodyType::Male);
    return choices;
}

Result<Character> characterOf(const Choices& choices) {
    constexpr auto bodies = namesOf(BodyType{});
    const auto body = std::ranges::find(bodies, choices.bodyType);
    if (body == bodies.end())
        return Failure(concat(inQuotes(choices.bodyType), " is not a body type; they are ", listed(bodies)));
    Character character;
    character.bodyType = BodyType(body - bodies.begin());
    const bool hasSkin =
        std::ranges::any_of(choices.selections, [](const Selection& any) { return any.slot == "body"; });
    for (const Selection& selection : choices.selections) {
        if (selection.isAccent)
            continue;
        const bool followsBody = hasSkin && selection.item->matchesBodyColor && selection.slot != "body";
        Layer layer{selection.item->id, followsBody ? "" : selection.color};
        for (const Selection& accent : choices.selections)
            if (accent.isAccent && accent.item == selection.item && hasChannel(*accent.item, accent.slot))
                layer.accents.emplace_back(accent.slot, accent.color);
        std::ranges::sort(layer.accents);
        character.layers.push_back(std::move(layer));
    }
    if (character.layers.empty())
        return Failure("the export selects nothing");
    return character;
}

} // namespace

Result<Character> characterFromExport(json::Value root, const LayerLibrary& library) {
    if (root["selections"].is(json::Type::Object))
        return fromSelections(root, library).and_then(characterOf);
    if (root["url"].string().contains('#'))
        return fromAddress(root["url"].string(), library).and_then(characterOf);
    return Failure("this is not an export of the LPC generator: it has neither \"selections\" nor a \"url\"");
}

} // namespace maeul::art
