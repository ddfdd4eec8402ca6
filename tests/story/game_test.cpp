#include "table.hpp"

#include "support/scratch.hpp"
#include "support/village.hpp"

#include <maeul/economy/part_turn.hpp>
#include <maeul/economy/replay.hpp>
#include <maeul/story/stories.hpp>
#include <maeul/village/load.hpp>

namespace maeul::test {
namespace {

PackPtr packWith(const std::string& members, const std::string& migrations = {}) {
    MemoryFiles files = villageFiles();
    files.contents["data/stories/s.json"] = storyOf(members).text();
    if (!migrations.empty())
        files.contents["data/migrations.json"] = migrations;
    const LoadedPack loaded = loadPack(files, {.characters = false, .sheets = false, .parts = {story::load}});
    INFO(printed(loaded.problems));
    REQUIRE_FALSE(loaded.pack->isDamaged);
    return loaded.pack;
}

Command turn(std::initializer_list<json::Tree::Member> members = {}) {
    Command command = partCommand("turn", members);
    command.details.add("story", std::string("s"));
    return command;
}

std::string view(const Game& game, std::string_view name, std::string_view story, std::string_view pointer) {
    return at(game.part(story::partKey)->view(game, name, story).value(), pointer);
}

} // namespace

TEST_CASE("Story: the shipped one plays to its ending, and a save and reload at every turn changes nothing") {
    const PackPtr pack =
        loadPack(DiskFiles(shippedPack()), {.characters = false, .parts = {village::load, story::load}}).pack;
    const DiskFiles folder(shippedPack() / "tests" / "replays");
    Problems problems;
    const Replay replay = readReplay(*json::readDocument(folder, "lanterns.json"), folder, *pack, problems).value();
    Game straight = startOf(replay, pack).value(), reloading = straight;
    for (const Replay::Step& step : replay.steps) {
        const Events events = playStep(straight, step);
        INFO(told(events));
        REQUIRE((events.empty() || !events.back().reason));
        reloading = reloaded(reloading);
        CHECK(playStep(reloading, step) == events);
        CHECK(view(reloading, "briefing", "lanterns", "") == view(straight, "briefing", "lanterns", ""));
    }
    CHECK(hashOf(reloading.save()) == hashOf(straight.save()));
    CHECK(view(straight, "journal", "lanterns", "/ending/title") == "보고할 일 있음");
    CHECK(view(straight, "journal", "lanterns", "/clocks/0/filled") == "4");
    CHECK(straight.save().villagers.size() == 3);
    straight.display().setLocale("en");
    CHECK(view(straight, "journal", "lanterns", "/ending/title") == "Something to report");
}

TEST_CASE("Story: recruit, dismiss and give act on the real game, and taking back rewinds the story alone") {
    Game game =
        gameFrom(R"({"version": 11, "villagers": [{"id": "v", "role": "farmer", "rosterId": "farmer-1"}]})",
                 packWith(events({event("e", R"("start")",
                                        R"("do": [{"recruit": "cook-1"}, {"recruit": "cook-1"}, {"dismiss": "farmer-1"},
                                      {"give": {"item": "bread", "count": 3}}, {"set": "b", "value": true}])")})));
    CHECK(told(game.apply(turn(), newYear)) == "fired; recruited cook-1; joined; dismissed 50 50g; left; give");
    CHECK((game.find("cook-1") && !game.find("farmer-1") && game.stockOf("bread") == 3));
    CHECK(told(game.apply(turn({{"place", std::string("moon")}}), newYear)) == "refused unknownId moon");
    game.apply(partCommand("takeBack", {{"story", std::string("s")}}), newYear);
    CHECK(view(game, "briefing", "s", "/flags/b") == "false");
    CHECK(game.stockOf("bread") == 3);
    CHECK_FALSE(holds(writeSave(game.save()), "stories"));
    // Nothing was paid, so nothing comes back.
    CHECK(told(reloaded(game).apply({Verb::Dismiss, "cook-1"}, newYear)) == "dismissed");
}

TEST_CASE("Story: a fight is fought by the real fighters, for loot or a knockdown") {
    const auto outcomeAgainst = [](int crabs) {
        Game game = gameFrom(
            R"({"version": 11, "villagers": [{"id": "v", "role": "warrior", "rosterId": "warrior-1"}]})",
            packWith(events({event("e", R"("start")", R"("do": [{"fight": "f"}])")}) +
                     concat(R"(, "fights": [{"id": "f", "name": "t", "creatures": [{"creature": "c", "count": )", crabs,
                            "}]}]")));
        const Command fight = turn({{"fight", std::string("play")}});
        CHECK(told(game.apply(fight, newYear)) == "refused notPossible noFight");
        game.apply(turn(), newYear);
        const Events events = game.apply(fight, newYear);
        game.poll(newYear + minute);
        CHECK(game.save().villagers[0].hp == 20);
        return concat(told(events), ' ', events.back().details["id"].string(), ' ', game.stockOf("jelly"));
    };
    // The warrior fells one in a round, and each of the others strikes back for 1 of 20.
    CHECK(outcomeAgainst(6) == "fought victory 6");
    CHECK(outcomeAgainst(7) == "knockedDown 1; fought defeat 0");
}

TEST_CASE("Story: a world file adds to what the pack says of a creature or a person") {
    MemoryFiles files = villageFiles();
    files.contents["data/stories/s.json"] =
        storyOf(events({event("alone", R"("flags")", R"("if": [{"partySize": {"is": "=", "value": 1}}])")})).text();
    files.contents["data/stories/_world.json"] =
        R"({"creatures": [{"id": "c", "name": "Crab"}], "people": [{"id": "cook-1", "name": "Cook", "noncombatant": true}]})";
    const PackPtr pack = loadPack(files, {.characters = false, .sheets = false, .parts = {story::load}}).pack;
    const story::World& world = *story::storiesOf(*pack)->world;
    CHECK(world.creature("crab")->hp == 20);
    CHECK(world.people.get("cook-1")->companion);
    Game game = gameFrom(R"({"version": 11, "villagers": [{"id": "v", "role": "cook", "rosterId": "cook-1"}]})", pack);
    CHECK(told(game.apply(turn(), newYear)) == "fired; tell");
}

TEST_CASE("Story: a save follows a renamed place, keeps a story that is gone, and refuses damaged records") {
    const std::string save = R"({"version": 11, "villagers": [], "stories": [
        {"id": "s", "turns": 2, "records": [{"turn": @, "by": "host", "moves": ["old_field"]}]},
        {"id": "gone", "turns": 1, "records": [{"turn": 1, "by": "gm", "set": "a=1.5;b=true"}]}]})";
    const PackPtr pack =
        packWith(R"("events": [])", R"({"version": 11, "aliases": {"worksites": {"old_field": "field"}}})");
    const Game game = gameFrom(filled(save, "1"), pack);
    CHECK(view(game, "briefing", "s", "/place") == "field");
    CHECK(holds(writeSave(game.save()), "a=1.5;b=true"));
    Problems problems;
    CHECK_FALSE(readSave({"save", {filled(save, "3")}}, *pack, problems));
    CHECK(holds(printed(problems), "order of the turns"));
}

} // namespace maeul::test
