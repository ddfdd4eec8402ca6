#pragma once

#include <maeul/content/pack.hpp>

/// Brings a save's raw JSON up to the pack's version. `readSave` does this itself; tools call it to see each stage.
namespace maeul {

enum class Fate { Kept, Defaulted, Renamed, Remapped, Dropped };

constexpr auto namesOf(Fate) {
    return std::to_array<std::string_view>({"kept", "defaulted", "renamed", "remapped", "dropped"});
}

struct Stage {
    enum class Kind {
        /// One of the pack's steps.
        Step,
        Aliases,
        /// Spells out what reading would assume of an old save's absent fields.
        Defaults,
        Version
    };

    Kind kind;
    /// For a step: which, and its position in the pack's list, from 1.
    const MigrationStep* step = nullptr;
    std::size_t number = 0;

    /// "step 2 (version 11)", "aliases", "defaults" or "version".
    std::string title() const;
    std::string_view reason() const;
};

struct LedgerEntry {
    Fate fate;
    /// In the migrated Document.
    json::Value place{};
    /// Where the field is after its stage, or was until it was dropped; and where it was before a rename or move.
    std::string pointer{};
    std::string from{};
    /// As JSON; empty for what was absent.
    std::string before{};
    std::string after{};
    /// Empty for a field that was kept.
    std::optional<Stage> stage{};
};

/// What the stages changed, in order.
using Ledger = std::vector<LedgerEntry>;

/// Empty, with an error, if the save has none, is newer than the pack, or the pack's migrations are broken.
std::optional<std::int64_t> versionOf(json::Value save, const Pack& pack, Problems& problems);
std::vector<Stage> stagesFrom(const Pack& pack, std::int64_t version);

struct Migrator {
    json::Document& document;
    json::Value save;
    const Pack& pack;
    Problems& problems;
    Ledger* ledger = nullptr;

    /// Gives the number of fields that it changed. A rename or move onto a value leaves both, and is an error.
    std::size_t apply(const Stage& stage) const;
};

/// Every plain value and empty container of a migrated save that no entry of its ledger touched.
Ledger keptFields(json::Value save, const Ledger& ledger);

} // namespace maeul
