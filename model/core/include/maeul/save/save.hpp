#pragma once

#include <maeul/content/field.hpp>
#include <maeul/content/pack.hpp>
#include <maeul/save/part_state.hpp>
#include <maeul/save/villager_state.hpp>

namespace maeul {

/// The library's own layout. A save's `version` is the pack's.
inline constexpr int saveFormat = 1;

/// A villager who could not be read. They take no part in the game, and are written back as they came.
struct SetAside {
    /// How many readable villagers come before them.
    std::size_t position = 0;
    json::Tree json{};

    bool operator==(const SetAside&) const = default;
};

/// What is around the villagers' object in a game's own save, its version included. It is written back as it came.
struct Envelope {
    json::Path villagers{};
    json::Tree around{};

    bool operator==(const Envelope&) const = default;
};

struct Save {
    std::int64_t version = defaultSaveVersion;
    Amount gold = 0;
    Amount seals = 0;
    Stock inventory{};
    /// Those finished, and the dungeons whose boss has fallen.
    std::vector<std::string> projects{};
    std::vector<std::string> cleared{};
    Amount sealsBought = 0;

    std::optional<Instant> settledAt{};
    std::optional<Amount> seed{};
    /// How many villager ids have been drawn.
    Amount draws = 0;

    std::vector<VillagerState> villagers{};
    std::vector<SetAside> damaged{};
    json::Tree others = json::Tree::object();
    std::optional<Envelope> envelope{};
    /// Only in a Game's save, which has one for each of its pack's parts. Until then they are JSON among `others`.
    std::vector<SavedPart> parts{};

    /// When it was last played, if it says.
    std::optional<Instant> lastTime() const {
        std::optional<Instant> worked;
        for (const VillagerState& villager : villagers)
            worked = std::max(worked, villager.gatheredAt);
        return settledAt ? settledAt : worked;
    }

    bool operator==(const Save&) const = default;
};

/// Migrates the save and reads it. Empty, with errors that say why, if it is newer than the pack or damaged outside
/// its villagers. A damaged villager is an error too, but is only set aside. Ids that the pack does not know are kept,
/// with a warning.
std::optional<Save> readSave(json::Document document, const Pack& pack, Problems& problems);
/// For a save that is a part of its document.
std::optional<Save> readSave(json::Document& document, json::Value save, const Pack& pack, Problems& problems);
/// Without the migration, for a save that has had it.
std::optional<Save> readMigratedSave(const json::Document& document, json::Value save, const Pack& pack,
                                     Problems& problems);

/// Without villagers, at the pack's version and in its layout.
Save blankSave(const Pack& pack);

/// Every field is written. Equal saves give equal bytes, on every machine and under every process locale.
std::string writeSave(const Save& save);
json::Tree toJson(const Save& save);

/// The field table of a save, for whatever walks its JSON.
const Shape& saveShape();

/// Sixteen hex digits that tell one save from another.
std::string hashOf(const Save& save);

} // namespace maeul
