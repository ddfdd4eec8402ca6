#include "editor.hpp"

#include "stories/graph_view.hpp"
#include "support/words.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBlock>
#include <QToolButton>
#include <QTreeWidget>

using namespace maeul;
using test::holds;

namespace {

struct StoryTester : test::Editor {
    StoryTester() {
        workspace.setLocale("en");
        window->showPage(editor::PageKind::Stories);
    }

    void click(const char* name) const { get<QToolButton>(name).click(); }
    void pick(const char* name, const QString& id) const {
        get<QComboBox>(name).setCurrentIndex(get<QComboBox>(name).findData(id));
    }
    void turnAt(const QString& place) const {
        pick("place", place);
        click("turn");
    }
    void recruit(const QString& id) const {
        pick("candidate", id);
        click("recruit");
    }
    std::string lastScene() const { return test::column(get<QListWidget>("scenes"), 0).back(); }

    void replaceInScript(const QString& from, const QString& to) const {
        auto& script = get<QPlainTextEdit>("script");
        script.moveCursor(QTextCursor::Start);
        REQUIRE(script.find(from));
        script.insertPlainText(to);
    }
};

} // namespace

TEST_CASE("the shipped story plays to its ending on the Stories page, and steps back") {
    const StoryTester editor;
    editor.click("turn");
    auto& scenes = editor.get<QListWidget>("scenes");
    CHECK(editor.lastScene().starts_with("Steward: Waiting"));
    CHECK_FALSE(scenes.item(scenes.count() - 1)->icon().isNull());
    editor.recruit("farmer-1");
    editor.recruit("farmer-1");
    CHECK_FALSE(editor.label("refusal").empty());
    editor.turnAt("fields");
    editor.recruit("miner-1");
    editor.turnAt("slime_hollow");
    editor.click("turn");
    CHECK(test::column(editor.get<QListWidget>("journal"), 0).front() == "Lantern night  4/4");
    editor.turnAt("square");
    CHECK(editor.lastScene().starts_with("The end: The lanterns are lit"));

    editor.click("stepBack");
    editor.get<QLineEdit>("reply").setText(R"([story: event="thanks"])");
    editor.click("sendReply");
    editor.turnAt("square");
    CHECK(editor.lastScene().starts_with("The end: Something to report"));
}

TEST_CASE("a click in the story's graph goes to the event, and says why it did not fire") {
    const StoryTester editor;
    editor.click("turn");
    auto& graph = editor.get<editor::GraphView>("graph");
    QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, graph.positionOf("fields"));
    CHECK(editor.get<QTreeWidget>("obstacles").currentItem()->text(1) ==
          "It waits for: arrive fields.\nIt needs hands >= 1.");
    CHECK(editor.get<QPlainTextEdit>("script").textCursor().block().text().contains(R"("id": "fields")"));
}

TEST_CASE("typing in a story shows its problems, keeps the play-test, and is saved with the rest") {
    StoryTester editor;
    editor.click("turn");
    editor.replaceInScript(R"("move": "square")", R"("move": "sqare")");
    REQUIRE(editor.becomes([&] { return editor.workspace.pack().isDamaged; }));
    CHECK(holds(test::column(editor.get<QListWidget>("storyProblems"), 0).at(0), R"(did you mean "square")"));
    CHECK_FALSE(editor.get<QToolButton>("turn").isEnabled());

    editor.replaceInScript(R"("sqare")", R"("gate)");
    editor.workspace.finishTyping();
    editor.replaceInScript(R"("gate)", R"("gate")");
    editor.press(Qt::Key_S, Qt::ControlModifier);
    CHECK(holds(editor.pack.read("data/stories/lanterns.json"), R"({"move": "gate"})"));
    CHECK(std::ranges::contains(test::column(editor.get<QListWidget>("scenes"), 0), "move: gate"));
    for (int step = 0; step < 3; ++step)
        editor.workspace.history().undo();
    CHECK_FALSE(editor.get<QPlainTextEdit>("script").toPlainText().contains("gate\"}"));
}
