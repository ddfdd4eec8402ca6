#pragma once

#include <maeul/content/migrations.hpp>

namespace maeul::workshop {

/// One value that is not the same in two saves.
struct Difference {
    enum class Kind { Vanished, Changed, Moved, Added };

    Kind kind;
    /// Either is absent if the value is not in that save.
    json::Value before{};
    json::Value after{};
    /// A step or an alias says so, or it is the version going up.
    bool isDeclared = false;

    /// Something that the player had is gone. Filling in a null loses nothing.
    bool isLoss() const { return !isDeclared && before && !(after && before.is(json::Type::Null)); }
};

constexpr auto namesOf(Difference::Kind) {
    return std::to_array<std::string_view>({"vanished", "changed", "moved", "added"});
}

/// Looks for each value of `before` where the steps and aliases say that it should be in `after`. It shares no code
/// with the migration and reads no ledger, so it can judge ours or another program's. The order of keys and the
/// spelling of a number or string make no difference, and records in a list are matched by their `id`.
std::vector<Difference> compareSaves(json::Value before, json::Value after, const Migrations& declared);

/// An error at its place in `before` for each loss.
Problems lossesAmong(const std::vector<Difference>& differences);

} // namespace maeul::workshop
