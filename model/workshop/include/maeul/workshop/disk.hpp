#pragma once

#include <maeul/art/result.hpp>
#include <maeul/base/disk_files.hpp>
#include <maeul/base/draft.hpp>
#include <maeul/content/settings.hpp>

namespace maeul::workshop {

struct PackFolder {
    std::filesystem::path path;
    /// The copy that came with the program, which is never written to.
    bool isInstalled = false;
};

/// The folder named, if any; else the current folder if it is a pack; else the installed copy.
Result<PackFolder> findPack(const std::optional<std::filesystem::path>& named);

/// Replaces a file whole or not at all, and makes its folders. A failure's sentence gives only the reason.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes,
                       Durability durability = Durability::Synced);

/// The same, but refuses a path that a link leads out of the folder.
Result<void> writeInside(const DiskFiles& folder, const std::string& path, std::string_view bytes,
                         Durability durability = Durability::Synced);

void removeInside(const DiskFiles& folder, const std::string& path);

struct Replacement {
    std::string path;
    /// Either is empty where there is no file.
    std::optional<std::string> before;
    std::optional<std::string> after;
};

/// Writes every file before it replaces any, and puts the old ones back if it cannot replace them all.
Result<void> replaceTogether(const DiskFiles& folder, std::span<const Replacement> replacements);

/// Takes a file, or its deletion, in place of the disk. It may be called from several threads.
using Sink = std::function<void(const std::string& path, std::optional<std::string> content)>;

/// Whether a file is, or would become, one of a pack's own, which an export must not write.
bool isPartOfPack(const DiskFiles& pack, const Paths& paths, const std::filesystem::path& file);

/// Where to remember things about a pack between runs; empty if the user has no cache folder.
std::filesystem::path cacheFileFor(const std::filesystem::path& pack);

} // namespace maeul::workshop
