#pragma once

#include <maeul/base/amount.hpp>
#include <maeul/content/records.hpp>
#include <maeul/json/tree.hpp>

namespace maeul {

enum class EventKind {
    // What time brought.
    ClockWentBack,
    Produced,
    Stopped,
    BuffEnded,
    KnockedDown,
    BossFelled,
    // What a command did.
    Recruited,
    Dismissed,
    LevelledUp,
    Assigned,
    Withdrawn,
    MineOpened,
    Collected,
    ProjectClaimed,
    SealsEarned,
    Sold,
    SealBought,
    Queued,
    Cancelled,
    Fed,
    Equipped,
    Unequipped,
    Enchanted,
    Guarding,
    Refused,
    /// Of an optional library. Its name is the event's subject.
    OfPart
};

constexpr auto namesOf(EventKind) {
    return std::to_array<std::string_view>({"clockWentBack", "produced",   "stopped",   "buffEnded",      "knockedDown",
                                            "bossFelled",    "recruited",  "dismissed", "levelledUp",     "assigned",
                                            "withdrawn",     "mineOpened", "collected", "projectClaimed", "sealsEarned",
                                            "sold",          "sealBought", "queued",    "cancelled",      "fed",
                                            "equipped",      "unequipped", "enchanted", "guarding",       "refused"});
}

enum class Reason {
    UnknownVillager,
    UnknownId,
    WrongRole,
    BadCount,
    NotForSale,
    AlreadyRecruited,
    NotEnoughGold,
    NotEnoughSeals,
    NotEnoughItems,
    MaxLevel,
    LevelTooLow,
    NotTheirWork,
    MineNotOpen,
    AlreadyDone,
    QueueFull,
    NothingToCollect,
    NothingToCancel,
    NotFood,
    TooManyBuffs,
    NotEquipment,
    EmptySlot,
    MaxEnchant,
    NoBlowComing,
    /// By a part's own rules. The subject is a word for the cause.
    NotPossible
};

constexpr auto namesOf(Reason) {
    return std::to_array<std::string_view>({"unknownVillager", "unknownId",        "wrongRole",     "badCount",
                                            "notForSale",      "alreadyRecruited", "notEnoughGold", "notEnoughSeals",
                                            "notEnoughItems",  "maxLevel",         "levelTooLow",   "notTheirWork",
                                            "mineNotOpen",     "alreadyDone",      "queueFull",     "nothingToCollect",
                                            "nothingToCancel", "notFood",          "tooManyBuffs",  "notEquipment",
                                            "emptySlot",       "maxEnchant",       "noBlowComing",  "notPossible"});
}

/// Something that happened. It names its villager in full, since a dismissed one can no longer be looked up.
struct Event {
    EventKind kind = EventKind::Refused;
    /// What it is about, and the table of that id if it has one.
    std::optional<TableKind> table{};
    std::string subject{};
    /// Items, a level, or milliseconds; for a refusal, what is needed.
    Amount amount = 0;
    /// Paid or received.
    Amount gold = 0;
    std::optional<Reason> reason{};

    std::string villager{};
    Id<Candidate> candidate{};
    /// Set only for a villager who is no candidate.
    std::string savedName{};
    /// What else a part's event says, as an object.
    json::Tree details{};

    bool is(std::string_view ofPart) const { return kind == EventKind::OfPart && subject == ofPart; }

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

/// The speech bubble that an event calls for.
constexpr std::optional<Situation> situationAfter(EventKind kind) {
    switch (kind) {
    case EventKind::Recruited: return Situation::Greet;
    case EventKind::Collected:
    case EventKind::ProjectClaimed: return Situation::Collect;
    case EventKind::LevelledUp: return Situation::LevelUp;
    default: return std::nullopt;
    }
}

} // namespace maeul
