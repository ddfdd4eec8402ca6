#include "dialog_driver.hpp"

#include "personas/persona_grid.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

using namespace maeul;
using test::OpenDialog;

namespace {

struct Personas : test::Editor {
    Personas() { press(Qt::Key_2, Qt::ControlModifier); }

    editor::PersonaGrid& grid() const { return get<editor::PersonaGrid>("grid"); }

    std::string personaOf(const char* id) const {
        return workspace.pack().personas[workspace.pack().candidates.get(id)->persona].id;
    }

    /// Row 1 is the farmers', and row 0 the targets'.
    QModelIndex cell(int row, const char* persona) const {
        return grid().model()->index(row, int(workspace.pack().personas.find(persona).index) + 1);
    }

    QPoint face(const char* persona) const {
        return editor::PersonaCells::facesIn(grid().visualRect(cell(1, persona)), 1).front().center();
    }

    void drag(QPoint from, QPoint to) const {
        QTest::mousePress(grid().viewport(), Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(grid().viewport(), &move);
        QTest::mouseRelease(grid().viewport(), Qt::LeftButton, {}, to);
    }

    void rebalance(const std::function<void(const OpenDialog&)>& use) const {
        inDialog(*this, [&] { get<QToolButton>("rebalance").click(); }, use);
    }
};

} // namespace

TEST_CASE("dragging onto a face swaps and onto a cell reassigns, each as one step") {
    Personas editor;
    editor.drag(editor.face("diligent"), editor.face("stubborn"));
    CHECK(editor.personaOf("farmer-1") == "stubborn");
    CHECK(editor.personaOf("farmer-2") == "diligent");
    editor.drag(editor.face("stubborn"), editor.face("timid"));
    CHECK(editor.personaOf("farmer-1") == "timid");
    CHECK(editor.grid().currentIndex() == editor.cell(1, "timid"));
    editor.drag(editor.face("timid"), {-40, -40});
    CHECK(editor.workspace.history().count() == 2);
}

TEST_CASE("keys carry one person through a shared cell, and the menu swaps") {
    const Personas editor;
    editor.grid().setCurrentIndex(editor.cell(1, "diligent"));
    editor.press(Qt::Key_Right, Qt::ShiftModifier);
    editor.press(Qt::Key_Right, Qt::ShiftModifier);
    CHECK(editor.personaOf("farmer-1") == "meticulous");
    CHECK(editor.personaOf("farmer-5") == "proud");

    QContextMenuEvent key(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(editor.grid().viewport(), &key);
    editor.get<QMenu>("personMenu").actions()[1]->menu()->actions().front()->trigger();
    CHECK(editor.personaOf("farmer-2") == "meticulous");
}

TEST_CASE("the rules are edited in place, and a save takes what is being typed") {
    Personas editor;
    editor.grid().edit(editor.grid().model()->index(0, 0));
    editor.get<QSpinBox>(nullptr).setValue(5);
    editor.press(Qt::Key_Return);
    CHECK(editor.becomes([&] { return editor.workspace.pack().minDistinctPerRole == 5; }));

    editor.grid().setCurrentIndex(editor.cell(0, "wry"));
    editor.press(Qt::Key_9);
    REQUIRE(editor.workspace.save());
    CHECK(editor.pack.read("data/villager-persona.json").contains(R"({"id": "wry", "count": 9})"));
    CHECK(!editor.grid().model()->setData(editor.cell(0, "wry"), "many"));
}

TEST_CASE("a rebalance spares the pinned and shows whose introduction to read again") {
    const Personas editor;
    editor.rebalance([](const OpenDialog& dialog) { CHECK(!dialog.get<QPushButton>("ok").isEnabled()); });
    editor.drag(editor.face("diligent"), editor.face("timid"));
    editor.get<QToolButton>("pin").click();
    editor::Pins remembered;
    remembered.load(editor.workspace);
    CHECK(remembered.all() == std::vector{editor.workspace.pack().candidates.find("farmer-1")});

    editor.rebalance([](const OpenDialog& dialog) {
        const auto introductions = test::column(dialog.get<QAbstractItemView>("moves"), 3);
        REQUIRE(introductions.size() == 1);
        CHECK(!introductions.front().empty());
        dialog.pressOk();
    });
    CHECK(editor.personaOf("farmer-1") == "timid");
    CHECK(editor.cell(0, "timid").data() == "4 of 4");
    editor.grid().setCurrentIndex(editor.cell(1, "timid"));
    editor.get<QToolButton>("pin").click();
    remembered.load(editor.workspace);
    CHECK(remembered.all().empty());
}

TEST_CASE("without a solution the way out changes the targets") {
    const Personas editor;
    REQUIRE(editor.grid().model()->setData(editor.cell(0, "wry"), "6"));
    editor.rebalance([](const OpenDialog& dialog) {
        CHECK(dialog.get<QLabel>("verdict").text().startsWith("No solution"));
        CHECK(dialog.get<QLabel>("targets").text() == "Wry: 6 → 5");
        dialog.pressOk();
    });
    CHECK(editor.workspace.pack().personas.get("wry")->count == 5);
}
