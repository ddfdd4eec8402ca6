#pragma once

#include <maeul/save/save.hpp>

namespace maeul::workshop {

/// A village with nobody in it, and enough gold, seals and items to try anything in the pack at once.
Save richStart(const Pack& pack);

} // namespace maeul::workshop
