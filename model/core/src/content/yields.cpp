#include <maeul/content/yields.hpp>

#include <set>

namespace maeul {
namespace {

bool costsSeals(const Candidate* candidate) {
    return candidate && candidate->price.currency() == Currency::Seals;
}

} // namespace

std::vector<Id<Worksite>> worksitesForRole(const Pack& pack, Id<Role> role) {
    std::vector<Id<Worksite>> chain;
    for (const Worksite& worksite : pack.worksites)
        if (role && worksite.role == role && !worksite.sealOnly)
            chain.push_back(pack.worksites.idOf(worksite));
    return chain;
}

std::vector<Work> wholeRepertoire(const Pack& pack, Id<Role> role) {
    std::vector<Work> works;
    for (const Recipe& recipe : pack.recipes)
        if (role && recipe.role == role)
            works.push_back({.recipe = pack.recipes.idOf(recipe)});
    for (const Project& project : pack.projects)
        if (role && project.role == role)
            works.push_back({.project = pack.projects.idOf(project)});
    return works;
}

bool canWork(Id<Role> role, const Candidate* candidate, const Worksite& worksite) {
    return role && worksite.role == role && worksite.sealOnly == costsSeals(candidate);
}

bool canWork(const Role& role, const Candidate* candidate, const Mine& mine) {
    return role.usesMines() && mine.sealOnly == costsSeals(candidate);
}

bool canWork(const Candidate& candidate, const Worksite& worksite) {
    return canWork(candidate.role, &candidate, worksite);
}

bool canWork(const Pack& pack, const Candidate& candidate, const Mine& mine) {
    return candidate.role && canWork(pack.roles[candidate.role], &candidate, mine);
}

std::vector<Id<Item>> villagerYields(const Pack& pack, Id<Role> role, const Candidate* candidate) {
    if (!role)
        return {};
    std::vector<Id<Item>> items;
    std::set<Id<Item>> seen;
    const auto add = [&](Id<Item> item) {
        if (item && seen.insert(item).second)
            items.push_back(item);
    };
    switch (pack.roles[role].kind) {
    case RoleKind::Gatherer:
    case RoleKind::Forager:
        for (const Worksite& worksite : pack.worksites)
            if (canWork(role, candidate, worksite))
                add(worksite.item);
        for (const Mine& mine : pack.mines)
            if (canWork(pack.roles[role], candidate, mine))
                add(mine.item);
        break;
    case RoleKind::Crafter:
        for (const Work& work : candidate ? candidate->traits.repertoire : wholeRepertoire(pack, role))
            if (work.recipe)
                add(pack.recipes[work.recipe].product);
        break;
    case RoleKind::Fighter:
        for (const Dungeon& dungeon : pack.dungeons)
            for (const Id<Item> loot : dungeon.loot)
                add(loot);
        break;
    case RoleKind::Builder: break;
    }
    return items;
}

std::vector<Id<Item>> villagerYields(const Pack& pack, Id<Candidate> id) {
    const Candidate* candidate = pack.candidates.get(id);
    return villagerYields(pack, candidate ? candidate->role : Id<Role>(), candidate);
}

} // namespace maeul
