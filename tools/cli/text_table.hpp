#pragma once

#include <string>
#include <vector>

namespace maeul::cli {

using Row = std::vector<std::string>;

/// For a value that may be of any length.
std::string shortened(const std::string& cell);

/// Rows in aligned columns, in any script. Control characters in the cells become spaces.
std::string aligned(std::vector<Row> rows);

} // namespace maeul::cli
