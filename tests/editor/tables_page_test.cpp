#include "dialog_driver.hpp"

#include "tables/import_dialog.hpp"
#include "tables/tables_page.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

using namespace maeul;
using editor::FieldEdit;

namespace {

class Tables : public test::Editor {
public:
    explicit Tables(const std::function<void(const test::Scratch&)>& prepare = {})
        : Editor(prepare),
          page(static_cast<editor::TablesPage&>(window->showPage(editor::PageKind::Tables))),
          table(get<editor::EditableGrid>("table")),
          model(*static_cast<editor::GridModel*>(table.model())) {}

    editor::TablesPage& page;
    editor::EditableGrid& table;
    editor::GridModel& model;

    void goTo(const std::string& source, const std::string& id = {}, const std::string& column = {}) const {
        page.reveal(editor::Place{source, id, column});
        page.setFocus();
        QApplication::processEvents();
    }

    std::string cell(const std::string& id, const std::string& column) const {
        return model.indexOf({id, column}).data(Qt::EditRole).toString().toStdString();
    }

    std::string currentId() const { return model.cellAt(table.currentIndex()).id; }
    bool holds(const std::string& file, std::string_view text) const {
        return workspace.files().read(file).bytes.contains(text);
    }

    void enter(const QString& text) const {
        type(text);
        press(Qt::Key_Return);
    }

    void focusField(const char* key) const {
        get<FieldEdit>(key).setFocus();
        get<FieldEdit>(key).selectAll();
    }

    void click(const char* button) const {
        get<QAbstractButton>(button).click();
        QApplication::processEvents();
    }

    static void compose(const QString& syllable) {
        QInputMethodEvent event(syllable, {});
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }
};

} // namespace

TEST_CASE("typing in many cells is one step to undo") {
    Tables tables;
    tables.goTo("roster", "farmer-1", "price.gold");
    tables.press(Qt::Key_Down, Qt::ShiftModifier);
    tables.press(Qt::Key_Asterisk);
    tables.enter("1.1");
    CHECK(tables.cell("farmer-1", "price.gold") == "110");
    CHECK(tables.cell("farmer-2", "price.gold") == "3850");
    CHECK(tables.table.selectedRows().size() == 2);
    tables.press(Qt::Key_Delete);
    CHECK(tables.cell("farmer-2", "price.gold").empty());
    CHECK(tables.workspace.history().count() == 2);
    tables.workspace.history().setIndex(0);
    CHECK_FALSE(tables.workspace.working().isModified());
}

TEST_CASE("a refused value says why and stays as it was typed") {
    const Tables tables;
    tables.goTo("items", "wheat", "sell");
    tables.enter("plenty");
    tables.clickRow(tables.table, 3);
    CHECK(tables.get<FieldEdit>("cell").text() == "plenty");
    CHECK(tables.label("hint").starts_with("sell of wheat"));
    auto& sources = tables.get<QListWidget>("sources");
    tables.clickRow(sources, 1);
    CHECK(tables.becomes([&] { return tables.get<FieldEdit>("cell").hasFocus(); }));
    CHECK(sources.selectedItems().front()->text() == "Items");
    tables.press(Qt::Key_Escape);
    CHECK_FALSE(tables.table.isTyping());

    tables.focusField("sell");
    tables.enter("lots");
    CHECK(tables.label("sell:message").starts_with("sell of wheat"));
    tables.clickRow(tables.table, 1);
    CHECK(tables.get<FieldEdit>("sell").text() == "4");
    tables.clickRow(tables.table, 0);
    CHECK(tables.get<FieldEdit>("sell").text() == "lots");
    CHECK_FALSE(tables.workspace.working().isModified());
}

TEST_CASE("E6: a syllable that is being composed goes to the original row") {
    const bool isInForm = GENERATE(false, true);
    const bool saves = GENERATE(false, true);
    CAPTURE(isInForm, saves);
    Tables tables;
    tables.goTo("roster", "farmer-1", "name.ko");
    const std::string other = tables.cell("farmer-3", "name.ko");
    if (isInForm)
        tables.focusField("name.ko");
    Tables::compose("성");
    tables.type("성실");
    Tables::compose("한");
    if (saves)
        REQUIRE(tables.workspace.save());
    else
        tables.clickRow(tables.table, 2);
    CHECK(tables.cell("farmer-1", "name.ko") == "성실한");
    CHECK(tables.cell("farmer-3", "name.ko") == other);
    CHECK(tables.workspace.history().count() == 1);
    CHECK((tables.pack.read("i18n/ko.json").contains("farmer-1\": \"성실한\"")) == saves);
}

