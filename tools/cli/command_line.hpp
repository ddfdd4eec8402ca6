#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace maeul::cli {

/// The whole `maeul` program. Returns 0 if all is well, 1 if the input has errors or was refused, 2 for wrong usage.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

} // namespace maeul::cli
