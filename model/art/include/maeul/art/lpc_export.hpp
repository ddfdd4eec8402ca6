#pragma once

#include <maeul/art/layer_library.hpp>

namespace maeul::art {

/// The body type and layers of a JSON export from the LPC character generator, of version 1 or 2.
/// The library is needed to tell names from colours, and must be the one that the export was made with.
Result<Character> characterFromExport(json::Value root, const LayerLibrary& library);

} // namespace maeul::art
