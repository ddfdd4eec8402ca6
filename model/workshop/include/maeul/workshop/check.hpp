#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/content/load.hpp>

namespace maeul::workshop {

/// The loader's problems, and those of every rule that needs no picture.
Problems checkRules(const LoadedPack& loaded);
/// The persona rules alone, with the loader's problems in the files that they rest on.
Problems checkPersonas(const LoadedPack& loaded);

/// Sheets, portraits, vignettes, icons, and the layers that sheets were baked from.
/// Pictures that were found sound are remembered by their content in `cacheFile`, unless it is empty.
Problems checkPictures(const LoadedPack& loaded, const DiskFiles& files, const std::filesystem::path& cacheFile);

/// Rules and pictures together, sorted.
Problems checkEverything(const LoadedPack& loaded, const DiskFiles& files, const std::filesystem::path& cacheFile);

/// "2 errors, 1 warning", or "no problems".
std::string summaryOf(const Problems& problems);

} // namespace maeul::workshop
