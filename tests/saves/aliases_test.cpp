#include "history.hpp"

#include <maeul/economy/replay.hpp>

namespace maeul::test {
namespace {

PackPtr renamedPack() {
    return packWith(R"({"version": 11, "aliases": {
        "roles": {"oldfarmer": "farmer"}, "roster": {"oldfarmer-1": "farmer-1"}, "worksites": {"oldfield": "field"},
        "mines": {"oldquarry": "quarry"}, "recipes": {"oldtea": "tea", "barn": "bread"}, "projects": {"oldwell": "well"},
        "dungeons": {"oldden": "den"},
        "items": {"_note": "corn came first", "corn": "oldwheat", "oldwheat": "wheat", "oldhoe": "hoe", "oldtea": "tea"}}})");
}

std::string inventoryAfter(const std::string& inventory) {
    const Migrated result = migrated(filled(R"({"version": 11, "inventory": @})", inventory), *renamedPack());
    CHECK(printed(result.losses) == noProblems);
    return result.text.substr(29, result.text.size() - 30);
}

} // namespace

TEST_CASE("S7: an alias applies wherever a save can hold an id") {
    const std::string save =
        R"({"version": 11, "inventory": {"@wheat": 1}, "projects": ["@well"], "cleared": ["@den"], )"
        R"("villagers": [{"id": "oldfarmer", "name": "oldwheat", "role": "@farmer", "rosterId": "@farmer-1", )"
        R"("siteId": "@field", "mineId": "@quarry", "mineGrants": ["@quarry"], "pouch": {"@wheat": 2}, )"
        R"("queue": [{"work": "@tea"}, {"work": "@well"}, {"work": "barn"}], )"
        R"("battle": {"dungeon": "@den", "loot": {"@wheat": 3}}, )"
        R"("equipment": {"weapon": "@hoe", "armor": "@hoe", "charm": "@hoe"}, )"
        R"("buffs": [{"item": "@tea", "leftMs": 1}], "skills": {"oldwheat": "oldhoe"}}]})";
    const PackPtr pack = renamedPack();
    const Migrated result = migrated(filled(save, "old"), *pack);
    CHECK(result.text == filled(save, ""));
    CHECK(result.ledger.size() == 17);
    CHECK(printed(result.losses) == noProblems);
    CHECK(migrated(result.text, *pack).ledger == none);
    CHECK(saveFrom(filled(save, "old"), *pack) == saveFrom(filled(save, ""), *villagePack()));
}

TEST_CASE("Stock under an id and its aliases is added up") {
    CHECK(inventoryAfter(R"({"corn": 1, "coal": 2})") == R"({"wheat": 1, "coal": 2})");
    CHECK(inventoryAfter(R"({"corn": 1, "coal": 2, "oldwheat": 10})") == R"({"wheat": 11, "coal": 2})");
    CHECK(inventoryAfter(R"({"corn": 5, "oldwheat": 5, "wheat": 5})") == R"({"wheat": 15})");
    CHECK(inventoryAfter(R"({"wheat": 0, "corn": 7, "oldwheat": 0})") == R"({"wheat": 7})");
    CHECK(inventoryAfter(R"({"wheat": 9007199254740990, "corn": 7})") == R"({"wheat": 9007199254740991})");
    CHECK(inventoryAfter(R"({"wheat": 1, "corn": "NaN"})") == R"({"wheat": 1, "corn": "NaN"})");
}

TEST_CASE("Aliases apply to what the steps have moved") {
    const PackPtr pack = packWithSteps({R"("do": "move", "field": "/corn", "to": "/inventory/corn")"},
                                       R"({"items": {"corn": "wheat"}})");
    const Migrated result =
        migrated(R"({"version": 11, "corn": 2, "inventory": {"wheat": 3}})", *pack, Defaults::LeftOut);
    CHECK(result.text == R"({"version": 12, "inventory": {"wheat": 5}})");
    CHECK(printed(result.losses) == noProblems);
}

TEST_CASE("A replay from before a rename still plays") {
    const PackPtr pack = renamedPack();
    Problems problems;
    const auto replay = readReplay(json::Document("replay", {R"({"steps": [
        {"at": 0, "do": "recruit", "candidate": "oldfarmer-1"},
        {"do": "assign", "villager": "oldfarmer-1", "site": "oldfield"},
        {"at": 120000, "do": "collect", "villager": "oldfarmer-1"}, {"do": "sell", "item": "corn"}]})"}),
                                   MemoryFiles(), *pack, problems);
    Game game = startOf(replay.value(), pack).value();
    for (const Replay::Step& step : replay->steps)
        playStep(game, step);
    CHECK(game.save().villagers.at(0).siteId == "field");
    CHECK(game.save().gold == 1000 - 101 + 3 * 3);
}

} // namespace maeul::test
