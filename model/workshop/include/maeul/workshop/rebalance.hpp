#pragma once

#include <maeul/workshop/editing.hpp>

namespace maeul::workshop {

/// The fewest changes of persona after which every persona rule holds.
struct Rebalance {
    struct Move {
        std::string candidate;
        /// Empty if they had none.
        std::string from;
        std::string to;
        /// They have an introduction or greeting, which was written for the persona that they had.
        bool needsRereading = false;
    };

    struct Target {
        std::string persona;
        int from;
        int to;
    };

    /// Why no changes of persona alone satisfy the rules; empty if some do.
    std::string obstacle{};
    /// With an obstacle, these are the way out that changes the head counts' targets least, if that is one.
    std::vector<Move> moves{};
    std::vector<Target> targets{};
};

/// Pinned candidates keep the persona that they have. Of the others, those last in the roster change first.
Rebalance proposeRebalance(const Pack& pack, std::span<const Id<Candidate>> pinned = {});
Result<Edit> applyRebalance(const WorkingCopy& working, const Rebalance& proposal);

/// For one more candidate of this role. None if the pack has no personas.
Id<Persona> mostWantedPersona(const Pack& pack, Id<Role> role);

} // namespace maeul::workshop
