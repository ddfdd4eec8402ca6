#pragma once

#include <maeul/json/document.hpp>

namespace maeul::json {

/// Whether two values mean the same, whatever the order of keys or the spelling: `1.50` is `15e-1`, and every digit
/// counts. An absent value equals nothing.
bool equal(Value a, Value b);

} // namespace maeul::json
