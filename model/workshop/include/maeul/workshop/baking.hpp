#pragma once

#include <maeul/content/load.hpp>
#include <maeul/workshop/disk.hpp>

namespace maeul::workshop {

inline constexpr auto creditsFile = "CREDITS.csv";

struct BakeRequest {
    /// Every character, if empty.
    std::vector<Id<Character>> characters{};
    /// Another library than the pack's, and another folder than its sheets'.
    std::optional<std::filesystem::path> layers{};
    std::optional<std::filesystem::path> out{};
    /// Bakes sheets that are up to date too, and replaces those that are not the baker's own.
    bool force = false;
    /// Called from any thread, one call at a time.
    std::function<void(std::size_t done, std::size_t total)> progress{};
    Sink sink{};
};

struct BakeReport {
    std::vector<std::string> baked;
    std::vector<std::string> unchanged;
    Problems problems;
};

/// Writes sheets, their metadata and `CREDITS.csv`, on every core. A character with errors does not stop the others.
BakeReport bakeCharacters(const LoadedPack& loaded, const DiskFiles& files, const BakeRequest& request);

} // namespace maeul::workshop
