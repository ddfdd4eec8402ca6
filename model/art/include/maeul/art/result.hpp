#pragma once

#include <tl/expected.hpp>

#include <string>

namespace maeul {

/// A value, or a sentence that says why there is none.
template <class Value>
using Result = tl::expected<Value, std::string>;

using Failure = tl::unexpected<std::string>;

} // namespace maeul
