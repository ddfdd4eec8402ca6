#pragma once

#include <maeul/content/records.hpp>
#include <maeul/json/pointer.hpp>
#include <maeul/json/tree.hpp>

namespace maeul {

/// The version of a pack that names none: the first whose saves had `rosterId`.
inline constexpr int defaultSaveVersion = 11;

enum class Change { Add, Rename, Move, Map, Drop };

constexpr auto namesOf(Change) {
    return std::to_array<std::string_view>({"add", "rename", "move", "map", "drop"});
}

/// In a step's path, every member of a list or object.
inline constexpr std::string_view anyMember = "*";

/// One change to the raw JSON of every save below `version`.
struct MigrationStep {
    int version = 0;
    Change change = Change::Add;
    std::string field{};
    std::string to{};
    json::Tree value{};
    Entries<std::string, json::Tree> values{};
    std::string reason{};

    /// `field`, and where a rename or move puts it. The two agree up to their last `*`.
    json::Path source{};
    json::Path destination{};

    /// What a `map` step turns a value into; null if it leaves it alone.
    const json::Tree* mapped(json::Value old) const;
};

/// New ids by old id, for each table.
using AliasTables = std::array<Entries<std::string, std::string>, tableCount>;

/// `data/migrations.json`: the history of a game's saves.
struct Migrations {
    int version = defaultSaveVersion;
    std::vector<MigrationStep> steps{};
    /// Each leads straight to the newest id, and none is an id in use.
    AliasTables aliases{};
    /// The file has errors. No save is opened then, since a step that was skipped could never be made up for.
    bool isBroken = false;

    /// From `maeul.json`. If the game migrates its own saves, the steps only say what it means to change.
    json::Path versionPath{"version"};
    json::Path villagersPath{"villagers"};
    bool areTheGames = false;

    bool isOurLayout() const;
    json::Value versionIn(json::Value save) const { return json::valueAt(save, versionPath); }
    /// The object that holds the villagers, and whatever else of ours is saved.
    json::Value stateIn(json::Value save) const;

    /// Those that a save of this version has still to take.
    std::span<const MigrationStep> stepsFrom(std::int64_t savedVersion) const;
    bool hasAliases() const;
    /// Null if the id was never renamed.
    const std::string* renamed(TableKind table, std::string_view id) const;
    /// What the id is today.
    std::string_view current(TableKind table, std::string_view id) const {
        const std::string* now = renamed(table, id);
        return now ? *now : id;
    }
};

} // namespace maeul
