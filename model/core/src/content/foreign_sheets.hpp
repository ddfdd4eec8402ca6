#pragma once

#include <maeul/content/pack.hpp>

namespace maeul {

/// Makes sheets that another program baked read like ours. If no role has a vignette, each gets one that shows them.
void adoptSheets(Pack& pack);

} // namespace maeul
