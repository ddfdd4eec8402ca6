#include "dialog_driver.hpp"

#include "records/record_actions.hpp"

#include <maeul/workshop/records.hpp>

#include <QComboBox>
#include <QInputMethodEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolButton>

using namespace maeul;
using test::OpenDialog;

namespace {

void withLayers(const test::Scratch& pack) {
    pack.copyShipped({"sprites/layers"});
}

void afterClicking(const test::Editor& editor, const char* button, const std::function<void(const OpenDialog&)>& use) {
    inDialog(editor, [&] { editor.get<QToolButton>(button).click(); }, use);
}

std::string chosenId(const test::Editor& editor) {
    return editor.get<QAbstractItemView>("cards").currentIndex().siblingAtColumn(1).data().toString().toStdString();
}

void reveal(const test::Editor& editor, const char* id) {
    editor.window->reveal(workshop::refTo(editor.workspace.pack().candidates.find(id)));
}

} // namespace

TEST_CASE("a candidate is added with price and texts and look in one step, and is then selected") {
    test::Editor editor(withLayers);
    afterClicking(editor, "addCandidate", [&](const OpenDialog& dialog) {
        CHECK(dialog.get<QLineEdit>("id").text() == "farmer-7");
        dialog.get<QComboBox>("role").setCurrentText("Miner");
        CHECK(dialog.get<QLineEdit>("id").text() == "miner-7");
        dialog.get<QComboBox>("persona").setCurrentText("Wry");
        dialog.get<QComboBox>("currency").setCurrentText("seals");
        dialog.get<QLineEdit>("name.en").setText("Haneul");
        dialog.get<QLineEdit>("price").setText("a lot");
        dialog.pressOk();
        CHECK(dialog.get<QLabel>("refusal").text().contains("a lot"));
        CHECK(dialog.get<QLineEdit>("name.en").text() == "Haneul");

        dialog.get<QLineEdit>("price").setText("14");
        auto& korean = dialog.get<QLineEdit>("name.ko");
        korean.setText("하");
        // Stands in for an input method, which commits just before this signal.
        QObject::connect(&editor.workspace, &editor::Workspace::typingMustEnd, &korean, [&korean] {
            QInputMethodEvent syllable;
            syllable.setCommitString("늘");
            QApplication::sendEvent(&korean, &syllable);
        });
        dialog.pressOk();
    });
    const Pack& pack = editor.workspace.pack();
    const Candidate* added = pack.candidates.get("miner-7");
    REQUIRE(added);
    CHECK((added->price.seals == 14 && !added->price.gold));
    CHECK(pack.personas[added->persona].id == "wry");
    CHECK(maeul::Display(editor.workspace.packPtr(), "ko").name(*added) == "하늘");
    CHECK(pack.sheets.find("miner-7"));
    CHECK(editor.label("name") == "Haneul");
    CHECK(editor.workspace.history().count() == 1);
}

TEST_CASE("a new role comes with candidates, and a duplicate with its original's texts") {
    const test::Editor editor(withLayers);
    afterClicking(editor, "duplicate", [](const OpenDialog& dialog) { dialog.pressOk(); });
    CHECK(chosenId(editor) == "farmer-7");
    CHECK(editor.label("name") == "Bori");

    afterClicking(editor, "addRole", [](const OpenDialog& dialog) {
        dialog.get<QLineEdit>("id").setText("beekeeper");
        dialog.get<QLineEdit>("name.en").setText("Beekeeper");
        dialog.pressOk();
    });
    CHECK(chosenId(editor) == "beekeeper-1");
    CHECK(editor.workspace.display().name(*editor.workspace.pack().roles.get("beekeeper")) == "Beekeeper");
}

TEST_CASE("a record that starts from nothing is asked for its required fields") {
    test::Editor editor;
    std::optional<std::string> added;
    inDialog(
        editor, [&] { added = askToAdd(editor.window.get(), editor.workspace, TableKind::Worksites, ""); },
        [](const OpenDialog& dialog) {
            CHECK(dialog.get<QComboBox>("item").isVisible());
            dialog.get<QComboBox>("item").setCurrentText("trout");
            dialog.get<QLineEdit>("id").setText("pond");
            dialog.pressOk();
        });
    REQUIRE(added == "pond");
    const Pack& pack = editor.workspace.pack();
    CHECK(pack.items[pack.worksites.get("pond")->item].id == "trout");
}

TEST_CASE("a rename is tried as it is typed, and the selection and scroll follow it and its undo") {
    test::Editor editor(withLayers);
    reveal(editor, "hunter-2");
    const QScrollBar& bar = *editor.get<QAbstractItemView>("cards").verticalScrollBar();
    const int scrolled = bar.value();
    REQUIRE(scrolled > 0);
    inDialog(
        editor, [&] { editor.press(Qt::Key_F2); },
        [&](const OpenDialog& dialog) {
            dialog.get<QLineEdit>("id").setText("farmer-1");
            CHECK(editor.becomes([&] { return dialog.get<QLabel>("refusal").text().contains("already"); }));
            dialog.get<QLineEdit>("id").setText("mae");
            CHECK(editor.becomes([&] { return dialog.get<QLabel>("alias").text().contains("hunter-2 to mae"); }));
            CHECK(std::ranges::count(test::column(dialog.get<QAbstractItemView>("files"), 0),
                                     "data/characters/mae.json (new)") == 1);
            dialog.pressOk();
        });
    CHECK(chosenId(editor) == "mae");
    CHECK(bar.value() == scrolled);

    editor.press(Qt::Key_2, Qt::ControlModifier);
    editor.workspace.history().undo();
    editor.press(Qt::Key_1, Qt::ControlModifier);
    CHECK(chosenId(editor) == "hunter-2");
    CHECK(bar.value() == scrolled);
}

TEST_CASE("deleting shows what goes too, and then selects the next candidate") {
    const test::Editor editor;
    reveal(editor, "miner-2");
    afterClicking(editor, "delete", [](const OpenDialog& dialog) {
        CHECK(dialog.get<QLabel>("verdict").text().startsWith("Nothing else"));
        CHECK(std::ranges::count(test::column(dialog.get<QAbstractItemView>("own"), 1),
                                 "data/characters/miner-2.json") == 1);
        dialog.pressOk();
    });
    CHECK(!editor.workspace.pack().candidates.find("miner-2"));
    CHECK(chosenId(editor) == "miner-3");
}

TEST_CASE("what depends on a record is listed before a deletion, and a reference leads to it") {
    test::Editor editor;
    const workshop::RecordRef wheat = workshop::refTo(editor.workspace.pack().items.find("wheat"));
    inDialog(
        editor, [&] { CHECK(!askToDelete(editor.window.get(), editor.workspace, {&wheat, 1})); },
        [](const OpenDialog& dialog) { CHECK(dialog.get<QAbstractItemView>("dependants").model()->rowCount() > 1); });
    CHECK(editor.workspace.history().count() == 0);

    std::optional<workshop::RecordRef> revealed;
    QObject::connect(&editor.workspace, &editor::Workspace::revealRequested, editor.window.get(),
                     [&](workshop::RecordRef record) { revealed = record; });
    inDialog(
        editor, [&] { showReferences(editor.window.get(), editor.workspace, wheat); },
        [](const OpenDialog& dialog) {
            auto& uses = dialog.get<QAbstractItemView>("uses");
            uses.setCurrentIndex(uses.model()->index(0, 0));
            Q_EMIT uses.activated(uses.currentIndex());
        });
    CHECK(revealed == usesOf(editor.workspace.working(), wheat).front().by);
    CHECK(editor.currentPage() == "catalogue");
}
