#include "../text_table.hpp"
#include "save_verbs.hpp"

#include <maeul/workshop/villager_card.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

std::string_view explained(NameSource source) {
    return std::to_array<std::string_view>({"roster", "roster, in another language", "id, since no language names them",
                                            "save, from before the roster",
                                            "save, since the rosterId is unknown"})[std::size_t(source)];
}

std::string_view explained(FaceSource source) {
    return source == FaceSource::Own        ? ""
           : source == FaceSource::None     ? " (no picture)"
           : source == FaceSource::NotBaked ? " (the role's, until they are baked)"
                                            : " (the role's)";
}

void show(Invocation& run) {
    loadForSaves(run, true);
    const OpenedSave opened = openOrRefuse(run, WithLedger::No);
    const Display display = run.display();
    const Save& save = *opened.save;
    Json villagers = Json::array();
    std::vector<Row> rows{{"ID", "NAME", "ROLE", "LEVEL", "PERSONA", "NAME FROM", "FACE"}};
    for (const VillagerState& villager : save.villagers) {
        const VillagerCard card = cardOf(display, villager);
        if (run.arguments.json)
            villagers.push_back({{"id", villager.id},
                                 {"name", card.name},
                                 {"role", villager.role},
                                 {"level", villager.level},
                                 {"rosterId", orNull(villager.rosterId)},
                                 {"characterId", card.characterId.empty() ? Json() : Json(card.characterId)},
                                 {"persona", card.persona ? Json(card.persona->id) : Json()},
                                 {"nameFrom", nameOf(card.nameSource)},
                                 {"faceFrom", nameOf(card.faceSource)}});
        else
            rows.push_back({villager.id, std::string(card.name), std::string(card.roleName),
                            std::to_string(villager.level), std::string(display.personaName(villager)),
                            std::string(explained(card.nameSource)),
                            concat(card.characterId, explained(card.faceSource))});
    }
    run.json() = {{"version", *opened.review.version},
                  {"gold", save.gold},
                  {"seals", save.seals},
                  {"inventory", save.inventory},
                  {"setAside", save.damaged.size()},
                  {"villagers", std::move(villagers)}};
    const bool hasEconomy = display.pack().economy.has_value();
    for (const char* amount : {"gold", "seals", "inventory"})
        if (!hasEconomy)
            run.json().erase(amount);
    run.text =
        concat(aligned(std::move(rows)), "\nVersion ", *opened.review.version, ": ",
               counted(save.villagers.size(), "villager"),
               save.damaged.empty() ? "" : concat(" and ", save.damaged.size(), " set aside"),
               hasEconomy ? concat(", ", save.gold, " gold, ", counted(std::size_t(save.seals), "seal")) : "", ".\n");
}

} // namespace

void declareSaveShow(Grammar& grammar) {
    grammar.verb("save show", show, "Show a save as the player would see it", "slot1.json --locale ko")
        .text("FILE", &Arguments::file, "", "The save")
        .required();
}

} // namespace maeul::cli
