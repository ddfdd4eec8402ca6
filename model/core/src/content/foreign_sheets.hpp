#pragma once

#include <maeul/content/load.hpp>

namespace maeul {

/// Makes sheets that another program baked read like ours. If no role has a vignette, each gets one that shows them.
void adoptSheets(Pack& pack, Origins& origins);

} // namespace maeul
