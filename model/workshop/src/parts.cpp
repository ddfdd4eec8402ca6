#include <maeul/workshop/parts.hpp>

#include <maeul/story/stories.hpp>
#include <maeul/village/load.hpp>

namespace maeul::workshop {

std::vector<PartLoader> everyPart() {
    return {village::load, story::load};
}

} // namespace maeul::workshop
