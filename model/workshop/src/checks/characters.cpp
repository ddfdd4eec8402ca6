#include "checker.hpp"

#include <maeul/display/animations.hpp>

namespace maeul::workshop {
namespace {

template <class Record>
bool checkAnimationName(Checker& checker, const Record& about, json::Value name) {
    if (!name.is(json::Type::String) || findAnimation(name.string()))
        return true;
    NearestName nearest(name.string());
    for (const Animation& animation : allAnimations())
        nearest.consider(animation.name);
    checker.report(codes::animation, about, name,
                   concat("there is no LPC animation ", inQuotes(name.string()), nearest.advice("one is \"walk\"")));
    return false;
}

/// False if a name is unknown, which leaves in doubt what the character can do.
bool checkAnimations(Checker& checker, const Character& character) {
    const auto& [value, isDamaged] = checker.originOf(checker.pack.characters, character);
    if (isDamaged)
        return false;
    const bool areKnown =
        std::ranges::all_of(character.animations, [](const auto& name) { return findAnimation(name) != nullptr; });
    for (const json::Value name : areKnown ? json::Value() : value["animations"])
        checkAnimationName(checker, character, name);
    if (areKnown &&
        std::ranges::all_of(character.animations, [](const auto& name) { return findAnimation(name)->isCustom(); }))
        checker.report(codes::animation, character, value["animations"],
                       "the portrait needs a standard animation; add \"walk\"");
    return areKnown;
}

void checkDefinitionsExist(Checker& checker) {
    const Pack& pack = checker.pack;
    const auto isAbsent = [&](std::string_view id) {
        return !pack.characters.find(id) && !checker.isLost(TableKind::Characters, id);
    };
    const auto fileOf = [&](std::string_view id) { return concat(pack.settings.paths.characters, '/', id, ".json"); };
    for (const Role& role : pack.roles)
        if (const auto& origin = checker.originOf(pack.roles, role); !origin.isDamaged && isAbsent(role.characterId()))
            checker.report(codes::unknownReference, role, origin.value.nearest("character"),
                           concat("the role ", role.id, " has no original; write ", fileOf(role.characterId())));
    for (const Candidate& candidate : pack.candidates)
        if (isAbsent(candidate.id))
            checker.report(codes::missingCharacter, candidate, checker.originOf(pack.candidates, candidate).value["id"],
                           concat(candidate.id, " has no look, since ", fileOf(candidate.id),
                                  " is missing; run maeul looks, then maeul bake"));
}

/// Reports the characters who lack what their role's vignette needs; or the role alone, if they all do.
void checkCastHas(Checker& checker, const Role& role, std::span<const Character* const> cast, Code code,
                  std::string_view vignetteKey, std::string_view characterKey, const auto& has) {
    const json::Value need = checker.originOf(checker.pack.roles, role).value["vignette"][vignetteKey];
    if (cast.size() > 1 && std::ranges::none_of(cast, has))
        return checker.report(code, role, need,
                              concat("no character of the role ", role.id, " has ", inQuotes(need.string()),
                                     "; correct it, or add it to their ", inQuotes(characterKey)));
    for (const Character* character : cast)
        if (!has(character))
            checker.report(code, *character, checker.originOf(checker.pack.characters, *character).value[characterKey],
                           concat(character->id, " lacks ", inQuotes(need.string()),
                                  ", which the vignette of the role ", role.id,
                                  " shows; add it here, then run maeul bake"));
}

void checkVignette(Checker& checker, const Role& role, std::span<const Character* const> cast) {
    const auto& [value, isDamaged] = checker.originOf(checker.pack.roles, role);
    if (isDamaged || !role.vignette || role.vignette->isGuessed ||
        !checkAnimationName(checker, role, value["vignette"]["animation"]))
        return;
    const Vignette& vignette = *role.vignette;
    const Animation* animation = findAnimation(vignette.animation);
    if (vignette.contactFrame >= int(animation->cycle.size()))
        checker.report(codes::outOfRange, role, value["vignette"]["contactFrame"],
                       concat(animation->name, " has ", counted(animation->cycle.size(), "frame"),
                              ", so \"contactFrame\" must be less than that"));
    checkCastHas(checker, role, cast, codes::animation, "animation", "animations", [&](const Character* character) {
        return std::ranges::contains(character->animations, animation, findAnimation);
    });
    if (!vignette.tool.empty())
        checkCastHas(checker, role, cast, codes::missingTool, "tool", "layers", [&](const Character* character) {
            return std::ranges::contains(character->layers, vignette.tool, &Layer::item);
        });
    if (vignette.placeholder)
        checker.report(codes::placeholder, role, value["vignette"]["placeholder"],
                       concat("the background ", inQuotes(vignette.background), " of the role ", role.id,
                              " is a placeholder; delete this key once it is drawn"));
}

} // namespace

bool hasAnyVignette(const Pack& pack) {
    return std::ranges::any_of(pack.roles, [](const Role& role) { return role.vignette && !role.vignette->isGuessed; });
}

void reportRolesWithoutVignette(Checker& checker) {
    for (const Role& role : checker.pack.roles)
        if (const auto& [value, isDamaged] = checker.originOf(checker.pack.roles, role); !role.vignette && !isDamaged)
            checker.report(codes::missingVignette, role, value,
                           concat("the role ", role.id, " would show an empty box; give it a \"vignette\""));
}

void checkCharacters(Checker& checker) {
    const Pack& pack = checker.pack;
    std::vector<bool> isSound;
    for (const Character& character : pack.characters)
        isSound.push_back(checkAnimations(checker, character));
    if (pack.characters.isLoaded())
        checkDefinitionsExist(checker);
    if (hasAnyVignette(pack))
        reportRolesWithoutVignette(checker);

    const auto cast = castByRole(pack);
    for (const Role& role : pack.roles) {
        std::vector<const Character*> characters;
        for (const std::string_view id : cast[pack.roles.idOf(role).index])
            if (const Id<Character> found = pack.characters.find(id); found && isSound[found.index])
                characters.push_back(&pack.characters[found]);
        checkVignette(checker, role, characters);
    }
}

} // namespace maeul::workshop
