#pragma once

#include <string>
#include <vector>

namespace maeul::cli {

using Row = std::vector<std::string>;

/// Rows in aligned columns, in any script. Control characters in the cells become spaces.
std::string aligned(std::vector<Row> rows);

} // namespace maeul::cli
