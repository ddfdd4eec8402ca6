#include "sandbox_player.hpp"

#include "common/interface_language.hpp"
#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "languages/languages_page.hpp"
#include "tables/sources.hpp"

#include <maeul/workshop/described_files.hpp>
#include <maeul/workshop/editing.hpp>
#include <maeul/workshop/grid.hpp>
#include <maeul/workshop/impact.hpp>
#include <maeul/workshop/records.hpp>

#include <QApplication>
#include <QFile>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>
#include <QXmlStreamReader>

#include <set>

using namespace maeul;
using editor::PageKind;

namespace {

/// Leaves the process in English for the tests that follow.
struct BackToEnglish : test::Application {
    ~BackToEnglish() { editor::chooseInterfaceLanguage("en"); }
};

void pickLanguage(const test::Editor& editor, const QString& name) {
    const QList<QAction*> choices = editor.window->findChild<QMenu*>("interfaceLanguage")->actions();
    const auto choice = std::ranges::find(choices, name, &QAction::text);
    REQUIRE(choice != choices.end());
    (*choice)->trigger();
    QApplication::processEvents();
    QApplication::processEvents();
}

bool isKorean(const QString& text) {
    return text.contains(QRegularExpression("\\p{Hangul}"));
}

std::string currentText(const QAbstractItemView& view) {
    return view.currentIndex().data().toString().toStdString();
}

void collectHelp(const Shape& shape, std::set<std::string_view>& help) {
    for (const Field& field : shape.fields) {
        help.insert(field.help);
        if (field.type.shape)
            collectHelp(*field.type.shape, help);
    }
}

std::set<QString> placeholdersIn(const QString& text) {
    std::set<QString> found;
    for (const auto& match : QRegularExpression(R"(%L?[\dn]|\[\*\]|\*\.\w+)").globalMatch(text))
        found.insert(match.captured());
    return found;
}

struct Translation {
    QString source;
    QStringList forms{};
    bool isFinished = true;
};

std::vector<Translation> translationsOf(const std::string& tag) {
    QFile file(editor::fromPath(test::shippedPack() / "editor/translations" / ("editor_" + tag + ".ts")));
    REQUIRE(file.open(QFile::ReadOnly));
    std::vector<Translation> all;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace())
            all.back().forms << xml.text().toString();
        else if (xml.isStartElement() && (xml.name() == u"name" || xml.name().endsWith(u"comment")))
            xml.skipCurrentElement();
        else if (xml.isStartElement() && xml.name() == u"source")
            all.push_back({xml.readElementText()});
        else if (xml.isStartElement() && xml.name() == u"translation")
            all.back().isFinished = !xml.attributes().hasAttribute("type");
    }
    return all;
}

} // namespace

TEST_CASE("the interface's language changes at once, and keeps the edits, the panels and the pack's language") {
    const BackToEnglish guard;
    test::Editor editor;
    const auto price = [&] { return editor.workspace.pack().candidates.get("farmer-1")->price.amount(); };
    const Amount before = price();
    REQUIRE(editor.workspace.edit(workshop::setCells(
        editor.workspace.working(), "roster", std::array{workshop::CellChange{"farmer-1", "price.gold", "123"}})));
    editor.workspace.revealRequested(workshop::refTo(editor.workspace.pack().candidates.find("miner-2")));
    const std::string name = editor.label("name");
    editor.press(Qt::Key_H, Qt::ControlModifier);
    editor.press(Qt::Key_J, Qt::ControlModifier);

    pickLanguage(editor, "한국어");
    CHECK(editor.window->menuBar()->actions().front()->text() == "파일(&F)");
    CHECK(editor.get<QTabBar>("tabs").tabText(0) == "주민 명단");
    CHECK(editor.get<QToolButton>("save").text() == "저장");
    CHECK(editor.get<QToolButton>("asTable").text() == "표");
    CHECK(editor.get<QToolButton>("status").isChecked());
    CHECK(test::column(editor.get<QAbstractItemView>("history"), 0) ==
          std::vector<std::string>{"처음 연 상태", "farmer-1의 price.gold 설정"});
    CHECK(editor.label("name") == name);
    CHECK(editor.workspace.display().locale() == "en");
    CHECK(QSettings().value("interfaceLanguage") == "ko");
    CHECK(editor.window->isWindowModified());
    CHECK(price() == 123);
    editor.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(price() == before);

    pickLanguage(editor, "English");
    CHECK(editor.window->findChild<QAction*>("redoEdit")->text() == "&Redo Set price.gold of farmer-1");
    editor.press(Qt::Key_Y, Qt::ControlModifier);
    CHECK(price() == 123);
}

