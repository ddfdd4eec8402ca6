#include "editor.hpp"

#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableView>
#include <QTextBlock>
#include <QToolButton>

#include <fstream>

using namespace maeul;
using test::column;
using Cells = std::vector<std::string>;

namespace {

constexpr int codeColumn = 3;

void visitEveryPage(const test::Editor& editor) {
    for (const Qt::Key page : {Qt::Key_6, Qt::Key_4, Qt::Key_2, Qt::Key_1}) {
        editor.press(page, Qt::ControlModifier);
        editor.window->grab();
    }
}

} // namespace

TEST_CASE("a problem's row jumps to its record and its line") {
    const test::Editor editor([](const test::Scratch& pack) {
        pack.replace("data/roster.json", "\"id\": \"hunter-2\",", "\"id\": \"hunter-2\", \"trates\": 1,");
        pack.replace("data/items.json", "\"id\": \"trout\", \"category\": \"fish\"",
                     "\"id\": \"trout\", \"category\": 7");
    });
    auto& list = editor.get<QTableView>("problems");
    REQUIRE(column(list, codeColumn) == Cells{"wrong-type", "unknown-key"});
    CHECK(editor.get<QToolButton>("status").text() == "1 error, 1 warning");

    list.setFocus();
    CHECK(editor.currentPage() == "roster");
    editor.clickRow(list, 0);
    CHECK(editor.currentPage() == "catalogue");
    CHECK(editor.label("name") == "Trout");
    const QTextCursor cursor = editor.get<QPlainTextEdit>("source").textCursor();
    CHECK(cursor.block().text().mid(cursor.positionInBlock()).startsWith("7,"));

    editor.press(Qt::Key_Down);
    CHECK(editor.currentPage() == "roster");
    CHECK(editor.label("name") == editor.workspace.display().rosterName("hunter-2"));
}

TEST_CASE("a broken persona rule shows in the grid") {
    const test::Editor editor([](const test::Scratch& pack) {
        const std::string file = "data/villager-persona.json";
        pack.write(file, QString::fromStdString(pack.read(file))
                             .replace(QRegularExpression(R"(("cook-\d": ")\w+)"), "\\1gruff")
                             .toStdString());
    });
    auto& list = editor.get<QTableView>("problems");
    REQUIRE(column(list, codeColumn).front() == "persona-variety");
    editor.clickRow(list, 0);

    const QModelIndex cell = editor.get<QTableView>("grid").currentIndex();
    CHECK(cell.model()->headerData(cell.row(), Qt::Vertical).toString() == "Cook");
    CHECK(cell.data().toString() == "1 of 4");
    CHECK(cell.data(Qt::BackgroundRole).isValid());
    CHECK_FALSE(cell.siblingAtRow(1).data(Qt::BackgroundRole).isValid());
    CHECK(editor.get<QWidget>("verdict").accessibleName() == "Roles with fewer than 4 different personas: 1");
}

TEST_CASE("the editor opens on a broken pack and says why") {
    const auto [file, content, code] = GENERATE(table<std::string, std::string, std::string>({
        {"data/roster.json", "{\"candidates\": [", "syntax"},
        {"data/roles.json", "", "empty-file"},
        {"data/items.json", "[]", "wrong-type"},
        {"i18n/ko.json", "{\"a\": \"\xB3\xF3\xBA\xCE\"}", "not-utf8"},
        {"sprites/characters/farmer-1.png", "not a picture", "bad-picture"},
    }));
    const test::Editor editor(
        [&, &path = file, &bytes = content](const test::Scratch& pack) { pack.write(path, bytes); });
    visitEveryPage(editor);
    const auto& list = editor.get<QTableView>("problems");
    CHECK(column(list, codeColumn) == Cells{code});
    CHECK(column(list, 2).front().starts_with(file));
}

