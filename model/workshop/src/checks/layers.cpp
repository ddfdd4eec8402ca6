#include "../layers.hpp"

#include <maeul/workshop/parallel.hpp>

#include <set>

namespace maeul::workshop {
namespace {

struct Review {
    std::vector<art::Finding> findings;
    bool hasErrors = false;
    std::string layersHash;
};

/// The role's tool is in the definition, but is it drawn in the role's animation?
void reviewTool(const Role& role, const Character& character, art::Outfit& outfit) {
    const Animation* animation = role.vignette ? findAnimation(role.vignette->animation) : nullptr;
    const auto tool =
        animation ? std::ranges::find(character.layers, role.vignette->tool, &Layer::item) : character.layers.end();
    if (tool == character.layers.end() || outfit.hasErrors())
        return;
    const auto layer = std::size_t(tool - character.layers.begin());
    const auto piece = std::ranges::find(outfit.pieces, layer, &art::Piece::layer);
    if (piece != outfit.pieces.end() && outfit.shows(*piece, *animation))
        return;
    std::erase_if(outfit.findings, [&](const art::Finding& finding) { return finding.layer == layer; });
    outfit.findings.push_back({codes::missingTool, layer, "item",
                               concat(tool->item, " has no pictures for ", animation->name, ", so the role ", role.id,
                                      " would work empty-handed; add them to the library, or choose another tool")});
}

/// If not, the rules have said why, and baking again would not help.
bool canBePacked(const Character& character) {
    const auto isStandard = [](const std::string& name) { return !findAnimation(name)->isCustom(); };
    return std::ranges::all_of(character.animations, findAnimation) &&
           std::ranges::any_of(character.animations, isStandard);
}

std::vector<const Role*> rolesByCharacter(const Pack& pack) {
    std::vector<const Role*> roles(pack.characters.size());
    const auto cast = castByRole(pack);
    for (const Role& role : pack.roles)
        for (const std::string_view id : cast[pack.roles.idOf(role).index])
            if (const Id<Character> character = pack.characters.find(id))
                roles[character.index] = &role;
    return roles;
}

} // namespace

void checkLayers(Checker& checker, const DiskFiles& files) {
    const Pack& pack = checker.pack;
    std::set<std::string> faulted;
    for (const Problem& problem : checker.problems)
        if (problem.severity == Severity::Error && problem.subject.table == nameOf(TableKind::Sheets))
            faulted.insert(problem.subject.id);
    // A game that bakes its own sheets has no library of ours.
    const bool hasLibrary = pack.characters.size() > 0 && isThere(files.list(pack.settings.paths.layers));
    const auto layers = hasLibrary ? openLayers(pack, files, std::nullopt, checker.problems) : std::nullopt;
    const bool isLibrarySound = layers && layers->library->faults().empty();

    const std::vector<const Role*> roles = rolesByCharacter(pack);
    std::vector<Review> reviews(pack.characters.size());
    const auto stampOf = [&](const Character& character) {
        const Sheet* sheet = pack.sheets.get(character.id);
        return sheet && sheet->bakedByMaeul ? &*sheet->bakedByMaeul : nullptr;
    };
    forEachInParallel(isLibrarySound ? reviews.size() : 0, [&](std::size_t i) {
        const Character& character = pack.characters.records[i];
        const Stamp* stamp = stampOf(character);
        const bool isOurs = stamp ? stamp->packLayers : !pack.sheets.find(character.id);
        if (!isOurs || checker.originOf(pack.characters, character).isDamaged)
            return;
        art::BakePlan plan = layers->plan(character);
        if (roles[i])
            reviewTool(*roles[i], character, plan.outfit);
        reviews[i] = {plan.outfit.findings, plan.outfit.hasErrors(), plan.layersHash().hex()};
    });

    FindingReporter reporter(checker);
    for (const Character& character : pack.characters) {
        const Review& review = reviews[pack.characters.idOf(character).index];
        const auto& [value, isDamaged] = checker.originOf(pack.characters, character);
        const Stamp* stamp = stampOf(character);
        reporter.add(character, review.findings);
        if (!stamp || isDamaged || review.hasErrors || faulted.contains(character.id) || !canBePacked(character))
            continue;
        if (stamp->definition != art::definitionHash(character).hex())
            checker.report(
                codes::staleSheet, character, value["layers"],
                concat("the definition of ", character.id, " has changed since its sheet was baked; run maeul bake"));
        else if (!review.layersHash.empty() && review.layersHash != stamp->layers)
            reporter.add(character, codes::staleSheet, value["layers"],
                         "a layer's picture or palette has changed since the sheet was baked; run maeul bake");
        else
            reporter.addGaps(character, stamp->gaps);
    }
    reporter.finish();
}

} // namespace maeul::workshop
