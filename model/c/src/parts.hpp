#pragma once

#include <maeul/content/load.hpp>

namespace maeul::c {

/// The optional libraries that this build has.
std::vector<PartLoader> linkedParts();

} // namespace maeul::c