TEST_CASE("typing outlasts a change on disk that moves its row") {
    const bool isInForm = GENERATE(false, true);
    const Tables tables;
    tables.goTo("items", "potato", "sell");
    if (isInForm)
        tables.focusField("sell");
    tables.type("7");
    tables.pack.replace("data/items.json", R"({"id": "wheat")", R"({"id": "rye"}, {"id": "wheat")");
    REQUIRE(tables.becomes([&] { return tables.model.rowOf("rye") == 0; }));
    CHECK(tables.currentId() == "potato");
    tables.enter("7");
    CHECK(tables.cell("potato", "sell") == "77");
    CHECK(tables.cell("wheat", "sell") == "2");
}

TEST_CASE("E7, E9: tables find decomposed Hangul and keep markup as text") {
    const Tables tables;
    const QString name = "=<b>&" + QString("달래꽃").normalized(QString::NormalizationForm_D);
    tables.goTo("roster", "farmer-2", "name.en");
    tables.enter(name);
    tables.get<QLineEdit>("search").setText("달래꽃");
    REQUIRE(tables.model.rowCount() == 1);
    CHECK(tables.label("name") == name.toStdString());
    CHECK(tables.table.currentIndex().data(Qt::ToolTipRole).toString().contains("=&lt;b&gt;&amp;"));
}

TEST_CASE("a pasted block is written whole or not at all") {
    const Tables tables;
    tables.goTo("items", "wheat", "category");
    QApplication::clipboard()->setText("grain\t3\r\nroot\tmany\r\n");
    tables.press(Qt::Key_V, Qt::ControlModifier);
    CHECK_FALSE(tables.workspace.working().isModified());
    CHECK(tables.label("hint").starts_with("sell of potato"));

    QApplication::clipboard()->setText("grain\t3\r\nroot\t5\r\n");
    tables.press(Qt::Key_V, Qt::ControlModifier);
    QApplication::clipboard()->clear();
    tables.press(Qt::Key_C, Qt::ControlModifier);
    CHECK(workshop::fromClipboard(QApplication::clipboard()->text().toStdString()) ==
          std::vector<std::vector<std::string>>{{"grain", "3"}, {"root", "5"}});
}

TEST_CASE("pickers go by names, lists are checked off, and flags toggle") {
    const Tables tables;
    tables.goTo("worksites");
    const std::string site = tables.currentId();
    tables.goTo("worksites", site, "item");
    tables.enter("감자");
    CHECK(tables.cell(site, "item") == "potato");
    tables.goTo("worksites", site, "sealOnly");
    tables.press(Qt::Key_Space);
    CHECK(tables.cell(site, "sealOnly") == "true");

    tables.goTo("dungeons");
    const std::string dungeon = tables.currentId(), loot = tables.cell(dungeon, "loot");
    tables.goTo("dungeons", dungeon, "loot");
    tables.press(Qt::Key_F2);
    tables.clickRow(tables.get<QListView>("choices"), 0);
    tables.press(Qt::Key_Return);
    CHECK(tables.cell(dungeon, "loot") == loot + "; wheat");
}

TEST_CASE("a table keeps its sorting and its row through edits, and sleeps while hidden") {
    Tables tables;
    tables.goTo("items", "potato", "sell");
    const int sell = tables.table.currentIndex().column();
    tables.model.sort(sell, Qt::DescendingOrder);
    const int row = tables.model.rowOf("potato");
    CHECK(row > tables.model.rowOf("pumpkin"));
    tables.window->showPage(editor::PageKind::Roster);
    tables.workspace.edit(tables.model.editFor(std::array{workshop::CellChange{"potato", "sell", "999"}}));
    CHECK(tables.cell("potato", "sell") == "4");
    tables.window->showPage(editor::PageKind::Tables);
    CHECK(tables.cell("potato", "sell") == "999");
    CHECK(tables.table.currentIndex() == tables.model.index(row, sell));
}

TEST_CASE("forms add, move and remove entries") {
    const Tables tables;
    tables.goTo("characters", "farmer-1");
    tables.click("layers.3:up");
    CHECK(tables.get<QAbstractButton>("layers.2").text().contains("face_determined"));
    tables.click("layers.0:remove");
    tables.click("layers.0");
    CHECK(tables.get<FieldEdit>("layers.0.item").text() == "body");

    tables.goTo("recipes");
    tables.focusField("ingredients.+");
    tables.enter("ebony_log");
    tables.focusField("ingredients.ebony_log");
    tables.enter("+=4");
    CHECK(tables.holds("data/recipes.json", R"("ebony_log": 5)"));
}

