#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/village.hpp"
#include "support/words.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/replay.hpp>
#include <maeul/economy/screens.hpp>

namespace maeul::test {
namespace {

Game played(const std::string& replayText, const PackPtr& pack) {
    Problems problems;
    const auto replay = readReplay(json::Document("replay.json", {replayText}), MemoryFiles(), *pack, problems);
    REQUIRE(printed(problems) == noProblems);
    Game game = startOf(replay.value(), pack).value();
    for (const Replay::Step& step : replay->steps)
        playStep(game, step);
    return game;
}

} // namespace

TEST_CASE("L3: changing language renames recruits and leaves the save alone") {
    Game game =
        gameFrom(R"({"version": 10, "gold": 1000000, "villagers": [{"id": "v", "role": "cook", "name": "할매"}]})",
                 shippedEconomy());
    game.display().setLocale("ko");
    const Event joined = game.apply({Verb::Recruit, "", "farmer-1"}, newYear).back();
    const auto shown = [&] {
        const Display& display = game.display();
        const VillagerState& recruit = game.save().villagers.at(1);
        return Strings{std::string(display.villagerName(recruit)), std::string(display.personaName(recruit)),
                       std::string(display.say(recruit, situationAfter(joined.kind).value())),
                       std::get<std::string>(messageOf(display, joined).arguments.at(0).value),
                       std::get<std::string>(cardFoot(game, 1).lines.at(1).arguments.at(1).value)};
    };
    const Strings korean = shown();
    const std::string bytes = writeSave(game.save());
    game.display().setLocale("en");
    for (std::size_t i = 0; i < korean.size(); ++i)
        CHECK(shown()[i] != korean[i]);
    CHECK(game.display().villagerName(game.save().villagers[0]) == "할매");
    CHECK(writeSave(game.save()) == bytes);
}

TEST_CASE("L4: a replay's language changes only the name taken at recruitment") {
    const std::string replay = R"({"locale": "@", "seed": 7, "steps": [
        {"at": 1000, "do": "recruit", "candidate": "farmer-1"}, {"do": "recruit", "candidate": "herbalist-1"},
        {"do": "reload"}, {"at": 900000, "do": "collect"}, {"do": "sell", "item": "wheat"}]})";
    const Save english = played(filled(replay, "en"), villagePack()).save();
    Save korean = played(filled(replay, "ko"), villagePack()).save();
    CHECK(english.gold == 809);
    CHECK(korean.villagers.at(0).name == "보리");
    korean.villagers[0].name = "Bori";
    CHECK(writeSave(korean) == writeSave(english));
}

TEST_CASE("A replay that would play in another language or at a thousandth of its pace gets a warning") {
    const auto problemsOf = [](const char* replay) {
        Problems problems;
        CHECK(readReplay(json::Document("r", {replay}), MemoryFiles(), *villagePack(), problems).has_value());
        return printed(problems);
    };
    CHECK(problemsOf(R"({"locale": "kr", "steps": []})").starts_with("r:1:12: warning: the pack has no language"));
    CHECK(problemsOf(R"({"steps": [{"do": "locale", "locale": "kr"}]})").starts_with("r:1:39: warning"));
    CHECK(problemsOf(R"({"steps": [{"at": 1767225600, "do": "advance"}]})").starts_with("r:1:19: warning"));
    CHECK(problemsOf(R"({"locale": "ko-KR", "steps": [{"at": 0, "do": "advance", "_note": "a comment"},
                         {"at": 1767225600, "do": "advance"}]})") == noProblems);
}

TEST_CASE("The replay of every role plays from a new game and each of them produces") {
    const PackPtr pack = shippedEconomy();
    const DiskFiles folder(shippedPack() / "tests" / "replays");
    Problems problems;
    const auto replay = readReplay(*json::readDocument(folder, "every_role.json"), folder, *pack, problems);
    REQUIRE(printed(problems) == noProblems);
    REQUIRE_FALSE(replay.value().save.has_value());
    Game game = startOf(*replay, pack).value();
    std::map<std::string, Amount> output;
    for (const Replay::Step& step : replay->steps)
        for (const Event& event : playStep(game, step)) {
            INFO("step " << &step - replay->steps.data() << ": " << told({event}));
            REQUIRE_FALSE(event.reason.has_value());
            if (event.kind == EventKind::Collected || event.kind == EventKind::ProjectClaimed)
                output[pack->roles[pack->candidates[event.candidate].role].id] += std::max<Amount>(1, event.amount);
        }
    CHECK(output.size() == 11);
    for (const Role& role : pack->roles) {
        INFO(role.id);
        CHECK(output[role.id] > 0);
    }
}

} // namespace maeul::test
