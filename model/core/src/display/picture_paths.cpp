#include <maeul/display/picture_paths.hpp>

#include <maeul/base/words.hpp>
#include <maeul/display/animations.hpp>

namespace maeul {

std::string sheetFileName(std::string_view characterId) {
    return concat(characterId, ".png");
}

std::string stripFileName(std::string_view characterId, std::string_view animation, const Strip& strip) {
    // Only a known animation's own name goes into a path.
    const Animation* known = strip.ownFile ? findAnimation(animation) : nullptr;
    return known ? concat(characterId, '.', known->name, ".png") : sheetFileName(characterId);
}

std::string sheetPath(const Pack& pack, std::string_view characterId) {
    return concat(pack.settings.paths.sheets, '/', sheetFileName(characterId));
}

std::string stripPath(const Pack& pack, std::string_view characterId, std::string_view animation, const Strip& strip) {
    return concat(pack.settings.paths.sheets, '/', stripFileName(characterId, animation, strip));
}

std::string backgroundPath(const Pack& pack, std::string_view background) {
    return concat(pack.settings.paths.backgrounds, '/', background, ".png");
}

std::string creaturePath(const Pack& pack, std::string_view creature) {
    return concat(pack.settings.paths.creatures, '/', creature, ".png");
}

std::string iconPath(const Pack& pack, TableKind table, std::string_view id) {
    return concat(pack.settings.paths.icons, '/', nameOf(table), '/', id, ".png");
}

std::string iconPath(const Pack& pack, Currency currency) {
    return concat(pack.settings.paths.icons, "/currencies/", nameOf(currency), ".png");
}

std::string iconPath(const Pack& pack, const Work& work) {
    if (work.project)
        return iconPath(pack, pack.projects[work.project]);
    const Item* product = pack.items.get(pack.recipes[work.recipe].product);
    return product ? iconPath(pack, *product) : std::string();
}

} // namespace maeul
