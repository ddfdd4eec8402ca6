#include "sandbox_player.hpp"

#include "sandbox/live_stage.hpp"

#include <maeul/display/picture_paths.hpp>
#include <maeul/workshop/rich_start.hpp>

using namespace maeul;
using test::contains;
using test::SandboxPlayer;

TEST_CASE("the output icon pops only on an increase") {
    const SandboxPlayer player;
    player.startFarming();
    const auto& stage = player.get<editor::LiveStage>("liveStage");
    int pops = 0;
    QObject::connect(&player.page.sandbox(), &editor::Sandbox::popped, &stage, [&] { ++pops; });
    player.click("levelUp");
    CHECK(stage.poppingIcon().empty());

    const Pack& pack = player.workspace.pack();
    player.click("skipWeek");
    CHECK(pops == 1);
    CHECK(stage.poppingIcon() == iconPath(pack, pack.items[lastOutputOf(player.game(), 0)]));
    CHECK(player.becomes([&] { return stage.poppingIcon().empty(); }));

    // The pouch is full by now.
    player.click("skipDay");
    player.letClockRun();
    player.click("collect");
    player.click("rewind");
    CHECK(pops == 1);
    CHECK(stage.poppingIcon().empty());
}

TEST_CASE("villagers speak, refusals give their reason, and another language rewords both") {
    const SandboxPlayer player;
    const auto line = [&](Situation situation) {
        return std::string(player.workspace.display().say(player.villager("farmer-1"), situation));
    };
    const auto& candidates = player.get<editor::RowList>("candidates");
    CHECK(std::ranges::find(candidates.rows(), "farmer-6", &editor::Row::id)->obstacle.contains("seal"));
    player.startFarming();
    CHECK(player.speech() == line(Situation::Greet));
    player.click("liveStage");
    CHECK(player.speech() == line(Situation::Work));
    player.click("levelUp");
    CHECK(player.speech() == line(Situation::LevelUp));
    player.click("collect");
    CHECK(player.label("banner") == "There is nothing to collect yet.");

    player.press(Qt::Key_L, Qt::ControlModifier);
    const std::string name(player.workspace.display().rosterName("farmer-1"));
    CHECK(player.page.sandbox().recording().steps().back().action ==
          editor::Recording::Action(Replay::SetLocale{"ko"}));
    CHECK(player.speech() == line(Situation::LevelUp));
    CHECK(player.label("banner") != "There is nothing to collect yet.");
    CHECK(contains(player.text("log"), name));
    CHECK(contains(test::column(player.get<QListWidget>("villagers"), 0).at(0), name));
    player.recruit("cook-1");
    CHECK(player.hashOfSavedReplay() == player.hash());
}

TEST_CASE("a boss's blow is guarded against") {
    const SandboxPlayer player;
    const Pack& pack = player.workspace.pack();
    // The rounds are shorter than any skip, so a replay leads up to the blow.
    Replay replay{workshop::richStart(pack),
                  "en",
                  1,
                  {{0, Command{Verb::Recruit, {}, "warrior-1"}},
                   {0, Command{Verb::Assign, "warrior-1", pack.dungeons.records[0].id}}}};
    Game game = startOf(replay, player.workspace.packPtr()).value();
    for (const Replay::Step& step : replay.steps)
        playStep(game, step);
    while (refusalOf(game, {Verb::Guard, "warrior-1"})) {
        REQUIRE(replay.steps.size() < 1000);
        playStep(game,
                 replay.steps.emplace_back(Replay::Step{replay.steps.back().at + pack.economy->roundMs, Command()}));
    }
    player.folder.write("blow.json", toJson(replay, pack).text());
    player.answerWithFile("blow.json");
    player.click("openReplay");
    CHECK(player.hash() == hashOf(game.save()));
    player.press(Qt::Key_G, Qt::ControlModifier);
    CHECK(player.villager("warrior-1").battle->guarding);
}

TEST_CASE("the sandbox is played from the keyboard") {
    const SandboxPlayer player;
    player.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    player.press(Qt::Key_8, Qt::ControlModifier);
    player.press(Qt::Key_Down);
    player.press(Qt::Key_Return);
    player.press(Qt::Key_2, Qt::AltModifier);
    CHECK(heldBy(player.villager("farmer-2")) > 0);
    player.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(heldBy(player.villager("farmer-2")) == 0);
    CHECK(player.window->size() == QSize(1280, 720));
}