TEST_CASE("every source has a form, and a missing file can be created") {
    const Tables tables([](const test::Scratch& pack) { pack.remove("data/mines.json"); });
    for (const editor::Source& source : editor::sourcesOf(tables.workspace.working())) {
        CAPTURE(source.name);
        tables.goTo(source.name);
        if (source.state == editor::Source::State::Absent)
            tables.click("create");
        CHECK_THROWS(tables.label("notice"));
    }
    CHECK(tables.workspace.pack().mines.isLoaded());
    tables.goTo("personas-shared");
    tables.focusField("minDistinctPerRole");
    tables.enter("3");
    CHECK(tables.workspace.pack().minDistinctPerRole == 3);
}

TEST_CASE("the catalogue and the problems lead to a cell") {
    Tables tables(
        [](const test::Scratch& pack) { pack.replace("data/items.json", R"("sell": 11)", R"("sell": "x")"); });
    tables.clickRow(tables.get<QTableView>("problems"), 0);
    CHECK(tables.table.currentIndex() == tables.model.indexOf({"chili", "sell"}));
    CHECK(tables.table.currentIndex().data(editor::GridModel::SeverityRole) == int(Severity::Error));

    tables.window->reveal({TableKind::Items, 1});
    QApplication::processEvents();
    tables.click("edit");
    CHECK(tables.currentPage() == "tables");
    CHECK(tables.currentId() == "potato");
}

TEST_CASE("E8: an import asks for the encoding, and shows what would change") {
    Tables tables;
    tables.pack.write("items.csv", "id,name.ko,sell\r\nwheat,\xB0\xA1,9\r\n");
    editor::ImportDialog dialog(tables.workspace, "items", QString::fromStdString(tables.pack.path() / "items.csv"),
                                tables.window.get());
    dialog.show();
    CHECK_FALSE(tables.get<QPushButton>("apply").isEnabled());
    auto& encoding = tables.get<QComboBox>("encoding");
    encoding.setCurrentIndex(encoding.findData("windows-949"));
    CHECK(test::column(tables.get<QTableView>("changes"), 3) == std::vector<std::string>{"가", "9"});
    tables.click("apply");
    CHECK(tables.holds("data/items.json", R"("wheat", "category": "crop", "sell": 9)"));
    CHECK(tables.workspace.history().count() == 1);
}

TEST_CASE("a problem with a nested record shows on its fields") {
    const Tables tables;
    tables.goTo("roster", "farmer-1", "price.seals");
    tables.enter("3");
    REQUIRE(tables.becomes([&] { return !tables.workspace.isChecking(); }));
    tables.clickRow(tables.get<QTableView>("problems"), 0);
    CHECK(tables.table.currentIndex() == tables.model.indexOf({"farmer-1", "price.gold"}));
    CHECK(tables.table.currentIndex().data(editor::GridModel::SeverityRole) == int(Severity::Error));
    CHECK(tables.label("price:message").contains("gold or seals"));
}

TEST_CASE("refused text is told of before a save or a quit, and dropped only if the user says so") {
    Tables tables;
    tables.goTo("items", "wheat", "sell");
    tables.enter("9");
    tables.focusField("sell");
    tables.enter("lots");
    tables.goTo("items", "wheat", "sell");
    tables.enter("plenty");
    const auto answer = [&](const std::function<void()>& act, QMessageBox::StandardButton button) {
        inDialog(tables, act, [&](const test::OpenDialog& open) {
            const auto& question = dynamic_cast<QMessageBox&>(open.dialog);
            CHECK(question.text().contains("“plenty” in sell of wheat"));
            CHECK(question.text().contains("“lots” in sell of potato"));
            question.button(button)->click();
        });
    };
    const auto save = [&] { tables.press(Qt::Key_S, Qt::ControlModifier); };
    answer([&] { CHECK_FALSE(tables.window->close()); }, QMessageBox::Cancel);
    answer(save, QMessageBox::Cancel);
    CHECK(tables.workspace.working().isModified());
    CHECK(tables.get<FieldEdit>("cell").text() == "plenty");

    answer(save, QMessageBox::Discard);
    CHECK_FALSE(tables.workspace.working().isModified());
    CHECK(tables.cell("wheat", "sell") == "9");
    CHECK(tables.window->close());
}

TEST_CASE("pictures and animations and layer items are picked from those that the pack has") {
    const auto [table, id, column, typed, picked] =
        GENERATE(Catch::Generators::table<const char*, const char*, const char*, const char*, const char*>(
            {{"dungeons", "wolf_woods", "background", "frost", "frost_peak"},
             {"dungeons", "wolf_woods", "creature", "skel", "skeleton"},
             {"roles", "farmer", "vignette.animation", "spellc", "spellcast"},
             {"roles", "farmer", "vignette.tool", "tool_picka", "tool_pickaxe"}}));
    const Tables tables([](const test::Scratch& pack) { pack.copyShipped({"sprites/layers"}); });
    tables.goTo(table, id, column);
    tables.enter(typed);
    CHECK(tables.cell(id, column) == picked);
}
