#include "sandbox_player.hpp"

#include <QTabBar>

using namespace maeul;
using test::contains;
using test::SandboxPlayer;

TEST_CASE("polls are no steps, yet the replay gives the save on show across rewinds and reloads") {
    const SandboxPlayer player;
    player.startFarming();
    player.letClockRun();
    CHECK(player.stepCount() == 1);
    CHECK(player.hashOfSavedReplay() == player.hash());

    const std::int64_t carry = player.villager("farmer-1").carry;
    const Instant before = *player.game().save().settledAt;
    player.click("rewind");
    CHECK(player.game().save().settledAt == before - 3'600'000);
    CHECK(player.villager("farmer-1").carry == carry);
    CHECK(contains(player.text("away"), "The clock went back"));
    player.letClockRun();
    player.click("reloadStep");
    player.letClockRun();
    player.click("skipMinute");
    CHECK(contains(player.text("away"), "While you were away"));
    player.click("rewind");
    CHECK(player.hashOfSavedReplay() == player.hash());

    player.answerWithFile("save.json");
    player.click("writeSave");
    CHECK(player.folder.read("save.json") == writeSave(player.game().save()));
}

TEST_CASE("undo returns to the moment before a step, a skip, a rewind or a change of language") {
    const SandboxPlayer player;
    player.startFarming();
    player.letClockRun();
    const std::string before = player.hash();
    for (const char* button : {"levelUp", "dismiss", "skipWeek", "rewind", "reloadStep"}) {
        CAPTURE(button);
        player.click(button);
        player.click("undo");
        CHECK(player.hash() == before);
        CHECK(player.stepCount() == 1);
    }
    player.press(Qt::Key_L, Qt::ControlModifier);
    CHECK(player.stepCount() == 2);
    player.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(player.workspace.display().locale() == "en");
    CHECK(player.hashOfSavedReplay() == before);
}

TEST_CASE("a replay is opened, and one with errors is reported and changes nothing") {
    const SandboxPlayer player;
    player.folder.write("old.json",
                        R"({"version": 10, "villagers": [{"id": "v", "name": "<b>Kim", "role": "farmer"}]})");
    player.folder.write("good.json", R"({"save": "old.json", "locale": "en", "steps": [{"at": 1000, "do": "advance"},
                                         {"at": 3601000, "do": "collect"}]})");
    player.folder.write("bad.json", R"({"steps": [{"at": 1, "do": "recrut"}]})");
    player.answerWithFile("good.json");
    player.click("openReplay");
    CHECK(player.label("name") == "<b>Kim");
    CHECK(player.label("time") == "Day 1, 01:00:00");
    CHECK(contains(player.text("log"), "<b>Kim hands over"));
    CHECK_THROWS(player.speech());

    const std::string opened = player.hash();
    player.answerWithFile("bad.json");
    player.click("openReplay");
    CHECK(contains(player.text("replayProblems"), "bad.json:1:"));
    CHECK(player.hash() == opened);
    player.click("undo");
    CHECK(player.label("time") == "Day 1, 00:00:00");
    CHECK(player.hashOfSavedReplay() == player.hash());
}

TEST_CASE("a starting save's villagers begin at the same time in the sandbox and in its replay") {
    const SandboxPlayer player;
    player.folder.write("start.json",
                        R"({"save": {"version": 10, "villagers": [{"id": "v", "role": "farmer"}]}, "steps": []})");
    player.answerWithFile("start.json");
    player.click("openReplay");
    player.letClockRun();
    player.letClockRun();
    CHECK(player.hashOfSavedReplay() == player.hash());
}

TEST_CASE("unsaved steps are not discarded without asking") {
    const SandboxPlayer player;
    player.startFarming();
    const std::string before = player.hash();
    player.folder.write("empty.json", R"({"steps": []})");
    player.answer(QMessageBox::Cancel);
    player.click("newGame");
    player.answerWithFile("empty.json");
    player.answer(QMessageBox::Cancel);
    player.click("openReplay");
    player.answer(QMessageBox::Cancel);
    CHECK_FALSE(player.window->close());
    CHECK(player.hash() == before);

    player.answer(QMessageBox::Save);
    player.answerWithFile("kept.json");
    player.click("newGame");
    CHECK(player.game().save().villagers.empty());
    CHECK(contains(player.folder.read("kept.json"), "farmer-1"));
    CHECK(player.window->close());
}

TEST_CASE("the recording is played again on a changed pack, and outlasts a pack without an economy") {
    const SandboxPlayer player;
    player.startFarming();
    player.click("skipWeek");
    player.pack.replace("data/economy.json", "\"pouchSize\": ", "\"pouchSize\": 1");
    const Amount held = heldBy(player.villager("farmer-1"));
    REQUIRE(player.becomes([&] { return heldBy(player.villager("farmer-1")) > held; }));
    const std::string hash = player.hash();

    const std::string economy = player.pack.read("data/economy.json");
    const auto& tabs = player.get<QTabBar>("tabs");
    player.pack.remove("data/economy.json");
    REQUIRE(player.becomes([&] { return !tabs.isTabVisible(int(editor::PageKind::Sandbox)); }));
    CHECK_FALSE(tabs.isTabVisible(int(editor::PageKind::Economy)));
    CHECK(player.currentPage() == "saves");
    player.pack.write("data/economy.json", economy);
    REQUIRE(player.becomes([&] { return tabs.isTabVisible(int(editor::PageKind::Sandbox)); }));
    player.window->showPage(editor::PageKind::Sandbox);
    CHECK(player.hash() == hash);
}
