#include "editor.hpp"

#include "support/words.hpp"
#include "village/day_timeline.hpp"
#include "village/map_view.hpp"

#include <QComboBox>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

using namespace maeul;
using editor::PageKind;
using test::holds;

namespace {

int firstStopOf(const test::Editor& editor, std::string_view candidate) {
    const Pack& pack = editor.workspace.pack();
    return village::villageOf(pack)->roundsOf(pack.candidates.find(candidate))->schedule.at(0).minute;
}

void drag(const test::Editor& editor, workshop::RecordRef owner, int from, int to) {
    auto& timeline = editor.get<editor::DayTimeline>("timeline");
    QTest::mousePress(timeline.viewport(), Qt::LeftButton, {}, timeline.positionOf(owner, from));
    QTest::mouseMove(timeline.viewport(), timeline.positionOf(owner, to));
    timeline.repaint();
    QTest::mouseRelease(timeline.viewport(), Qt::LeftButton, {}, timeline.positionOf(owner, to));
}

} // namespace

TEST_CASE("the Village page follows the scrubber and the weather, and a rumour spreads") {
    const test::Editor editor;
    editor.window->showPage(PageKind::Village);
    auto& minute = editor.get<QSlider>("minute");
    auto& map = editor.get<editor::MapView>("map");
    auto& weather = editor.get<QComboBox>("weather");
    QTest::keyClick(&weather, Qt::Key_Down);
    minute.setValue(440);
    CHECK(editor.label("time") == "07:20");
    CHECK(editor.label("state") == editor.workspace.display().text("village.place.fields"));
    CHECK(map.bubbles().empty());
    editor.get<QToolButton>("deed").click();
    CHECK(editor.label("news").starts_with("Saw"));
    CHECK(map.bubbles().at(0).isNews);

    minute.setValue(1290);
    map.repaint();
    int informed = 0;
    for (std::size_t person = 12; person < 66; ++person) {
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.positionOf(person) - QPoint(0, 15));
        informed += editor.label("news").starts_with("Heard from");
    }
    CHECK(informed > 10);

    editor.get<QToolButton>("clearActs").click();
    editor.window->showPage(PageKind::Village).reveal({TableKind::Roster, 0});
    minute.setValue(440);
    QTest::keyClick(&weather, Qt::Key_Down);
    QTest::keyClick(&weather, Qt::Key_Down);
    CHECK(editor.label("state") == editor.workspace.display().text("village.place.farmhouse"));
    CHECK(editor.label("news").starts_with("Nothing"));
}

TEST_CASE("dragging an entry changes a role's day or makes an exception, as one step to undo") {
    test::Editor editor;
    editor.window->showPage(PageKind::Village);
    drag(editor, {TableKind::Roles, 0}, 500, 562);
    CHECK(firstStopOf(editor, "farmer-4") == 440);
    drag(editor, {TableKind::Roster, 0}, 500, 1700);
    CHECK(firstStopOf(editor, "farmer-1") == 699);
    CHECK(firstStopOf(editor, "farmer-4") == 440);
    CHECK(holds(test::printed(editor.workspace.problems()), "tight-schedule"));
    editor.workspace.history().undo();
    QTest::keyClick(&editor.get<editor::DayTimeline>("timeline"), Qt::Key_Left, Qt::ShiftModifier);
    CHECK(firstStopOf(editor, "farmer-1") == 435);
}

TEST_CASE("the Village page is hidden without a village, and says so when its file is wrong") {
    const auto isOffered = [](const test::Editor& editor) {
        return editor.window->findChild<QTabBar*>()->isTabVisible(int(PageKind::Village));
    };
    CHECK_FALSE(isOffered(test::Editor([](const test::Scratch& pack) { pack.remove("data/village.json"); })));
    const test::Editor editor(
        [](const test::Scratch& pack) { pack.write("data/overlays/a.json", R"({"centre": "x"})"); });
    CHECK(isOffered(editor));
    editor.window->showPage(PageKind::Village);
    CHECK(holds(editor.label("unplayable"), "has errors"));
}
