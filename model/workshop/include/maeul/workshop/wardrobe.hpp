#pragma once

#include <maeul/art/layer_library.hpp>
#include <maeul/base/random.hpp>
#include <maeul/content/field.hpp>

namespace maeul::workshop {

/// What candidates' looks are drawn from. From each group in turn, one option that suits the person is picked.
struct Wardrobe {
    struct Option {
        std::string item;
        int weight = 1;
        std::vector<std::string> when;
        std::vector<std::string> unless;
        std::vector<std::string> gives;
        std::vector<std::string> remove;
        std::vector<std::string> colors;
        std::string colorFrom;
        Entries<std::string, std::vector<std::string>> accents;
    };

    struct Group {
        std::string id;
        std::vector<Option> options;
    };

    std::int64_t seed = 1;
    std::vector<Group> groups;

    /// The original's layers, with a pick from each group in place of whatever had its slot.
    std::vector<Layer> dress(std::vector<Layer> layers, std::vector<std::string> tags, const art::LayerLibrary& library,
                             Random& random) const;
};

const Shape& shapeOf(std::type_identity<Wardrobe>);

} // namespace maeul::workshop
