#include <maeul/display/views.hpp>

#include <maeul/content/yields.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/json/building.hpp>

namespace maeul::views {
namespace {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

Tree traitsOf(const Pack& pack, const Role* role, const Traits& traits) {
    const auto idOf = [&](const Work& work) {
        return work.recipe ? pack.recipes[work.recipe].id : pack.projects[work.project].id;
    };
    Tree shown = Tree::object();
    for (const auto& [key, value] : role ? traitViews(pack, *role, traits) : std::vector<TraitView>())
        shown.add(key, key == "repertoire" ? listOf(traits.repertoire, idOf) : Tree::parse(value));
    return shown;
}

Tree portraitOf(const Sheet& sheet) {
    const auto& [row, column, x, y, width, height] = sheet.portrait;
    return objectOf({{"row", row}, {"column", column}, {"x", x}, {"y", y}, {"width", width}, {"height", height}});
}

/// What a candidate and a villager have alike.
void addPerson(Tree& view, const Display& display, const auto& person, const Role* role, const Persona* persona,
               std::string_view characterId) {
    view.add("roleName", role ? display.name(*role) : std::string_view());
    view.add("persona", orNull(persona, &Persona::id));
    view.add("personaName", display.personaName(person));
    view.add("intro", display.intro(person));
    Tree say = Tree::object();
    for (const Situation situation : situations)
        say.add(nameOf(situation), display.say(person, situation));
    view.add("say", std::move(say));
    view.add("characterId", characterId);
    view.add("portrait", orNull(display.pack().sheets.get(characterId), portraitOf));
}

} // namespace

Tree pack(const Display& display) {
    const Pack& pack = display.pack();
    const auto roleOf = [&](const Role& role) {
        return objectOf({{"id", role.id},
                         {"name", display.name(role)},
                         {"kind", nameOf(role.kind)},
                         {"icon", iconPath(pack, role)}});
    };
    return objectOf(
        {{"locale", display.locale()},
         {"languages", listOf(pack.texts.languages, &Language::locale)},
         {"hasEconomy", pack.economy.has_value()},
         {"saveVersion", pack.migrations.version},
         {"roles", listOf(pack.roles, roleOf)},
         {"icons", objectOf({{"gold", iconPath(pack, Currency::Gold)}, {"seals", iconPath(pack, Currency::Seals)}})}});
}

Tree candidate(const Display& display, const Candidate& candidate) {
    const Pack& pack = display.pack();
    const Role* role = pack.roles.get(candidate.role);
    const Price& price = candidate.price;
    Tree view = objectOf({{"id", candidate.id}, {"role", orNull(role, &Role::id)}, {"name", display.name(candidate)}});
    addPerson(view, display, candidate, role, pack.personas.get(candidate.persona), characterIdOf(pack, candidate));
    view.add("yields", yields(pack, villagerYields(pack, pack.candidates.idOf(candidate))));
    Tree cost = price.isSet() ? Tree::object() : Tree();
    if (price.isSet())
        cost.add(nameOf(price.currency()), price.amount());
    view.add("price", std::move(cost));
    view.add("traits", traitsOf(pack, role, candidate.traits));
    return view;
}

Tree villager(const Display& display, const VillagerState& villager) {
    const Pack& pack = display.pack();
    const Id<Role> role = pack.roles.find(villager.role);
    Tree view = objectOf(
        {{"rosterId", orNull(villager.rosterId)}, {"role", villager.role}, {"name", display.villagerName(villager)}});
    addPerson(view, display, villager, pack.roles.get(role), villagerPersona(pack, villager),
              villagerCharacterId(pack, villager));
    view.add("yields", role ? yields(pack, villagerYields(pack, role, candidateOf(pack, villager))) : Tree::array());
    view.add("traits", traitsOf(pack, pack.roles.get(role), villagerTraits(pack, villager)));
    return view;
}

Tree item(const Display& display, const Item& item) {
    return objectOf({{"id", item.id},
                     {"name", display.name(item)},
                     {"icon", iconPath(display.pack(), item)},
                     {"category", item.category},
                     {"isFood", item.buffSeconds.has_value()},
                     {"slot", orNull(item.slot, nameOf<Slot>)}});
}

Tree yields(const Pack& pack, std::span<const Id<Item>> items) {
    return listOf(items, [&](Id<Item> item) { return pack.items[item].id; });
}

Tree problem(const Problem& problem) {
    const Location& at = problem.location;
    return objectOf({{"severity", nameOf(problem.severity)},
                     {"code", problem.code},
                     {"message", problem.message},
                     {"file", at.file},
                     {"line", at.line},
                     {"column", at.column},
                     {"pointer", at.pointer}});
}

} // namespace maeul::views
