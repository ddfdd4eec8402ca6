#include "checker.hpp"

#include <maeul/workshop/persona_table.hpp>

namespace maeul::workshop {
namespace {

void checkEveryoneHasOne(Checker& checker, json::Value assignments) {
    for (const Candidate& candidate : checker.pack.candidates)
        if (!checker.origins.assignments[checker.pack.candidates.idOf(candidate).index])
            checker.report(codes::personaMissing, candidate, assignments,
                           concat(candidate.id, " has no persona; add \"", candidate.id, "\": \"<persona>\" here"));
}

/// `unplaced` candidates, whose role could not be read, might each bring the persona that a role lacks.
void checkVariety(Checker& checker, const PersonaTable& table, std::size_t unplaced) {
    const Pack& pack = checker.pack;
    const auto needed = std::size_t(pack.minDistinctPerRole);
    for (const Role& role : pack.roles) {
        const PersonaTable::RoleRow& row = table.roles[pack.roles.idOf(role).index];
        if (!row.lacksVariety || row.cells.empty() || row.distinct() + row.unassigned.size() + unplaced >= needed)
            continue;
        const auto& [persona, sharers] =
            *std::ranges::max_element(row.cells, {}, [](const auto& cell) { return cell.second.size(); });
        std::vector<std::string_view> ids;
        for (const Id<Candidate> id : std::span(sharers).first(std::min<std::size_t>(sharers.size(), 8)))
            ids.emplace_back(pack.candidates[id].id);
        const std::string advice = sharers.size() > 1 ? concat(listed(ids), " are ", ids.size() > 2 ? "all " : "both ",
                                                               pack.personas[persona].id,
                                                               ", so give one of them a persona that the role lacks")
                                                      : "add candidates, or lower \"minDistinctPerRole\"";
        checker.report(codes::personaVariety, role, checker.origins.assignments[sharers.back().index],
                       concat("the role ", role.id, " has ", counted(row.distinct(), "different persona"),
                              " and needs ", needed, "; ", advice));
    }
}

/// A shortfall is passed over while `unsettled` candidates, whose persona is not known, could make it up.
void checkHeadCounts(Checker& checker, const PersonaTable& table, std::size_t unsettled) {
    const Pack& pack = checker.pack;
    for (const Persona& persona : pack.personas) {
        const PersonaTable::HeadCount& heads = table.personas[pack.personas.idOf(persona).index];
        if (!heads.missesTarget ||
            (heads.count < *persona.count && heads.count + unsettled >= std::size_t(*persona.count)))
            continue;
        checker.report(codes::personaCount, persona, checker.originOf(pack.personas, persona).value["count"],
                       concat(persona.id, " has ", counted(heads.count, "candidate"), " and its target is ",
                              *persona.count, "; ", heads.count < *persona.count ? "give it to " : "take it from ",
                              std::abs(heads.count - *persona.count), ", or change the target"));
    }
}

} // namespace

void checkPersonaRules(Checker& checker) {
    const Pack& pack = checker.pack;
    const json::Value assignments = checker.origins.of(TableKind::Personas).root["assignments"];
    if (!pack.personas.isLoaded() || !pack.candidates.isLoaded() || !assignments.is(json::Type::Object))
        return;
    const PersonaTable table(pack);
    const std::size_t lost = checker.origins.of(TableKind::Roster).lost;
    const auto countWithout = [&](auto member) {
        return std::size_t(
            std::ranges::count_if(pack.candidates, [&](const Candidate& one) { return !(one.*member); }));
    };
    checkEveryoneHasOne(checker, assignments);
    checkVariety(checker, table, lost + countWithout(&Candidate::role));
    checkHeadCounts(checker, table, lost + countWithout(&Candidate::persona));
}

} // namespace maeul::workshop
