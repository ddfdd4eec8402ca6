#include <maeul/workshop/dressing.hpp>

#include "../layers.hpp"

#include <set>
#include <utility>

namespace maeul::workshop {
namespace {

using art::LayerItem;
using json::Tree;
using json::Value;

/// The first of the layers that passes, or their number.
std::size_t indexOf(const std::vector<Layer>& layers, const auto& passes) {
    return std::size_t(std::ranges::find_if(layers, passes) - layers.begin());
}

Tree treeOf(const Layer& layer) {
    Tree tree = Tree::object(), accents = Tree::object();
    tree.add("item", layer.item);
    if (!layer.color.empty())
        tree.add("color", layer.color);
    for (const auto& [channel, color] : layer.accents)
        accents.add(channel, color);
    if (!layer.accents.empty())
        tree.add("accents", accents);
    if (layer.z)
        tree.add("z", *layer.z);
    return tree;
}

/// With the keys of `written` that are not a layer's own, such as comments.
Tree treeOf(const Layer& layer, Value written) {
    Tree tree = treeOf(layer);
    for (const Value member : written)
        if (const std::string_view key = member.key();
            key != "item" && key != "color" && key != "accents" && key != "z")
            tree.add(key, Tree(member));
    return tree;
}

} // namespace

Result<Closet> Closet::open(const Pack& pack, const DiskFiles& files) {
    Problems problems;
    auto layers = openLayers(pack, files, std::nullopt, problems);
    if (!layers)
        return Failure(problems.front().message);
    Closet closet;
    closet.mLibrary = std::move(layers->library);
    closet.mSubstitutes = std::move(layers->substitutes);
    return closet;
}

std::vector<const LayerItem*> Closet::itemsFor(BodyType body) const {
    std::vector<const LayerItem*> items;
    for (const auto& [id, item] : mLibrary->items())
        if (item.fits(body))
            items.push_back(&item);
    std::ranges::stable_sort(items, {}, [](const LayerItem* item) { return std::tie(item->slot, item->name); });
    return items;
}

std::vector<Tint> Closet::tintsOf(const Character& character, std::size_t layer) const {
    const std::vector<Layer>& layers = character.layers;
    const LayerItem* worn = item(layers[layer].item);
    if (!worn)
        return {};
    const auto firstOrOwn = [&](const auto& passes) {
        const std::size_t found = indexOf(layers, passes);
        return found < layers.size() && !passes(layers[layer]) ? found : layer;
    };
    const std::size_t main = firstOrOwn([&](const Layer& other) {
        return worn->matchesBodyColor && item(other.item) && item(other.item)->slot == "body";
    });
    std::vector<Tint> tints;
    if (!worn->variants.empty()) {
        Tint& tint = tints.emplace_back(Tint{{}, main, layers[main].color});
        for (const std::string& variant : worn->variants)
            tint.swatches.push_back({variant});
    }
    for (const LayerItem::Channel& channel : worn->channels) {
        const std::size_t holder = firstOrOwn([&](const Layer& other) { return lookUp(other.accents, channel.name); });
        const std::string* accent = lookUp(layers[holder].accents, channel.name);
        Tint tint =
            tints.empty() ? Tint{{}, main, layers[main].color} : Tint{channel.name, holder, accent ? *accent : ""};
        std::set<std::string_view> seen;
        for (const std::string_view name : mLibrary->colorNames(channel))
            if (seen.insert(name).second)
                tint.swatches.push_back({std::string(name), *mLibrary->ramp(channel, name)});
        tints.push_back(std::move(tint));
    }
    return tints;
}

std::vector<art::Finding> Closet::findingsOf(const Character& character) const {
    return art::planBake(character, *mLibrary, mSubstitutes).outfit.findings;
}

Character Closet::wearing(Character character, const LayerItem& worn, std::optional<std::size_t> replaced) const {
    std::vector<Layer>& layers = character.layers;
    const std::size_t place = replaced.value_or(indexOf(layers, [&](const Layer& layer) {
        return !worn.slot.empty() && item(layer.item) && item(layer.item)->slot == worn.slot;
    }));
    if (place == layers.size())
        layers.emplace_back();
    if (layers[place].item == worn.id)
        return character;
    const Layer before = std::exchange(layers[place], {worn.id});
    for (const Tint& tint : tintsOf(character, place)) {
        const std::string* color = tint.accent.empty() ? &before.color : lookUp(before.accents, tint.accent);
        if (color && tint.layer == place && std::ranges::contains(tint.swatches, *color, &Tint::Swatch::name))
            character = tinted(std::move(character), tint, *color);
    }
    return character;
}

art::Image Closet::sketch(Character character, std::optional<std::size_t> only) const {
    character.animations = {"walk"};
    art::BakePlan plan = art::planBake(character, *mLibrary, mSubstitutes);
    // The others are still planned, since they decide its skin and accents.
    for (art::BakePlan::Block& block : plan.blocks)
        std::erase_if(block.strokes,
                      [&](const auto& stroke) { return only && plan.outfit.pieces[stroke.piece].layer != *only; });
    const auto pictures = art::bake(plan);
    return pictures ? pictures->front().image.cropped(frameRect(plan.blocks.front().strip, Facing::Down, 0))
                    : art::Image();
}

Character tinted(Character character, const Tint& tint, const std::string& color) {
    Layer& layer = character.layers[tint.layer];
    std::erase_if(layer.accents, [&](const auto& accent) { return accent.first == tint.accent; });
    if (tint.accent.empty())
        layer.color = color;
    else if (!color.empty())
        layer.accents.emplace_back(tint.accent, color);
    std::ranges::sort(layer.accents);
    return character;
}

Result<Edit> setLook(const WorkingCopy& working, const Character& look, std::string title) {
    return makeEdit(working, std::move(title), [&](Editing& editing) {
        const Id<Character> id = editing.pack().characters.find(look.id);
        if (!id)
            throw Refusal(concat("there is no character ", inQuotes(look.id)));
        const auto& [record, isDamaged] = editing.loaded().origins.of(id);
        if (isDamaged)
            throw Refusal(concat(record.document().path(), " has errors; mend them first"));
        const std::vector<Layer>& before = editing.pack().characters[id].layers;
        std::vector<Value> written;
        for (const Value layer : record["layers"])
            written.push_back(layer);

        Tree animations = Tree::array(), layers = Tree::array();
        for (const std::string& animation : look.animations)
            animations.add(animation);
        for (const Layer& layer : look.layers) {
            const std::size_t same = indexOf(before, [&](const Layer& old) { return old.item == layer.item; });
            layers.add(same >= written.size()  ? treeOf(layer)
                       : before[same] == layer ? Tree(written[same])
                                               : treeOf(layer, written[same]));
        }
        JsonEditor& editor = editing.json(record);
        editor.assign(record["bodyType"], nameOf(look.bodyType));
        editor.assign(record["animations"], animations);
        editor.assign(record["layers"], layers);
    });
}

SheetOrigin sheetOriginOf(const Pack& pack, const Files& files, std::string_view characterId) {
    const Sheet* sheet = pack.sheets.get(characterId);
    if (!sheet)
        return SheetOrigin::Ours;
    if (!sheet->bakedByMaeul)
        return SheetOrigin::Unstamped;
    for (const auto& [name, hash] : sheet->bakedByMaeul->pictures)
        if (const FileContent picture = files.read(concat(pack.settings.paths.sheets, '/', name));
            !picture.isMissing() && art::Hash().add(picture.bytes).hex() != hash)
            return SheetOrigin::Repainted;
    return sheet->bakedByMaeul->packLayers ? SheetOrigin::Ours : SheetOrigin::OtherLibrary;
}

} // namespace maeul::workshop
