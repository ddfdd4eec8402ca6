#pragma once

#include <filesystem>
#include <string_view>

namespace maeul {

enum class Durability {
    /// On the disk, so that it survives a power cut.
    Synced,
    /// For what can be made again.
    Cached
};

/// A file's next content, written beside it under a hidden name. It is deleted unless it is committed, so several
/// files can all be written before any is replaced.
class Draft {
public:
    /// Makes the file's folders too.
    Draft(std::filesystem::path file, std::string_view bytes, Durability durability = Durability::Synced);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Why it could not be written.
    std::error_code error() const { return mError; }
    /// Replaces the file in one step, keeping its permissions. Gives `error()`, or its own.
    std::error_code commit();

private:
    std::filesystem::path mFile;
    std::filesystem::path mDraft;
    Durability mDurability;
    std::error_code mError;
};

} // namespace maeul
