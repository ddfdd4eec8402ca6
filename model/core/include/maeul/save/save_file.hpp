#pragma once

#include <maeul/base/disk_files.hpp>
#include <maeul/save/save.hpp>

/// A save on disk, with its backups beside it: `save.json.1.bak` is the newest, and `save.json.v10.bak` the original
/// from before a migration. Optional, like DiskFiles.
namespace maeul {

inline constexpr int rotatingBackups = 3;

/// Its problems name the file as it is given here.
json::Document readSaveFile(const std::filesystem::path& file);

/// The newest backup that opens with this pack.
std::optional<std::filesystem::path> newestGoodBackup(const std::filesystem::path& file, const Pack& pack);

/// Replaces the file whole or not at all, and has it on the disk before it returns. What was there becomes a backup.
/// A file that is damaged or newer than the pack is never replaced, and a save that is too large to be read is
/// never written. Gives the error, if there is one.
[[nodiscard]] std::optional<Problem> storeSave(const std::filesystem::path& file, std::string_view bytes,
                                               const Pack& pack);

/// Puts a backup in the file's place. What was there stays beside it as `save.json.replaced.bak`.
[[nodiscard]] std::optional<Problem> restoreBackup(const std::filesystem::path& file,
                                                   const std::filesystem::path& backup);

} // namespace maeul
