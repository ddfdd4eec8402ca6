#include "dialog_driver.hpp"
#include "sandbox_player.hpp"
#include "when_open.hpp"

#include "languages/languages_page.hpp"
#include "languages/proof_canvas.hpp"
#include "languages/switch_view.hpp"
#include "languages/texts_view.hpp"
#include "tables/import_dialog.hpp"

#include <maeul/workshop/rich_start.hpp>

#include <QCheckBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QListWidget>
#include <QTest>

using namespace maeul;
using test::contains;
using View = editor::LanguagesPage::View;

namespace {

const std::string nameKey = "villager.name.farmer-1";
const std::string lineKey = "villager.line.farmer-1";

/// Korean lacks a name, has a line whose source has changed, and a name that is too long.
void plantFaults(const test::Scratch& pack) {
    pack.copyShipped({"saves"});
    pack.replace("i18n/ko.json", R"("villager.name.farmer-1": "보리",)", "");
    pack.replace("i18n/en.json", "I weeded this row at dawn", "I hoed this row at dawn");
    pack.replace("i18n/en.json", R"("Manseok")", R"("Manseok of the Long Western Meadows")");
}

class Languages : public test::Editor {
public:
    explicit Languages(const std::function<void(const test::Scratch&)>& prepare = {})
        : Editor(prepare),
          page(static_cast<editor::LanguagesPage&>(window->showPage(editor::PageKind::Languages))),
          table(get<editor::EditableGrid>("table")),
          model(*static_cast<editor::TextsModel*>(table.model())) {}

    editor::LanguagesPage& page;
    editor::EditableGrid& table;
    editor::TextsModel& model;

    void goTo(const std::string& key, const std::string& locale) const {
        page.reveal(editor::TextCell{key, locale});
        page.setFocus();
        QApplication::processEvents();
    }

    void show(View view) const {
        page.showView(view);
        settle();
    }

    void settle() const {
        REQUIRE(becomes([&] { return !page.isBusy(); }));
    }
    void choose(const char* box, const char* text) const { get<QComboBox>(box).setCurrentText(text); }
    void click(const char* button) const { get<QAbstractButton>(button).click(); }
    std::string currentKey() const { return model.cellAt(table.currentIndex()).id; }

    Severity severityAt(const std::string& key, const std::string& locale) const {
        return Severity(model.indexOf({key, locale}).data(editor::GridModel::SeverityRole).toInt());
    }

    void answerWithFile(const std::string& file) const {
        test::whenOpen<QFileDialog>(window.get(), [path = folder.path() / file](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdU16String(path.u16string()));
            static_cast<QDialog&>(dialog).accept();
        });
    }

    test::Scratch folder;
};

} // namespace

TEST_CASE("missing and stale texts are tinted, counted and filtered") {
    const Languages editor(plantFaults);
    CHECK(editor.severityAt(nameKey, "ko") == Severity::Error);
    CHECK(editor.severityAt(nameKey, "en") == Severity::Off);
    CHECK(editor.model.headerData(1, Qt::Horizontal, Qt::DisplayRole).toString().contains("2 stale"));
    editor.choose("state", "Missing");
    CHECK(editor.model.rowCount() == 1);
    CHECK(editor.currentKey() == nameKey);
    CHECK(editor.label("text.ko") == "Bori");
    CHECK(contains(editor.label("remark.ko"), "from en"));
    editor.choose("state", "stale-translation");
    CHECK(editor.model.rowCount() == 2);
    editor.choose("onlyLanguage", "In en");
    CHECK(editor.model.rowCount() == 0);
    editor.goTo(lineKey, "ko");
    CHECK(editor.currentKey() == lineKey);
    CHECK(editor.window->size() == QSize(1280, 720));
}

