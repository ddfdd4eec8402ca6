#pragma once

#include <maeul/content/load.hpp>

namespace maeul::workshop {

/// The optional libraries, all of which the tools know.
std::vector<PartLoader> everyPart();

} // namespace maeul::workshop