TEST_CASE("the sandbox's unsaved game outlives a change of the interface's language") {
    const BackToEnglish guard;
    test::SandboxPlayer player;
    player.startFarming();
    player.click("skipHour");
    const std::string hash = player.hash();
    const std::size_t steps = player.stepCount();
    const bool isHidden = GENERATE(false, true);
    if (isHidden)
        player.window->showPage(PageKind::Roster);

    pickLanguage(player, "한국어");
    CHECK(player.currentPage() == (isHidden ? "roster" : "sandbox"));
    const editor::Sandbox& sandbox =
        static_cast<editor::SandboxPage&>(player.window->showPage(PageKind::Sandbox)).sandbox();
    CHECK(hashOf(sandbox.game().save()) == hash);
    CHECK(sandbox.isPaused());
    CHECK(player.label("steps") == std::to_string(steps) + "단계, 저장 안 됨");
    player.click("undo");
    CHECK(sandbox.recording().steps().size() == steps - 1);
}

TEST_CASE("opened saves and a table's cell outlive a change of the interface's language") {
    const BackToEnglish guard;
    test::Editor editor([](const test::Scratch& pack) { pack.copyShipped({"saves"}); });
    editor.workspace.editRequested(
        workshop::refTo(editor.workspace.pack().items.idOf(editor.workspace.pack().items.records[3])));
    const auto cell = [&] { return currentText(*editor.get<editor::Page>(nullptr).findChild<QTableView*>()); };
    const std::string item = cell();
    editor.window->openSaves({editor::fromPath(editor.pack.path() / "saves")});
    REQUIRE(editor.becomes([&] { return !editor.window->isBusy(); }));
    editor.clickRow(editor.get<QAbstractItemView>("saveList"), 1);
    const std::string save = currentText(editor.get<QAbstractItemView>("saveList"));

    pickLanguage(editor, "한국어");
    REQUIRE(editor.becomes([&] { return !editor.window->isBusy(); }));
    CHECK(currentText(editor.get<QAbstractItemView>("saveList")) == save);
    CHECK(editor.label("summary").starts_with("세이브 "));
    editor.window->showPage(PageKind::Tables);
    CHECK(cell() == item);
}

TEST_CASE("the Languages page keeps its view and its text in another interface language") {
    const BackToEnglish guard;
    test::Editor editor;
    auto& page = static_cast<editor::LanguagesPage&>(editor.window->showPage(PageKind::Languages));
    page.reveal({"role.name.miner", "ko"});
    page.showView(editor::LanguagesPage::View::SwitchTest);

    pickLanguage(editor, "한국어");
    auto& views = editor.get<QTabBar>("views");
    CHECK(views.tabText(views.currentIndex()) == "전환 테스트");
    views.setCurrentIndex(0);
    CHECK(editor.label("text.ko").starts_with("광"));
}

TEST_CASE("every page is made again after the pack changed behind it") {
    const BackToEnglish guard;
    test::Editor editor;
    const int pages = editor.get<QTabBar>("tabs").count();
    for (int page = pages - 1; page >= 0; --page)
        editor.window->showPage(PageKind(page));
    const std::array first{workshop::RecordRef{TableKind::Roster, 0}};
    REQUIRE(editor.workspace.edit(workshop::deleteRecords(editor.workspace.working(), first)));

    pickLanguage(editor, "한국어");
    for (int page = 0; page < pages; ++page) {
        INFO(nameOf(PageKind(page)));
        const QList<QWidget*> widgets = editor.window->showPage(PageKind(page)).findChildren<QWidget*>();
        CHECK(std::ranges::any_of(widgets, isKorean, &QWidget::accessibleName));
    }
    CHECK(editor.window->findChildren<editor::Page*>().size() == pages);
}