TEST_CASE("a new language is filled in from the top, and no row moves") {
    const Languages editor(
        [](const test::Scratch& pack) { pack.write("i18n/de.json", R"({"event.recruited": "{name}!"})"); });
    editor.choose("state", "Missing");
    const int missing = editor.model.rowCount();
    editor.goTo(nameKey, "de");
    editor.type("Gerste");
    editor.press(Qt::Key_Return);
    CHECK(editor.model.rowOf(nameKey) == 0);
    CHECK(editor.model.rowCount() == missing);
    CHECK(editor.currentKey() == "villager.intro.farmer-1");
}

TEST_CASE("typing after Ctrl+End sets the last text") {
    const Languages editor;
    editor.goTo(nameKey, "en");
    editor.press(Qt::Key_End, Qt::ControlModifier);
    editor.type("끝");
    editor.press(Qt::Key_Return);
    CHECK(test::column(editor.table, 1).back() == "끝");
    CHECK(test::column(editor.table, 0).front() == "Bori");
}

TEST_CASE("a row of the problems panel goes to its text") {
    const test::Editor editor([](const test::Scratch& pack) { pack.replace("i18n/ko.json", R"("보리")", R"("")"); });
    editor.clickRow(*editor.window->findChild<QDockWidget*>()->findChild<QTableView*>(), 0);
    REQUIRE(editor.currentPage() == "languages");
    const auto& table = editor.get<editor::EditableGrid>("table");
    const auto cell = static_cast<editor::GridModel*>(table.model())->cellAt(table.currentIndex());
    CHECK(cell.id == nameKey);
    CHECK(cell.column == "ko");
}

TEST_CASE("the preview follows the typing and the sample arguments") {
    const Languages editor;
    editor.goTo("event.recruited", "en");
    editor.get<QLineEdit>("argument.name").setText("<b>Kim");
    CHECK(editor.label("text.en") == "<b>Kim has joined the village.");
    editor.type("Hi {name");
    CHECK_FALSE(editor.label("remark.en").empty());
    editor.type("}");
    CHECK(editor.label("text.en") == "Hi <b>Kim");
    CHECK(editor.label("length.en") == "Length: 9");
    editor.press(Qt::Key_Escape);
    CHECK(editor.label("text.en") == "<b>Kim has joined the village.");
    CHECK_FALSE(editor.workspace.working().isModified());
}

TEST_CASE("a translation is recorded in the step that writes it") {
    Languages editor;
    const auto enter = [&](const char* locale, const char* text) {
        editor.goTo(lineKey, locale);
        editor.type(text);
        editor.press(Qt::Key_Return);
    };
    enter("ko", "풀이 또 났네요.");
    CHECK(editor.workspace.history().count() == 1);
    CHECK(editor.workspace.working().unsaved().files.size() == 2);
    enter("en", "Weeds again.");
    CHECK(editor.severityAt(lineKey, "ko") == Severity::Warning);
    editor.workspace.history().setIndex(0);
    CHECK_FALSE(editor.workspace.working().isModified());
}

TEST_CASE("a text's problem is fixed, or waived with a reason") {
    Languages editor(plantFaults);
    editor.goTo(lineKey, "ko");
    editor.click("fix");
    CHECK(editor.severityAt(lineKey, "ko") == Severity::Off);
    CHECK(editor.currentKey() == lineKey);
    editor.workspace.history().undo();
    QApplication::processEvents();
    test::inDialog(
        editor,
        [&] {
            editor.click("waive");
            QApplication::processEvents();
        },
        [](const test::OpenDialog& dialog) {
            dialog.pressOk();
            CHECK(contains(dialog.get<QLabel>("refusal").text().toStdString(), "reason"));
            dialog.get<QLineEdit>("reason").setText("Only a synonym changed");
            dialog.pressOk();
        });
    CHECK(editor.severityAt(lineKey, "ko") == Severity::Off);
    CHECK(editor.workspace.pack().translations.waivers.at(0).locale == "ko");
}

