#include "sandbox_player.hpp"

#include "common/strings.hpp"
#include "saves/side_by_side.hpp"

#include <maeul/base/words.hpp>
#include <maeul/save/migration.hpp>
#include <maeul/workshop/save_maker.hpp>

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>
#include <QWindow>

using namespace maeul;
using test::contains;
using Strings = std::vector<std::string>;

namespace {

constexpr auto oldSave = R"({"version": 10, "gold": 5, "villagers": [
    {"id": "a", "name": "<b>&Kim", "role": "farmer", "level": 4, "gatheredAt": 1767225600000}]})";
constexpr auto strangerSave = R"({"version": 11, "villagers": [
    {"id": "a", "name": "Old", "role": "farmer", "rosterId": "farmer-1"},
    {"id": "b", "name": "Lost", "role": "farmer", "rosterId": "farmer-99"}]})";
constexpr auto damagedSave = R"({"version": 11, "villagers": [
    {"id": "a", "name": "Well", "role": "farmer"},
    {"id": "b", "name": "Ill", "role": "farmer", "level": "high"}]})";
constexpr auto cutSave = R"({"version": 11, "villagers": [)";

void addLongHistory(const test::Scratch& pack) {
    pack.write("data/migrations.json", R"({"version": 14, "steps": [
        {"version": 12, "do": "map", "field": "/villagers/*/state", "values": {"nap": "resting"}, "reason": "No naps."},
        {"version": 13, "do": "rename", "field": "/villagers/*/state", "to": "status", "reason": "One word."},
        {"version": 14, "do": "drop", "field": "/cheats", "reason": "No cheats."}]})");
}

class Tester : public test::SandboxPlayer {
public:
    explicit Tester(const std::function<void(const test::Scratch&)>& prepare = {}) : SandboxPlayer(prepare) {
        window->showPage(editor::PageKind::Saves);
    }

    void settle() const {
        REQUIRE(becomes([&] { return !window->isBusy(); }));
    }

    /// An empty name is the whole folder.
    void startDrop(const Strings& names) const {
        QList<QUrl> urls;
        for (const std::string& name : names)
            urls << QUrl::fromLocalFile(editor::fromPath(folder.path() / name));
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({600, 400}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({600, 400}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window->windowHandle(), &enter);
        QApplication::sendEvent(window->windowHandle(), &drop);
        REQUIRE(drop.dropAction() == Qt::CopyAction);
    }

    void drop(const Strings& names) const {
        startDrop(names);
        settle();
    }

    void open(std::string_view save) const {
        folder.write("save.json", save);
        drop({"save.json"});
    }

    void showTab(int tab) const {
        get<QTabWidget>("saveTabs").setCurrentIndex(tab);
        settle();
    }

    QAbstractItemView& view(const char* name) const { return get<QAbstractItemView>(name); }
    Strings cells(const char* name, int index = 0) const { return test::column(view(name), index); }
    std::string currentLine(const char* side) const { return cells(side, 1).at(view(side).currentIndex().row()); }
};

/// A row as "before|after", with a star if it is changed.
Strings rowsOf(const editor::SideBySide& texts) {
    using editor::SideBySide;
    Strings rows;
    for (const SideBySide::Row& row : texts.rows()) {
        const auto lineOn = [&](SideBySide::Side side) {
            return row.lines[side] == SideBySide::blank ? "" : texts.lines(side)[row.lines[side]];
        };
        rows.push_back(concat(row.isChanged ? "*" : "", lineOn(SideBySide::Before), '|', lineOn(SideBySide::After)));
    }
    return rows;
}

} // namespace

