#pragma once

#include <maeul/content/pack.hpp>
#include <maeul/save/villager_state.hpp>

namespace maeul {

/// The game's version of its saves, which first had `rosterId`; and the library's own layout.
inline constexpr int saveVersion = 11;
inline constexpr int saveFormat = 1;

struct Save {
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
    json::Tree others = json::Tree::object();

    /// When it was last played, if it says.
    std::optional<Instant> lastTime() const {
        std::optional<Instant> worked;
        for (const VillagerState& villager : villagers)
            worked = std::max(worked, villager.gatheredAt);
        return settledAt ? settledAt : worked;
    }

    bool operator==(const Save&) const = default;
};

/// Empty, with errors that say why, if the save is damaged or newer than we are. Ids that the pack does not know are
/// kept, with a warning.
std::optional<Save> readSave(json::Value root, const Pack& pack, Problems& problems);
std::optional<Save> readSave(const json::Document& document, const Pack& pack, Problems& problems);

/// Equal saves give equal JSON, on every machine and under every process locale.
json::Tree toJson(const Save& save);
inline std::string writeSave(const Save& save) {
    return toJson(save).text();
}

/// Sixteen hex digits that tell one save from another.
std::string hashOf(const Save& save);

} // namespace maeul
