#pragma once

#include <maeul/content/pack.hpp>

namespace maeul {

/// The role's ordinary chain, in the order of its file. Worksites for seal candidates are not in it.
std::vector<Id<Worksite>> worksitesForRole(const Pack& pack, Id<Role> role);

/// Every recipe or project of the role: what a villager from before the roster knows.
std::vector<Work> wholeRepertoire(const Pack& pack, Id<Role> role);

/// Whether a candidate can ever work there. A seal candidate's place replaces the ordinary ones.
/// `candidate` is null for a villager from before the roster, who works the ordinary ones.
bool canWork(Id<Role> role, const Candidate* candidate, const Worksite& worksite);
bool canWork(const Role& role, const Candidate* candidate, const Mine& mine);
bool canWork(const Candidate& candidate, const Worksite& worksite);
bool canWork(const Pack& pack, const Candidate& candidate, const Mine& mine);

/// What a candidate puts in the bag, derived from the catalogue. Builders, and ids that the pack lacks, yield nothing.
std::vector<Id<Item>> villagerYields(const Pack& pack, Id<Candidate> id);
std::vector<Id<Item>> villagerYields(const Pack& pack, Id<Role> role, const Candidate* candidate);
inline std::vector<Id<Item>> villagerYields(const Pack& pack, std::string_view rosterId) {
    return villagerYields(pack, pack.candidates.find(rosterId));
}

} // namespace maeul
