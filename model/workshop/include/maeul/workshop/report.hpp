#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/display/display.hpp>

namespace maeul::workshop {

/// One HTML page that needs no other file and runs no script: problems, the persona grid, and each role's vignette
/// and candidates.
std::string reportPage(const Display& display, const DiskFiles& files, const Problems& problems);

} // namespace maeul::workshop