TEST_CASE("a folder dropped on any page is listed, and a verdict or a cause filters it") {
    const Tester tester;
    CHECK_NOTHROW(tester.get<QWidget>("welcome"));
    tester.folder.write("a.json", oldSave);
    tester.folder.write("b.json", strangerSave);
    tester.folder.write("deep/c.sav", damagedSave);
    tester.folder.write("e.json", cutSave);
    tester.folder.write("notes.txt", "");
    tester.window->showPage(editor::PageKind::Roster);
    tester.drop({""});
    CHECK(tester.currentPage() == "saves");
    CHECK(tester.cells("saveList") == Strings{"a.json", "b.json", "deep/c.sav", "e.json"});
    CHECK(tester.cells("saveList", 1) == Strings{"Fine", "Warnings", "Damaged", "Refused"});
    CHECK(tester.cells("saveList", 2) == Strings{"10", "11", "11", ""});
    CHECK(tester.cells("saveList", 3) == Strings{"1", "2", "2", ""});
    CHECK(contains(tester.label("summary"), "passed over: 1"));

    tester.clickRow(tester.view("causes"), 3);
    tester.settle();
    CHECK(tester.cells("saveList") == Strings{"b.json"});
    CHECK(tester.label("saveName") == "b.json");
    tester.click("refused");
    CHECK(contains(tester.label("noMatch"), "No save matches"));
    tester.press(Qt::Key_Escape);
    CHECK(tester.cells("saveList").size() == 4);

    tester.drop({"e.json", "deep"});
    CHECK(tester.cells("saveList") == Strings{"e.json", "c.sav"});
    tester.folder.write("none/notes.txt", "");
    tester.drop({"none"});
    CHECK(contains(tester.label("summary"), "There is no .json"));
}

TEST_CASE("a saved villager's card says where its name and face came from, in the window's language") {
    const Tester tester;
    tester.folder.write("save.json", strangerSave);
    tester.answerWithFile("save.json");
    tester.click("openSaves");
    tester.settle();
    for (const std::string language : {"en", "ko"}) {
        const Strings cards = tester.cells("savedVillagers");
        CHECK(cards.at(0).starts_with(tester.workspace.display().rosterName("farmer-1")));
        CHECK(contains(cards.at(0), concat(" in ", language, "\nFace: their own sheet, farmer-1")));
        CHECK(cards.at(1).starts_with("Lost\n"));
        CHECK(contains(cards.at(1), "Level 1\nName: as saved; unknown rosterId farmer-99\nFace: role's original"));
        tester.press(Qt::Key_L, Qt::ControlModifier);
    }
    tester.open(oldSave);
    CHECK(tester.cells("savedVillagers") ==
          Strings{"<b>&Kim\nFarmer · Level 4\nName: as saved, from before the roster\n"
                  "Face: role's original, from before the roster"});
    CHECK(contains(tester.view("savedVillagers").model()->index(0, 0).data(Qt::ToolTipRole).toString().toStdString(),
                   "&lt;b&gt;&amp;Kim"));
}

TEST_CASE("a villager who is set aside comes first, with their problem and its place") {
    const Tester tester;
    tester.open(damagedSave);
    const Strings cards = tester.cells("savedVillagers");
    CHECK(contains(cards.at(0), "Ill\nDamaged, and set aside\nLine 3, column 59: "));
    CHECK(cards.at(1).starts_with("Well"));
    tester.showTab(2);
    CHECK(tester.cells("problems", 2) == Strings{"line 3, column 59"});
    CHECK(contains(tester.text("source"), "\"high\""));
}

