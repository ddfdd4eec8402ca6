#include <maeul/workshop/parts.hpp>

#include <maeul/village/load.hpp>

namespace maeul::workshop {

std::vector<PartLoader> everyPart() {
    return {village::load};
}

} // namespace maeul::workshop
