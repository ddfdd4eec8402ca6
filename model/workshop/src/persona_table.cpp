#include <maeul/workshop/persona_table.hpp>

namespace maeul::workshop {

PersonaTable::PersonaTable(const Pack& pack) : roles(pack.roles.size()), personas(pack.personas.size()) {
    for (const Candidate& candidate : pack.candidates) {
        if (candidate.persona)
            ++personas[candidate.persona.index].count;
        if (!candidate.role)
            continue;
        RoleRow& row = roles[candidate.role.index];
        (candidate.persona ? row.cells[candidate.persona] : row.unassigned).push_back(pack.candidates.idOf(candidate));
    }
    for (RoleRow& row : roles) {
        const bool hasCandidates = !row.cells.empty() || !row.unassigned.empty();
        row.lacksVariety = hasCandidates && row.distinct() < std::size_t(pack.minDistinctPerRole);
    }
    for (const Persona& persona : pack.personas) {
        HeadCount& heads = personas[pack.personas.idOf(persona).index];
        heads.missesTarget = persona.count && *persona.count != heads.count;
    }
}

} // namespace maeul::workshop