TEST_CASE("a migration is stepped through, and a ledger row goes to its line") {
    const Tester tester(addLongHistory);
    tester.open(R"({"version": 11, "villagers": [{"id": "a", "role": "farmer", "state": "nap", "skills": []}],
                    "cheats": true})");
    CHECK(contains(tester.label("outcome"), "Nothing lost: an independent comparison"));
    tester.showTab(1);
    CHECK(tester.cells("stages") == Strings{"All stages", "step 1 (version 12)", "step 2 (version 13)",
                                            "step 3 (version 14)", "defaults", "version"});
    CHECK(tester.cells("ledger").back() == "kept");
    tester.clickRow(tester.view("ledger"), 2);
    CHECK(contains(tester.currentLine("before"), "\"cheats\""));
    // The field that step 1 remapped has another name by the end.
    tester.clickRow(tester.view("ledger"), 0);
    CHECK(contains(tester.currentLine("after"), R"("status": "resting")"));

    tester.click("nextStage");
    tester.press(Qt::Key_Right, Qt::ControlModifier);
    tester.settle();
    CHECK(tester.label("reason") == "step 2 (version 13): One word.");
    CHECK(tester.cells("ledger") == Strings{"renamed"});
    CHECK(contains(tester.currentLine("before"), R"("state": "resting")"));
    CHECK(contains(tester.currentLine("after"), R"("status": "resting")"));
    tester.click("previousStage");
    tester.settle();
    CHECK(tester.cells("ledger", 2) == Strings{R"("nap" → "resting")"});
    CHECK(tester.cells("ledger", 4) == Strings{"No naps."});

    tester.click("previousStage");
    tester.settle();
    tester.get<QComboBox>("fate").setCurrentIndex(1 + int(Fate::Dropped));
    CHECK(tester.cells("ledger", 1) == Strings{"/cheats"});
}

TEST_CASE("before and after are aligned by key and index") {
    const editor::SideBySide texts("{\n\"a\": [\n{\n\"x\": 1\n}\n],\n\"b\": 2,\n\"c\": 3\n}\n",
                                   "{\n\"a\": [\n{\n\"x\": 1,\n\"y\": 2\n}\n],\n\"c\": 4\n}\n");
    CHECK(rowsOf(texts) == Strings{"{|{", R"("a": [|"a": [)", "{|{", R"("x": 1|"x": 1,)", R"(*|"y": 2)", "}|}", "],|],",
                                   R"(*"b": 2,|)", R"(*"c": 3|"c": 4)", "}|}"});
    CHECK(texts.rowOf(editor::SideBySide::After, "/a/0/y") == 4);
    CHECK(texts.rowOf(editor::SideBySide::Before, "/a/0/y") == 2);
    CHECK(rowsOf({"[1]\n", "[\n1,\n[]\n]\n"}) == Strings{"*[1]|[", "*|1,", "*|[]", "*|]"});
}

TEST_CASE("saves are checked again when the pack changes") {
    const Tester tester;
    tester.folder.write("a.json", oldSave);
    tester.folder.write("b.json", R"({"version": 12, "villagers": []})");
    tester.drop({""});
    tester.clickRow(tester.view("saveList"), 1);
    tester.settle();
    CHECK(contains(tester.label("outcome"), "newer build"));
    CHECK_THROWS(tester.get<QToolButton>("restoreBackup"));
    CHECK_FALSE(tester.get<QToolButton>("sendToSandbox").isEnabled());
    addLongHistory(tester.pack);
    CHECK(tester.becomes([&] { return contains(tester.label("facts"), "12 → 14"); }));
    CHECK(tester.label("verdict") == "Fine");
    tester.pack.remove("data/economy.json");
    CHECK(tester.becomes([&] { return !tester.window->findChild<QWidget*>("sendToSandbox")->isVisible(); }));
}

TEST_CASE("a migrated save is written with its original kept, and a damaged one is restored from that") {
    const Tester tester;
    tester.open(oldSave);
    tester.answerWithFile("save.json");
    tester.answer(QMessageBox::Yes);
    tester.click("writeMigrated");
    tester.settle();
    CHECK(tester.cells("saveList", 2) == Strings{"11"});
    CHECK(tester.folder.read("save.json.v10.bak") == oldSave);
    CHECK_FALSE(tester.get<QToolButton>("writeMigrated").isEnabled());

    tester.open(cutSave);
    CHECK(contains(tester.label("outcome"), "save.json.1.bak"));
    tester.click("restoreBackup");
    tester.settle();
    CHECK(tester.label("verdict") == "Fine");
    CHECK(tester.folder.read("save.json") == oldSave);
    CHECK(tester.folder.read("save.json.replaced.bak") == cutSave);
}

