#include <maeul/economy/views.hpp>

#include "messages.hpp"

#include <maeul/display/picture_paths.hpp>
#include <maeul/json/building.hpp>

namespace maeul::views {
namespace {

using json::listOf;
using json::objectOf;
using json::orNull;
using json::Tree;

Tree messages(const Display& display, const std::vector<Message>& lines) {
    return listOf(lines, [&](const Message& line) { return message(display, line); });
}

Tree footOf(const Game& game, std::size_t villager) {
    const CardFootView foot = cardFoot(game, villager);
    return objectOf(
        {{"kind", orNull(foot.kind, nameOf<CardFoot>)},
         {"held", foot.held},
         {"capacity", foot.capacity},
         {"stopsAt", orNull(foot.stopsAt)},
         {"button", orNull(foot.button, [&](const Message& label) { return message(game.display(), label); })},
         {"lines", messages(game.display(), foot.lines)}});
}

Tree optionOf(const Game& game, const VillagerState& villager, const Option& option) {
    const Verb verb = option.table == TableKind::Recipes    ? Verb::Craft
                      : option.table == TableKind::Projects ? Verb::Build
                      : option.lock == Reason::MineNotOpen  ? Verb::OpenMine
                                                            : Verb::Assign;
    return objectOf({{"id", option.id},
                     {"table", nameOf(option.table)},
                     {"name", nameIn(game.display(), option.table, option.id)},
                     {"level", option.level},
                     {"isCurrent", option.isCurrent},
                     {"lock", orNull(option.lock, nameOf<Reason>)},
                     {"command", toJson(Command{verb, villager.id, std::string(option.id)}, game.pack())}});
}

Tree equipmentOf(const Game& game, std::size_t index) {
    const VillagerState& villager = game.save().villagers[index];
    Tree slots = Tree::object();
    for (const Slot slot : equipmentSlots)
        slots.add(nameOf(slot), objectOf({{"item", orNull(villager.equipment[slot])},
                                          {"enchant", villager.enchant[slot]},
                                          {"enchantCost", orNull(game.enchantCost(index, slot))}}));
    return slots;
}

} // namespace

Tree village(const Game& game) {
    const Save& save = game.save();
    Tree inventory = Tree::array();
    for (const Item& known : game.pack().items)
        if (const Amount count = game.stockOf(known.id); count > 0) {
            Tree line = item(game.display(), known);
            line.add("count", count);
            line.add("worth", game.sellingPrice(known, count));
            inventory.add(std::move(line));
        }
    const auto rowOf = [&](const VillagerState& one) {
        return objectOf({{"id", one.id},
                         {"rosterId", orNull(one.rosterId)},
                         {"role", one.role},
                         {"name", game.display().villagerName(one)},
                         {"characterId", villagerCharacterId(game.pack(), one)},
                         {"level", one.level}});
    };
    Tree view = objectOf({{"gold", save.gold},
                          {"seals", save.seals},
                          {"sealCost", game.sealCost()},
                          {"projects", listOf(save.projects)},
                          {"cleared", listOf(save.cleared)}});
    view.add("inventory", std::move(inventory));
    view.add("villagers", listOf(save.villagers, rowOf));
    return view;
}

Tree card(const Game& game, std::size_t index) {
    const VillagerState& state = game.save().villagers[index];
    Tree view = villager(game.display(), state);
    view.add("id", state.id);
    view.add("level", state.level);
    view.add("levelCost", orNull(game.levelCost(index)));
    view.add("foot", footOf(game, index));
    view.add("options", listOf(optionsOf(game, index), [&](const Option& one) { return optionOf(game, state, one); }));
    view.add("equipment", equipmentOf(game, index));
    return view;
}

Tree event(const Display& display, const Event& event) {
    Tree view = toJson(event, display.pack());
    view.add("message", message(display, messageOf(display, event)));
    if (const auto situation = situationAfter(event.kind); situation && event.candidate)
        view.add("say", display.say(display.pack().candidates[event.candidate], *situation));
    return view;
}

Tree outcome(const Display& display, const Events& events, std::optional<Duration> away) {
    Tree view = Tree::object();
    view.add("events", listOf(events, [&](const Event& one) { return event(display, one); }));
    view.add("refused", events.empty() ? Tree() : orNull(events.back().reason, nameOf<Reason>));
    if (away) {
        view.add("awayMs", away->ms);
        view.add("summary", messages(display, awaySummary(display, events, *away)));
    }
    return view;
}

} // namespace maeul::views
