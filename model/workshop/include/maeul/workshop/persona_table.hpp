#pragma once

#include <maeul/content/pack.hpp>

#include <map>

namespace maeul::workshop {

/// Who has which persona, by role, and how that stands against the rules.
struct PersonaTable {
    struct RoleRow {
        std::map<Id<Persona>, std::vector<Id<Candidate>>> cells;
        std::vector<Id<Candidate>> unassigned;
        bool lacksVariety = false;

        std::size_t distinct() const { return cells.size(); }
    };

    struct HeadCount {
        int count = 0;
        bool missesTarget = false;
    };

    explicit PersonaTable(const Pack& pack);

    /// In the order of the pack's roles and personas.
    std::vector<RoleRow> roles;
    std::vector<HeadCount> personas;
};

} // namespace maeul::workshop
