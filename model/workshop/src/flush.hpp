#pragma once

#include <filesystem>

namespace maeul::workshop {

#ifdef __linux__
inline constexpr bool canFlushAtOnce = true;
#else
inline constexpr bool canFlushAtOnce = false;
#endif

/// Puts on the disk all that was written to a folder's file system. For many files that is far quicker than syncing
/// each. It does nothing unless `canFlushAtOnce`.
std::error_code flush(const std::filesystem::path& folder);

} // namespace maeul::workshop
