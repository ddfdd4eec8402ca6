#pragma once

#include <maeul/base/files.hpp>

#include <filesystem>

namespace maeul {

/// Whether a path is at or below a folder once every link and `..` in both is followed. It need not exist.
bool leadsInside(const std::filesystem::path& folder, const std::filesystem::path& path);

/// What a file of a pack is instead of its bytes, if it leads outside.
FileContent leadsOutside(const std::string& path);

} // namespace maeul
