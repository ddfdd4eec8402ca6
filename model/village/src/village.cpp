#include <maeul/village/village.hpp>

#include "texts.hpp"

namespace maeul::village {

Village::Village(Rules written, const Pack& pack)
    : rules(std::move(written)), map(std::make_shared<const Map>(rules)), lines(rules.lines, *map) {
    const auto over = [&](const Routine& routine, const Rounds& rounds) {
        return std::make_shared<const Rounds>(map->resolve(routine, rounds));
    };
    mOfAnyone = over(rules.routines.anyone, {});
    mByRole.assign(pack.roles.size(), mOfAnyone);
    for (const auto& [role, routine] : rules.routines.roles)
        mByRole[role.index] = over(routine, *mOfAnyone);
    for (const Candidate& candidate : pack.candidates)
        mByCandidate.push_back(roundsOf(candidate.role));
    for (const auto& [candidate, routine] : rules.routines.candidates)
        mByCandidate[candidate.index] = over(routine, *roundsOf(candidate));

    messages = textsNeededBy(rules);
    for (const Site& site : map->sites())
        if (!site.isRemoved)
            places.push_back({site.id, site.parent});
}

Voice voiceOf(const Pack& pack, Id<Candidate> candidate) {
    return candidate ? Voice{candidate, pack.candidates[candidate].persona, pack.candidates[candidate].role} : Voice();
}

} // namespace maeul::village