TEST_CASE("a language goes to its translator and comes back") {
    const Languages editor;
    editor.answerWithFile("ko.xlf");
    test::inDialog(editor, [&] { editor.click("export"); }, [](const test::OpenDialog& dialog) { dialog.pressOk(); });
    editor.folder.replace("ko.xlf", ">보리<", ">보름<");
    editor.answerWithFile("ko.xlf");
    test::whenOpen<editor::ImportDialog>(editor.window.get(), [](editor::ImportDialog& dialog) { dialog.accept(); });
    editor.click("import");
    CHECK(editor.model.indexOf({nameKey, "ko"}).data().toString() == "보름");
}

TEST_CASE("the proof flags what does not fit, and leads to its cell") {
    const Languages editor(plantFaults);
    editor.show(View::Proof);
    auto& canvas = editor.get<editor::ProofCanvas>("sheet");
    CHECK(canvas.rows().size() == 2 * 66);
    editor.click("pseudo");
    CHECK(canvas.rows().size() == 4 * 66);
    editor.click("pseudo");
    editor.click("onlyFlagged");
    editor.settle();
    CHECK(canvas.rows().size() == 2);
    editor.answerWithFile("proof.html");
    editor.click("export");
    editor.settle();
    CHECK(contains(editor.folder.read("proof.html"), "it is clipped"));

    canvas.grab();
    const auto clipped = std::ranges::find_if(
        canvas.targets(), [](const auto& target) { return target.proof->text.starts_with("Manseok"); });
    REQUIRE(clipped != canvas.targets().end());
    QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, clipped->rect.center());
    CHECK(editor.currentKey() == "villager.name.farmer-2");
    CHECK(contains(editor.label("problem"), "it is clipped"));
}

TEST_CASE("the switch test gives its verdict, and follows a mended text") {
    Languages editor(plantFaults);
    editor.show(View::SwitchTest);
    CHECK(editor.label("namesChange").starts_with("✗"));
    CHECK(editor.label("saveUnchanged").starts_with("✓"));
    CHECK(std::ranges::count(test::column(editor.get<QTableView>("names"), 2), "✗ Bori") == 1);
    editor.clickRow(editor.get<QTableView>("switchProblems"), 0);
    CHECK(editor.currentKey() == nameKey);
    editor.type("보리");
    editor.press(Qt::Key_Return);
    editor.show(View::SwitchTest);
    CHECK(editor.label("namesChange").starts_with("✓"));

    editor.folder.write("broken.json", "{");
    editor.get<editor::SwitchView>(nullptr).open(
        QString::fromStdU16String((editor.folder.path() / "broken.json").u16string()));
    editor.settle();
    CHECK(editor.label("notice") == "The save was refused.");
}

TEST_CASE("a pseudo-locale is shown everywhere, and is no part of the pack") {
    test::SandboxPlayer player;
    player.startFarming();
    auto& box = player.get<QComboBox>("language");
    box.setCurrentText("pseudo-keys");
    Q_EMIT box.activated(box.currentIndex());
    CHECK(contains(test::column(player.get<QListWidget>("villagers"), 0).at(0), nameKey));
    CHECK(player.workspace.working().pack().texts.languages.size() == 2);
    player.press(Qt::Key_L, Qt::ControlModifier);
    CHECK(player.workspace.pack().texts.languages.size() == 2);
    CHECK(player.game().display().locale() == "en");
}

TEST_CASE("L3: a recruit's open card follows the language, and a saved name and the save do not") {
    test::SandboxPlayer player;
    player.workspace.setLocale("ko");
    Save save = workshop::richStart(player.workspace.pack());
    VillagerState& old = save.villagers.emplace_back();
    old.id = "old";
    old.name = "덕배";
    old.role = "farmer";
    REQUIRE(player.page.startFrom(save));
    player.recruit("farmer-1");
    const auto card = [&](int row) { return test::column(player.get<QListWidget>("villagers"), 0).at(row); };
    const std::string hash = player.hash();
    CHECK(contains(card(1), "보리"));

    player.press(Qt::Key_L, Qt::ControlModifier);
    CHECK(contains(card(0), "덕배"));
    CHECK(contains(card(1), "Bori"));
    CHECK(player.speech().starts_with("I weeded this row"));
    CHECK(player.hash() == hash);
}
