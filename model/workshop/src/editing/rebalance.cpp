#include <maeul/workshop/rebalance.hpp>

#include "../tables/cell_writer.hpp"
#include "cheapest_flow.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/persona_table.hpp>

#include <set>

namespace maeul::workshop {
namespace {

/// The candidates of one role. Those whose role is unknown are a last cast, which needs no variety.
struct Cast {
    std::string_view role;
    std::int64_t variety = 0;
    std::int64_t size = 0;
    /// By persona.
    std::vector<std::int64_t> pinned{};
    std::vector<std::vector<const Candidate*>> free{};
    std::vector<const Candidate*> unassigned{};
};

std::vector<Cast> castsOf(const Pack& pack, const std::set<Id<Candidate>>& pinned) {
    std::vector<Cast> casts;
    for (const Role& role : pack.roles)
        casts.push_back({role.id, pack.minDistinctPerRole});
    casts.emplace_back();
    for (Cast& cast : casts) {
        cast.pinned.resize(pack.personas.size());
        cast.free.resize(pack.personas.size());
    }
    for (const Candidate& candidate : pack.candidates) {
        Cast& cast = candidate.role ? casts[candidate.role.index] : casts.back();
        ++cast.size;
        if (!candidate.persona)
            cast.unassigned.push_back(&candidate);
        else if (pinned.contains(pack.candidates.idOf(candidate)))
            ++cast.pinned[candidate.persona.index];
        else
            cast.free[candidate.persona.index].push_back(&candidate);
    }
    std::erase_if(casts, [](const Cast& cast) { return cast.size == 0; });
    return casts;
}

std::string obstacleToVariety(const Pack& pack, const std::vector<Cast>& casts) {
    if (std::ssize(pack.personas.records) < std::max(1, pack.minDistinctPerRole))
        return concat("the pack has only ", counted(pack.personas.size(), "persona"), ", and a role needs ",
                      pack.minDistinctPerRole);
    for (const Cast& cast : casts) {
        std::int64_t wasted = 0;
        for (const std::int64_t sharers : cast.pinned)
            wasted += std::max<std::int64_t>(0, sharers - 1);
        if (cast.size - wasted < cast.variety)
            return concat("the role ", cast.role, " needs ", cast.variety, " different personas, but ",
                          cast.size < cast.variety ? "has only " + counted(std::size_t(cast.size), "candidate")
                                                   : "too many of its pinned candidates share one");
    }
    return {};
}

/// How many of each cast should have each persona. Each cast sends its people to personas, `variety` of them by ways
/// that take one each. A pin outweighs any target, and a target any number of changes.
std::vector<std::vector<std::int64_t>> bestCounts(const Pack& pack, const std::vector<Cast>& casts) {
    const std::int64_t everyone = std::ssize(pack.candidates.records), targetWorth = everyone + 1;
    CheapestFlow network;
    const std::size_t source = network.addNode(), sink = network.addNode();
    std::vector<std::size_t> personas;
    for (const Persona& persona : pack.personas) {
        personas.push_back(network.addNode());
        network.addArc(personas.back(), sink, persona.count.value_or(0), -targetWorth);
        network.addArc(personas.back(), sink, everyone, persona.count ? targetWorth : 0);
    }
    std::vector<std::vector<std::array<std::size_t, 2>>> arcs;
    for (const Cast& cast : casts) {
        const std::size_t distinct = network.addNode(), rest = network.addNode();
        network.addArc(source, distinct, cast.variety, 0);
        network.addArc(source, rest, cast.size - cast.variety, 0);
        auto& ofCast = arcs.emplace_back();
        for (std::size_t persona = 0; persona < personas.size(); ++persona) {
            const std::size_t cell = network.addNode();
            ofCast.push_back({network.addArc(distinct, cell, 1, 0), network.addArc(rest, cell, everyone, 0)});
            network.addArc(cell, personas[persona], cast.pinned[persona], -4 * targetWorth * targetWorth);
            network.addArc(cell, personas[persona], std::ssize(cast.free[persona]), 0);
            network.addArc(cell, personas[persona], everyone, 1);
        }
    }
    network.solve(source, sink);
    std::vector<std::vector<std::int64_t>> counts;
    for (const auto& ofCast : arcs)
        std::ranges::transform(ofCast, std::back_inserter(counts.emplace_back()),
                               [&](const auto& ways) { return network.flowOn(ways[0]) + network.flowOn(ways[1]); });
    return counts;
}

void addMoves(const Pack& pack, Cast cast, const std::vector<std::int64_t>& counts, Rebalance& proposal) {
    std::vector<const Candidate*> leaving = cast.unassigned;
    std::vector<const Persona*> wanted;
    for (std::size_t persona = 0; persona < counts.size(); ++persona) {
        std::vector<const Candidate*>& free = cast.free[persona];
        for (; cast.pinned[persona] + std::ssize(free) > counts[persona]; free.pop_back())
            leaving.push_back(free.back());
        wanted.insert(wanted.end(), std::size_t(counts[persona] - cast.pinned[persona]) - free.size(),
                      &pack.personas.records[persona]);
    }
    std::ranges::sort(leaving);
    for (std::size_t i = 0; i < leaving.size(); ++i) {
        const Candidate& candidate = *leaving[i];
        const bool hasWords = std::ranges::any_of(pack.texts.languages, [&](const Language& language) {
            return !language.find(candidate.intro).empty() || !language.find(candidate.line).empty();
        });
        proposal.moves.push_back({candidate.id, candidate.persona ? pack.personas[candidate.persona].id : "",
                                  wanted[i]->id, candidate.persona && hasWords});
    }
}

std::string obstacleToTargets(const Pack& pack, bool hasPins) {
    std::int64_t sum = 0;
    for (const Persona& persona : pack.personas)
        sum += persona.count.value_or(0);
    const std::int64_t everyone = std::ssize(pack.candidates.records);
    if (sum > everyone ||
        (sum < everyone &&
         std::ranges::all_of(pack.personas, [](const Persona& one) { return one.count.has_value(); })))
        return concat("the targets add up to ", sum, ", and there are ", counted(pack.candidates.size(), "candidate"));
    return concat("the targets cannot be met while each role has ", pack.minDistinctPerRole, " different personas",
                  hasPins ? " and the pinned candidates keep theirs" : "");
}

} // namespace

Rebalance proposeRebalance(const Pack& pack, std::span<const Id<Candidate>> pinned) {
    const std::vector<Cast> casts = castsOf(pack, {pinned.begin(), pinned.end()});
    Rebalance proposal{obstacleToVariety(pack, casts)};
    if (!proposal.obstacle.empty())
        return proposal;
    const auto counts = bestCounts(pack, casts);
    for (std::size_t cast = 0; cast < casts.size(); ++cast)
        addMoves(pack, casts[cast], counts[cast], proposal);
    for (const Persona& persona : pack.personas) {
        int heads = 0;
        for (const std::vector<std::int64_t>& ofCast : counts)
            heads += int(ofCast[pack.personas.idOf(persona).index]);
        if (persona.count.value_or(heads) != heads)
            proposal.targets.push_back({persona.id, *persona.count, heads});
    }
    if (!proposal.targets.empty())
        proposal.obstacle = obstacleToTargets(pack, !pinned.empty());
    return proposal;
}

Result<Edit> applyRebalance(const WorkingCopy& working, const Rebalance& proposal) {
    return makeEdit(working, "Rebalance the personas", [&](Editing& editing) {
        std::vector<CellChange> moves, targets;
        for (const Rebalance::Move& move : proposal.moves)
            moves.push_back({move.candidate, "persona", move.to});
        for (const Rebalance::Target& target : proposal.targets)
            targets.push_back({target.persona, "count", std::to_string(target.to)});
        writeCells(editing, nameOf(TableKind::Roster), moves);
        writeCells(editing, nameOf(TableKind::Personas), targets);
    });
}

Id<Persona> mostWantedPersona(const Pack& pack, Id<Role> role) {
    const PersonaTable table(pack);
    const auto claimOf = [&](const Persona& persona) {
        const Id<Persona> id = pack.personas.idOf(persona);
        const int heads = table.personas[id.index].count;
        const bool isNewToRole = !role || !table.roles[role.index].cells.contains(id);
        const bool mendsVariety = isNewToRole && role && table.roles[role.index].lacksVariety;
        return std::tuple(mendsVariety, persona.count ? persona.count.value() - heads : 1, isNewToRole, -heads);
    };
    return pack.personas.size() == 0 ? Id<Persona>()
                                     : pack.personas.idOf(*std::ranges::max_element(pack.personas, {}, claimOf));
}

} // namespace maeul::workshop
