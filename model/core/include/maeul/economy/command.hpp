#pragma once

#include <maeul/base/amount.hpp>
#include <maeul/content/records.hpp>
#include <maeul/json/tree.hpp>

namespace maeul {

enum class Verb {
    Advance,
    Recruit,
    Dismiss,
    LevelUp,
    Assign,
    OpenMine,
    Collect,
    Sell,
    BuySeal,
    Craft,
    Build,
    Cancel,
    Feed,
    Equip,
    Unequip,
    Enchant,
    Guard,
    /// Of an optional library. It has no name of its own.
    OfPart
};

constexpr auto namesOf(Verb) {
    return std::to_array<std::string_view>({"advance", "recruit", "dismiss", "levelUp", "assign", "openMine", "collect",
                                            "sell", "buySeal", "craft", "build", "cancel", "feed", "equip", "unequip",
                                            "enchant", "guard"});
}

/// Something that the player does. docs/economy.md says what each verb takes.
struct Command {
    Verb verb = Verb::Advance;
    /// A villager's id or rosterId. Without one, `Collect` is for everyone.
    std::string villager{};
    /// The id of the candidate, place, item, recipe or project, or the name of the slot.
    std::string target{};
    /// Pieces to craft, or items to sell; without it, one piece or all the items.
    std::optional<Amount> count{};
    /// All of a part's command, with its verb under `do`.
    json::Tree details{};

    bool operator==(const Command&) const = default;
};

} // namespace maeul
