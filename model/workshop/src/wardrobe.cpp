#include <maeul/workshop/wardrobe.hpp>

#include <maeul/content/codecs.hpp>

namespace maeul::workshop {
namespace {

const Wardrobe::Option* pickOption(const Wardrobe::Group& group, const std::vector<std::string>& tags, Random& random) {
    const auto has = [&](const std::string& tag) { return std::ranges::contains(tags, tag); };
    const Wardrobe::Option* picked = nullptr;
    std::uint64_t totalWeight = 0;
    for (const Wardrobe::Option& option : group.options) {
        if (!std::ranges::all_of(option.when, has) || std::ranges::any_of(option.unless, has))
            continue;
        totalWeight += option.weight;
        if (random.below(totalWeight) < std::uint64_t(option.weight))
            picked = &option;
    }
    return picked;
}

} // namespace

static const Shape& shapeOf(std::type_identity<Wardrobe::Option>) {
    using Option = Wardrobe::Option;
    constexpr Rule colors{.spelling = Spelling::Free};
    static const Shape shape{"option",
                             {field<&Option::item>("item", "the layer item to put on; without it, nothing is"),
                              field<&Option::weight>("weight", "how likely it is beside the group's other options",
                                                     {.min = 1, .max = 1'000'000}),
                              field<&Option::when>("when", "tags that the person must all have"),
                              field<&Option::unless>("unless", "tags that rule it out"),
                              field<&Option::gives>("gives", "tags that the person then has"),
                              field<&Option::remove>("remove", "slots to empty first"),
                              field<&Option::colors>("colors", "main colours to pick from", colors),
                              field<&Option::colorFrom>("colorFrom", "an earlier group whose colour to share"),
                              field<&Option::accents>("accents", "by channel, colours to pick from", colors)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Wardrobe::Group>) {
    static const Shape shape{"group",
                             {field<&Wardrobe::Group::id>("id", "its name for colorFrom", {Presence::Required}),
                              field<&Wardrobe::Group::options>("options", "what to pick from", {Presence::Required})}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Wardrobe>) {
    static const Shape shape{"wardrobe",
                             {field<&Wardrobe::seed>("seed", "the seed to use when none is given"),
                              field<&Wardrobe::groups>("groups", "drawn from in order", {Presence::Required})}};
    return shape;
}

std::vector<Layer> Wardrobe::dress(std::vector<Layer> layers, std::vector<std::string> tags,
                                   const art::LayerLibrary& library, Random& random) const {
    const auto slotOf = [&](const Layer& layer) -> const std::string& {
        const art::LayerItem* item = library.item(layer.item);
        return item ? item->slot : layer.item;
    };
    std::map<std::string, std::string> colorOfGroup;
    for (const Group& group : groups) {
        const Option* option = pickOption(group, tags, random);
        if (!option)
            continue;
        tags.insert(tags.end(), option->gives.begin(), option->gives.end());
        std::erase_if(layers, [&](const Layer& layer) { return std::ranges::contains(option->remove, slotOf(layer)); });
        if (option->item.empty())
            continue;

        Layer layer{option->item,
                    option->colors.empty() ? colorOfGroup[option->colorFrom] : random.pick(option->colors)};
        colorOfGroup[group.id] = layer.color;
        for (const auto& [channel, colors] : option->accents)
            if (!colors.empty())
                layer.accents.emplace_back(channel, random.pick(colors));
        const auto worn = std::ranges::find(layers, slotOf(layer), slotOf);
        (worn == layers.end() ? layers.emplace_back() : *worn) = std::move(layer);
    }
    return layers;
}

} // namespace maeul::workshop