TEST_CASE("a save goes to the sandbox at its own time, unless unsaved steps are kept") {
    const Tester tester;
    tester.open(oldSave);
    tester.click("sendToSandbox");
    CHECK(tester.currentPage() == "sandbox");
    CHECK(tester.label("name") == "<b>&Kim");
    CHECK(tester.page.sandbox().recording().now() == 1767225600000);

    tester.click("skipMinute");
    const std::string played = tester.hash();
    tester.open(strangerSave);
    tester.answer(QMessageBox::Cancel);
    tester.click("sendToSandbox");
    CHECK(tester.currentPage() == "saves");
    CHECK(tester.hash() == played);
    tester.answer(QMessageBox::Discard);
    tester.click("sendToSandbox");
    CHECK(tester.game().save().villagers.size() == 2);
}

TEST_CASE("the sandbox opens a bare save, and writes one with backups but never over a newer one") {
    const test::SandboxPlayer player;
    const std::string newer = R"({"version": 99})";
    player.folder.write("old.json", oldSave);
    player.folder.write("newer.json", newer);
    player.answerWithFile("old.json");
    player.click("openReplay");
    player.answerWithFile("newer.json");
    player.click("openReplay");
    CHECK(contains(player.text("replayProblems"), "newer build"));
    CHECK(player.label("name") == "<b>&Kim");

    std::string lastSaid;
    QTimer agree;
    agree.callOnTimeout([&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            lastSaid = box->text().toStdString();
            box->button(box->button(QMessageBox::Yes) ? QMessageBox::Yes : QMessageBox::Ok)->click();
        }
    });
    agree.start(5);
    for (const char* file : {"old.json", "newer.json"}) {
        player.answerWithFile(file);
        player.click("writeSave");
    }
    CHECK(player.folder.read("old.json") == writeSave(player.game().save()));
    CHECK(player.folder.read("old.json.1.bak") == oldSave);
    CHECK(player.folder.read("newer.json") == newer);
    CHECK(contains(lastSaid, "is not replaced"));
}

TEST_CASE("a thousand saves are checked in the background, and the check can be stopped") {
    const Tester tester;
    const std::string save = workshop::makeSave(tester.workspace.packPtr(), {.version = 10, .villagers = 40});
    for (int i = 0; i < 1000; ++i)
        tester.folder.write(concat(i, ".json"), save);
    tester.startDrop({""});
    tester.click("stopChecking");
    tester.settle();
    CHECK(contains(tester.label("summary"), "Stopped with"));
    CHECK(tester.cells("saveList").size() < 1000);
    tester.press(Qt::Key_F5);
    CHECK(tester.becomes([&] { return tester.label("summary") == "1000 saves: 1000 fine."; }));
}

TEST_CASE("ten thousand villagers open in a window that stays its size, and both texts scroll as one") {
    const Tester tester;
    tester.open(workshop::makeSave(tester.workspace.packPtr(), {.version = 10, .villagers = 10'000}));
    CHECK(tester.view("savedVillagers").model()->rowCount() == 10'000);
    tester.showTab(1);
    QScrollBar& before = *tester.view("before").verticalScrollBar();
    before.setValue(before.maximum());
    CHECK(before.value() > 100'000);
    CHECK(tester.view("after").verticalScrollBar()->value() == before.value());
    CHECK(tester.window->size() == QSize(1280, 720));
}

TEST_CASE("a newer save is listed with its version, and a missing one without advice for packs") {
    const Tester tester;
    tester.open(R"({"version": 99, "villagers": []})");
    CHECK(tester.cells("saveList", 2) == Strings{"99"});
    tester.drop({"nothing.json"});
    CHECK(tester.cells("causes").back() == "there is no such file");
}
