#pragma once

#include <maeul/base/amount.hpp>
#include <maeul/content/records.hpp>
#include <maeul/json/tree.hpp>

#include <map>

/// A save holds ids as text, since the pack may no longer know them. Each record's `others` are the keys that we do
/// not read, reserved ones included; they are written back as they came.
namespace maeul {

/// The order of their bytes. Most ids differ in the first, which spares a call of memcmp.
struct IdOrder {
    using is_transparent = void;

    bool operator()(std::string_view a, std::string_view b) const {
        return a.empty() || b.empty() || a[0] == b[0] ? a < b : std::char_traits<char>::lt(a[0], b[0]);
    }
};

/// Amounts by item id.
using Stock = std::map<std::string, Amount, IdOrder>;

/// A rate in thousandths of an item a minute, times milliseconds, gives this much for each whole item.
inline constexpr std::int64_t carryPerItem = 60'000 * Fixed::one;

enum class Status { Idle, Working, Resting };

constexpr auto namesOf(Status) {
    return std::to_array<std::string_view>({"idle", "working", "resting"});
}

/// Timers hold what they have left and not when they end, so a clock that goes back cannot disturb them.
struct Buff {
    std::string item{};
    std::int64_t leftMs = 0;
    json::Tree others = json::Tree::object();

    bool operator==(const Buff&) const = default;
};

/// An order in a crafter's queue, or a builder's project.
struct Job {
    /// A recipe's or project's id.
    std::string work{};
    /// Pieces not yet collected, and how many of those are done.
    Amount count = 1;
    Amount finished = 0;
    /// Towards the next piece, in thousandths of a millisecond at ordinary speed.
    std::int64_t progress = 0;
    json::Tree others = json::Tree::object();

    bool operator==(const Job&) const = default;
};

struct Battle {
    std::optional<std::string> dungeon{};
    /// Which foe of the run is being fought, from 0. The boss is last.
    std::int64_t foe = 0;
    /// Dealt to that foe, and the rounds that it took.
    Amount damage = 0;
    std::int64_t round = 0;
    /// Since the last round.
    std::int64_t waitedMs = 0;
    /// The milliseconds of recovery that are left.
    std::int64_t knockdown = 0;
    bool guarding = false;
    /// Bosses felled since the last collect.
    Amount bosses = 0;
    Stock loot{};
    json::Tree others = json::Tree::object();

    bool operator==(const Battle&) const = default;
};

template <class Value>
struct BySlot {
    std::array<Value, equipmentSlots.size()> values{};
    json::Tree others = json::Tree::object();

    Value& operator[](Slot slot) { return values[std::size_t(slot)]; }
    const Value& operator[](Slot slot) const { return values[std::size_t(slot)]; }
    bool operator==(const BySlot&) const = default;
};

/// All that a name and a face depend on, for a host that keeps its own villagers.
struct Identity {
    /// Empty for a villager from before the roster.
    std::string_view rosterId{};
    std::string_view role{};
    std::string_view savedName{};
};

struct VillagerState {
    std::string id{};
    /// The name at recruitment, shown only when `rosterId` does not resolve.
    std::string name{};
    std::string role{};
    /// The only source of face, traits and persona. Empty for a villager from before the roster.
    std::optional<std::string> rosterId{};
    std::int64_t level = 1;
    /// No rule changes it.
    Status status = Status::Idle;
    /// The time up to which their work is settled. If empty, they start at the first time that we are given.
    std::optional<Instant> gatheredAt{};

    // What every poll reads lies together.
    std::vector<Buff> buffs{};
    Stock pouch{};
    /// The part of the next item that is already gathered, out of `carryPerItem`.
    std::int64_t carry = 0;
    /// How many herbs or pieces of loot they have ever drawn.
    Amount draws = 0;
    std::vector<Job> queue{};

    std::optional<Amount> hp{};
    std::optional<Amount> maxHp{};
    std::optional<Battle> battle{};

    std::optional<std::string> siteId{};
    std::optional<std::string> mineId{};
    std::vector<std::string> mineGrants{};
    BySlot<std::optional<std::string>> equipment{};
    BySlot<std::int64_t> enchant{};
    json::Tree others = json::Tree::object();

    Identity identity() const { return {rosterId ? *rosterId : std::string_view(), role, name}; }
    bool operator==(const VillagerState&) const = default;
};

} // namespace maeul
