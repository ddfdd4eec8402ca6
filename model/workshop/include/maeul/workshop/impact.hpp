#pragma once

#include <maeul/workshop/save_review.hpp>

namespace maeul::workshop {

/// One thing that a change of the pack does to players, wherever it happens.
struct Effect {
    /// The worst first. Those before `Name` take something away.
    enum class Kind {
        Refused,
        SetAside,
        LosesWork,
        LosesName,
        LosesFace,
        Orphaned,
        Name,
        Face,
        Persona,
        Yields,
        Workplace,
        ItemsPerHour,
        GoldPerHour,
        Capacity
    };

    Kind kind;
    /// A rosterId as the old pack has it, or the role of those from before the roster, or an id that is now unknown.
    /// Empty if it is about the whole save.
    std::string who{};
    /// Of the first villager that it happens to.
    std::string before{};
    std::string after{};
    /// For an amount: the least and the most by which it changes, in thousandths of what it was. Empty from zero.
    std::optional<std::pair<std::int64_t, std::int64_t>> change{};
    std::size_t villagers = 0;
    /// Indices of the files.
    std::vector<std::size_t> saves{};

    bool isLoss() const { return kind < Kind::Name; }
};

constexpr auto namesOf(Effect::Kind) {
    return std::to_array<std::string_view>({"refused", "setAside", "losesWork", "losesName", "losesFace", "orphaned",
                                            "name", "face", "persona", "yields", "workplace", "itemsPerHour",
                                            "goldPerHour", "capacity"});
}

struct Impact {
    /// By kind, then by whom.
    std::vector<Effect> effects{};
    std::size_t savesAffected = 0;
    /// Those that the old pack refuses, so that there is nothing to compare.
    std::vector<std::size_t> unreadable{};
    /// A warning or an error for each effect that is a loss, at the first save that has it.
    Problems problems{};
};

/// Opens each save with both packs. An id that was renamed with its alias is no change.
Impact impactOf(const FoundSaves& saves, const PackPtr& before, const PackPtr& after,
                const OnProgress& onProgress = {});

/// Such as `farmer-3 loses their name: "Dori" becomes "도리"`.
std::string describe(const Effect& effect);

} // namespace maeul::workshop