TEST_CASE("the first locale that the editor speaks is taken, however it is written") {
    CHECK(editor::firstSpokenOf({"ja-JP", "ko_KR", "en"}) == "ko");
    CHECK(editor::firstSpokenOf({"EN-gb", "ko"}) == "en");
    CHECK(editor::firstSpokenOf({"kok", ""}).isEmpty());
}

TEST_CASE("every source text has a finished translation with the same placeholders") {
    const QRegularExpression fixedParticle(R"(%L?\d[”’)]?(은|는|이|가|을|를|과|와|으?로)(?!\p{Hangul}))");
    for (const auto& [tag, ownName] : editor::interfaceLanguages) {
        const std::vector<Translation> translations = translationsOf(tag);
        CHECK_FALSE(translations.empty());
        for (const auto& [source, forms, isFinished] : translations) {
            INFO(tag << ": " << source.toStdString());
            REQUIRE((isFinished && !forms.empty()));
            // A singular may spell its number out.
            CHECK(placeholdersIn(forms.last()) == placeholdersIn(source));
            CHECK(forms.last().count('&') == source.count('&'));
            CHECK_FALSE(forms.last().contains(fixedParticle));
        }
    }
}

TEST_CASE("the model's names and help are all in Korean") {
    const BackToEnglish guard;
    const test::Editor editor;
    editor::chooseInterfaceLanguage("ko");
    std::set<std::string_view> words;
    for (const workshop::DescribedFile& file : workshop::describedFiles(editor.workspace.pack().settings))
        if (file.name != "stories")
            collectHelp(*file.shape, words);
    for (std::size_t table = 0; table < tableCount; ++table)
        words.insert(nounOf(TableKind(table)));
    std::ranges::copy(namesOf(RoleKind{}), std::inserter(words, words.end()));
    words.erase("");
    for (const std::string_view word : words) {
        INFO(word);
        CHECK(isKorean(editor::translated(word)));
    }
    for (const editor::Source& source : editor::sourcesOf(editor.workspace.working())) {
        INFO(source.name);
        CHECK_FALSE(source.title.contains(QRegularExpression("[a-z]")));
    }

    editor.window->showPage(PageKind::Economy);
    REQUIRE(editor.becomes([&] { return !editor.window->isBusy(); }));
    for (const std::string& milestone : test::column(editor.get<QAbstractItemView>("milestones"), 0)) {
        INFO(milestone);
        CHECK(isKorean(editor::qt(milestone)));
    }
}

TEST_CASE("the model's phrases are put in Korean around their arguments") {
    const BackToEnglish guard;
    const test::Editor editor;
    editor::chooseInterfaceLanguage("ko");
    const workshop::WorkingCopy& working = editor.workspace.working();
    const workshop::RecordRef first{TableKind::Roster, 0}, second{TableKind::Roster, 1};
    for (const Result<workshop::Edit>& edit :
         {workshop::deleteRecords(working, std::array{first}),
          workshop::deleteRecords(working, std::array{first, second}), workshop::addLanguage(working, "ja"),
          workshop::setValue(working, "data/roster.json", {"candidates", "farmer-1", "price", "gold"}, 1)}) {
        INFO(edit.value().title);
        CHECK(isKorean(editor::translatedPhrase(edit->title)));
    }
    for (std::size_t kind = 0; kind < namesOf(workshop::Effect::Kind{}).size(); ++kind) {
        const std::string effect = describe(workshop::Effect{workshop::Effect::Kind(kind), "who", "this", "that"});
        INFO(effect);
        CHECK(isKorean(editor::translatedPhrase(effect)));
    }
    CHECK(editor::translatedPhrase("Rename %2 to a.b") == "이름 변경: %2 → a.b");
    CHECK(editor::translatedPhrase("Nothing known") == "Nothing known");
}
