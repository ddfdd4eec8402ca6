#pragma once

#include <maeul/save/migration.hpp>
#include <maeul/save/save_file.hpp>

namespace maeul::workshop {

enum class Verdict {
    Fine,
    /// It opens whole, but holds something that the pack does not know.
    Warnings,
    /// It opens, but with errors: a villager is set aside, or the migration went wrong.
    Damaged,
    Refused
};

constexpr auto namesOf(Verdict) {
    return std::to_array<std::string_view>({"fine", "warnings", "damaged", "refused"});
}

/// Whether a save survives this pack, and why.
struct SaveReview {
    std::filesystem::path file{};
    Verdict verdict = Verdict::Refused;
    /// As it was saved, even if that is newer than the pack; empty if it cannot be told.
    std::optional<std::int64_t> version{};
    std::size_t villagers = 0;
    /// With the severities of the pack's settings. They name the file as it was given.
    Problems problems{};
    /// For a file that cannot be read, the newest backup that can.
    std::optional<std::filesystem::path> backup{};
};

/// A save that was migrated in memory, compared with what it was, and read. It points into the pack.
struct OpenedSave {
    SaveReview review{};
    /// Empty if it is refused.
    std::optional<Save> save{};
    /// The two are one Document if there was nothing to do.
    std::shared_ptr<const json::Document> before{};
    std::shared_ptr<const json::Document> after{};
    std::vector<Stage> stages{};
    Ledger ledger{};
    bool isChanged = false;
    /// The comparison found a loss, so it must not be written.
    bool losesSomething = false;

    /// The migrated file; the very bytes that were read, if nothing changed.
    std::string text() const;
};

enum class WithLedger { No, Yes };

/// Writes nothing.
OpenedSave openSave(const std::filesystem::path& file, const Pack& pack, WithLedger ledger = WithLedger::Yes);
/// The save's JSON after its first `count` stages, laid out alike for every count. Empty if it is not JSON.
std::string textAfterStages(const OpenedSave& opened, const Pack& pack, std::size_t count);

/// Writes the migrated save through `storeSave`, unless it is refused or loses something. A failure joins its problems.
bool storeMigrated(OpenedSave& opened, const std::filesystem::path& file, const Pack& pack);

struct FoundSaves {
    struct File {
        std::filesystem::path path;
        /// From the folder that was named; for a file that was named itself, its name.
        std::filesystem::path relative;
    };

    std::vector<File> files{};
    /// Files in the folders that are no saves by their names, apart from hidden files and backups.
    std::size_t passedOver = 0;
    /// Folders that could not be listed.
    Problems problems{};
};

/// The files that are named, and the `.json`, `.sav` and `.save` files at any depth of the folders, in order.
FoundSaves findSaves(std::span<const std::filesystem::path> paths);

/// Told how many files are done, from any thread but from one at a time. Returning false stops the work.
using OnProgress = std::function<bool(std::size_t done)>;

/// Runs `job` for each index on every core.
void forEachSave(std::size_t count, const std::function<void(std::size_t)>& job, const OnProgress& onProgress,
                 std::size_t threadsPerCore = 1);
std::vector<SaveReview> reviewSaves(const FoundSaves& found, const Pack& pack, const OnProgress& onProgress = {});

} // namespace maeul::workshop
