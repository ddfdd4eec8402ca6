#pragma once

#include <expected>
#include <string>

namespace maeul {

/// A value, or a sentence that says why there is none.
template <class Value>
using Result = std::expected<Value, std::string>;

using Failure = std::unexpected<std::string>;

} // namespace maeul