TEST_CASE("a pack with errors is not played until it is mended") {
    const test::Editor editor(
        [](const test::Scratch& pack) { pack.replace("data/worksites.json", "\"wheat\"", "\"weat\""); });
    editor.press(Qt::Key_8, Qt::ControlModifier);
    CHECK(editor.label("unplayable").starts_with("The pack has errors"));
    editor.pack.replace("data/worksites.json", "\"weat\"", "\"wheat\"");
    REQUIRE(editor.becomes([&] { return editor.workspace.problems().empty(); }));
    CHECK_THROWS(editor.label("unplayable"));
    CHECK(editor.currentPage() == "sandbox");
    CHECK_FALSE(editor.get<QToolButton>("status").isChecked());
}

TEST_CASE("pages without a table are left out") {
    const test::Editor editor([](const test::Scratch& pack) {
        pack.remove("data/villager-persona.json");
        pack.remove("sprites");
    });
    const auto& tabs = editor.get<QTabBar>("tabs");
    CHECK_FALSE(tabs.isTabVisible(int(editor::PageKind::Personas)));
    CHECK_FALSE(tabs.isTabVisible(int(editor::PageKind::Vignettes)));
    CHECK(tabs.isTabVisible(int(editor::PageKind::Catalogue)));
    CHECK(editor.get<QToolButton>("status").text() == "1 note");
}

TEST_CASE("changes on disk are followed on every page") {
    const test::Editor editor;
    visitEveryPage(editor);
    editor.press(Qt::Key_End);
    editor.pack.replace("i18n/en.json", "\"villager.name.furniture_maker-6\": \"",
                        "\"villager.name.furniture_maker-6\": \"New ");
    REQUIRE(editor.becomes([&] { return editor.label("name").starts_with("New "); }));

    editor.press(Qt::Key_2, Qt::ControlModifier);
    editor.pack.remove("data/villager-persona.json");
    editor.pack.write("data/roles.json", R"({"roles": [{"id": "farmer", "kind": "gatherer"}]})");
    editor.pack.write("data/roster.json", R"({"candidates": [{"id": "farmer-2", "role": "farmer"}]})");
    REQUIRE(editor.becomes([&] { return editor.workspace.pack().candidates.size() == 1; }));
    visitEveryPage(editor);
    CHECK(editor.label("count") == "1 of 1");
}

TEST_CASE("the last good data stays while another program rewrites a file in place") {
    const test::Editor editor;
    const std::string roster = editor.pack.read("data/roster.json");
    std::ofstream file(editor.pack.files().pathOf("data/roster.json"), std::ios::binary);
    file << roster.substr(0, 300) << std::flush;
    REQUIRE(editor.becomes([&] { return editor.workspace.isShowingLastGood(); }));
    CHECK(editor.label("count") == "66 of 66");
    CHECK(editor.label("banner").starts_with("A file can no longer be read"));

    file << roster.substr(300) << std::flush;
    REQUIRE(editor.becomes([&] { return !editor.workspace.isShowingLastGood(); }));
    CHECK(editor.workspace.problems().empty());
}

TEST_CASE("a problem with a layer leads to the look, where one click mends it") {
    const test::Editor editor([](const test::Scratch& pack) {
        pack.copyShipped({"sprites/layers"});
        pack.replace("data/characters/farmer-2.json", "shadow", "shadw");
    });
    auto& list = editor.get<QTableView>("problems");
    REQUIRE(column(list, codeColumn).front() == "unknown-layer");
    editor.clickRow(list, 0);
    CHECK(editor.currentPage() == "looks");
    CHECK(editor.label("name") == "Manseok");
    editor.get<QAbstractButton>("fix").click();
    CHECK(editor.workspace.pack().characters.get("farmer-2")->layers.front().item == "shadow");
}

TEST_CASE("a problem with a text leads to where it can be written") {
    const test::Editor editor([](const test::Scratch& pack) { pack.replace("i18n/en.json", "\"Manseok\"", "\"\""); });
    editor.clickRow(editor.get<QTableView>("problems"), 0);
    CHECK(editor.currentPage() == "languages");
}
