#pragma once

#include <maeul/base/random.hpp>

#include <optional>
#include <string>

namespace maeul::fuzz {

/// Changes one value or key and leaves the text JSON, which random bytes seldom do. Empty if it was not JSON.
std::optional<std::string> mutatedJson(std::string_view text, Random& random);

} // namespace maeul::fuzz
