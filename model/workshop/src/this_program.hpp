#pragma once

#include <filesystem>

namespace maeul::workshop {

/// Where the running program is; empty if the system does not say.
std::filesystem::path thisProgram();

} // namespace maeul::workshop
