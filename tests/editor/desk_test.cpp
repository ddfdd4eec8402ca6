#include "editor.hpp"
#include "when_open.hpp"

#include "common/strings.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/sandbox_page.hpp"
#include "window/collision_dialog.hpp"
#include "window/go_to_dialog.hpp"
#include "window/pack_actions.hpp"
#include "window/recent_packs.hpp"
#include "window/review_dialog.hpp"

#include <maeul/workshop/editing.hpp>

#include <QAction>
#include <QDirIterator>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTest>
#include <QToolButton>

using namespace maeul;
using editor::fromPath;
using editor::PageKind;
using test::column;
using Cells = std::vector<std::string>;

namespace {

const std::string rosterFile = "data/roster.json";

bool setPrice(editor::Workspace& workspace, const std::string& id, int gold) {
    return workspace.edit(workshop::setValue(workspace.working(), rosterFile, {"candidates", id, "price", "gold"},
                                             json::Tree::parse(std::to_string(gold))));
}

std::int64_t priceIn(const Pack& pack, const std::string& id) {
    return pack.candidates.get(id)->price.amount();
}

struct Desk : test::Editor {
    using Editor::Editor;

    std::int64_t price(const std::string& id) const { return priceIn(workspace.pack(), id); }
    std::int64_t savedPrice(const std::string& id) const { return priceIn(*loadPack(pack.files()).pack, id); }

    void control(Qt::Key key, Qt::KeyboardModifiers more = {}) const {
        // There is no window manager to do this after a dialog.
        window->activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(window.get()));
        press(key, Qt::ControlModifier | more);
    }

    template <class Dialog>
    void inNext(const std::function<void(Dialog&)>& act) const {
        test::whenOpen<Dialog>(window.get(), act);
    }

    void answer(QMessageBox::StandardButton button) const {
        inNext<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
    }
};

void withSampleSaves(const test::Scratch& pack) {
    pack.copyShipped({"saves"});
}

/// Earlier tests of this process leave theirs too.
int keptWorkCount() {
    int count = 0;
    for (QDirIterator file(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation), {"*.work"},
                           QDir::Files, QDirIterator::Subdirectories);
         file.hasNext(); file.next())
        ++count;
    return count;
}

} // namespace

TEST_CASE("an edit is marked, named, undone, redone and saved") {
    Desk desk(withSampleSaves);
    const std::string before = desk.pack.read(rosterFile);
    setPrice(desk.workspace, "farmer-1", 123);
    CHECK(desk.window->isWindowModified());
    CHECK(desk.get<QToolButton>("save").isEnabled());
    CHECK(desk.window->findChild<QAction*>("undoEdit")->text() == "&Undo " + desk.workspace.history().undoText());

    desk.control(Qt::Key_Z);
    CHECK(desk.price("farmer-1") == 100);
    CHECK_FALSE(desk.window->isWindowModified());
    desk.control(Qt::Key_H);
    desk.clickRow(desk.get<QAbstractItemView>("history"), 1);
    CHECK(desk.price("farmer-1") == 123);
    CHECK(desk.pack.read(rosterFile) == before);

    desk.control(Qt::Key_S);
    CHECK(desk.savedPrice("farmer-1") == 123);
    CHECK(desk.label("toast") == "Saved 1 file.");
    CHECK(desk.get<QToolButton>("save").text() == "Saved");
}

TEST_CASE("Revert is a step that can be undone") {
    Desk desk;
    setPrice(desk.workspace, "farmer-1", 123);
    setPrice(desk.workspace, "farmer-2", 456);
    desk.window->packActions().revert();
    CHECK_FALSE(desk.window->isWindowModified());
    CHECK(desk.price("farmer-2") == 3500);
    desk.control(Qt::Key_Z);
    CHECK(desk.price("farmer-2") == 456);
}

TEST_CASE("Ctrl+Z takes back what is in sight") {
    Desk desk;
    setPrice(desk.workspace, "farmer-1", 123);
    SECTION("typing in a field") {
        desk.control(Qt::Key_F);
        desk.press(Qt::Key_B);
        desk.control(Qt::Key_Z);
        CHECK(desk.get<QLineEdit>("search").text().isEmpty());
        CHECK(desk.price("farmer-1") == 123);
    }
    SECTION("the edit, from a field that was not typed in") {
        desk.control(Qt::Key_F);
        desk.control(Qt::Key_Z);
        CHECK(desk.price("farmer-1") == 100);
    }
    SECTION("no edit in the sandbox, where Ctrl+S still saves the pack") {
        desk.window->showPage(PageKind::Sandbox).setFocus();
        desk.control(Qt::Key_Z);
        desk.control(Qt::Key_S);
        CHECK(desk.savedPrice("farmer-1") == 123);
    }
}

TEST_CASE("closing asks about unsaved changes") {
    Desk desk;
    const int keptBefore = keptWorkCount();
    setPrice(desk.workspace, "farmer-1", 123);
    REQUIRE(desk.becomes([&] { return keptWorkCount() > keptBefore; }));
    desk.answer(QMessageBox::Cancel);
    CHECK_FALSE(desk.window->close());
    CHECK(keptWorkCount() > keptBefore);

    const auto answer = GENERATE(QMessageBox::Save, QMessageBox::Discard);
    desk.answer(answer);
    CHECK(desk.window->close());
    CHECK(desk.savedPrice("farmer-1") == (answer == QMessageBox::Save ? 123 : 100));
    CHECK(keptWorkCount() == keptBefore);
}

TEST_CASE("Save stops at the review when a sample save would lose something") {
    Desk desk(withSampleSaves);
    const std::string before = desk.pack.read(rosterFile);
    desk.workspace.edit(
        workshop::setValue(desk.workspace.working(), rosterFile, {"candidates", "farmer-2"}, std::nullopt));
    desk.inNext<editor::ReviewDialog>([&](editor::ReviewDialog& review) {
        const auto& effects = *review.findChild<QAbstractItemView*>("effects");
        CHECK(desk.becomes([&] { return !column(effects, 0).empty(); }));
        CHECK(column(effects, 0).front().starts_with("farmer-2"));
        CHECK(column(*review.findChild<QAbstractItemView*>("modifiedFiles"), 0) == Cells{rosterFile});
        const QString lines = review.findChild<QPlainTextEdit*>("changedLines")->toPlainText();
        CHECK(lines.startsWith(R"(   4 - {"id": "farmer-2")"));
        CHECK(lines.count('\n') == 1);
        review.reject();
    });
    desk.control(Qt::Key_S);
    CHECK(desk.pack.read(rosterFile) == before);
}

TEST_CASE("E3: a change on disk to another record is kept by Save") {
    Desk desk;
    setPrice(desk.workspace, "farmer-1", 123);
    desk.pack.replace(rosterFile, R"("gold": 3500)", R"("gold": 77)");
    desk.control(Qt::Key_S);
    CHECK(desk.savedPrice("farmer-1") == 123);
    CHECK(desk.savedPrice("farmer-2") == 77);
}

TEST_CASE("E3: the user chooses for each value that collides") {
    Desk desk;
    setPrice(desk.workspace, "farmer-1", 123);
    setPrice(desk.workspace, "farmer-2", 456);
    desk.pack.replace(rosterFile, R"("gold": 100})", R"("gold": 11})");
    desk.pack.replace(rosterFile, R"("gold": 3500)", R"("gold": 77)");
    desk.inNext<editor::CollisionDialog>([&](editor::CollisionDialog& dialog) {
        auto& table = *dialog.findChild<QTableWidget*>();
        CHECK(column(table, 1) == Cells{"123", "456"});
        CHECK(column(table, 2) == Cells{"11", "77"});
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(1, 2)).center());
        dialog.accept();
    });
    if (const bool waitsForBanner = GENERATE(false, true); waitsForBanner) {
        REQUIRE(desk.becomes([&] { return desk.workspace.working().collisions().size() == 2; }));
        CHECK(desk.label("banner").starts_with("2 values"));
        desk.get<QToolButton>("chooseSides").click();
        CHECK_THROWS(desk.label("banner"));
    }
    desk.control(Qt::Key_S);
    CHECK(desk.savedPrice("farmer-1") == 123);
    CHECK(desk.savedPrice("farmer-2") == 77);
}

TEST_CASE("E4: an edit outlasts a file that is half written for a while") {
    Desk desk;
    const std::string whole = desk.pack.read(rosterFile);
    setPrice(desk.workspace, "farmer-1", 123);
    desk.pack.write(rosterFile, whole.substr(0, 300));
    REQUIRE(desk.becomes([&] { return desk.workspace.isShowingLastGood(); }));
    CHECK(desk.price("farmer-1") == 123);
    desk.pack.write(rosterFile, whole);
    desk.pack.replace(rosterFile, R"("gold": 3500)", R"("gold": 77)");
    REQUIRE(desk.becomes([&] { return desk.price("farmer-2") == 77; }));
    CHECK(desk.price("farmer-1") == 123);
    CHECK_THROWS(desk.label("banner"));
}

TEST_CASE("the window that is killed", "[.]") {
    const test::Application application;
    qputenv("HOME", qgetenv("SHARED_HOME"));
    editor::Workspace workspace;
    workspace.open(editor::toPath(qEnvironmentVariable("SHARED_PACK")));
    const editor::MainWindow window(workspace);
    REQUIRE(setPrice(workspace, "farmer-1", 123));
    QTest::qWait(60'000);
}

TEST_CASE("unsaved work survives a killed process, and is left alone while that lives") {
    Desk desk;
    const int keptBefore = keptWorkCount();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SHARED_HOME", QDir::homePath());
    environment.insert("SHARED_PACK", fromPath(desk.pack.path()));
    QProcess other;
    other.setProcessEnvironment(environment);
    other.start(QCoreApplication::applicationFilePath(), {"the window that is killed"});
    REQUIRE(desk.becomes([&] { return keptWorkCount() > keptBefore; }));
    desk.answer(QMessageBox::Cancel);
    desk.window->packActions().welcome();
    other.kill();
    REQUIRE(other.waitForFinished());

    // This takes the answer that nothing has asked for so far.
    desk.window->packActions().welcome();
    CHECK(desk.price("farmer-1") == 100);
    desk.answer(QMessageBox::Yes);
    desk.window->packActions().welcome();
    CHECK(desk.price("farmer-1") == 123);
    desk.control(Qt::Key_S);
    CHECK(desk.savedPrice("farmer-1") == 123);
    CHECK(keptWorkCount() == keptBefore);
}

TEST_CASE("the installed pack refuses edits, and offers a new pack") {
    Desk desk;
    desk.workspace.open(desk.pack.path(), true);
    CHECK_FALSE(setPrice(desk.workspace, "farmer-1", 123));
    CHECK(desk.label("toast").starts_with("The installed pack is read-only"));

    const test::Scratch empty;
    desk.inNext<QFileDialog>([&](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(fromPath(empty.path()));
        static_cast<QDialog&>(dialog).accept();
    });
    desk.get<QToolButton>("startPack").click();
    CHECK(empty.read(rosterFile) == desk.pack.read(rosterFile));
    CHECK(editor::recentPacks().value(0) == fromPath(empty.path()));
    CHECK(setPrice(desk.workspace, "farmer-1", 123));
}

TEST_CASE("the layout is remembered") {
    const Desk desk;
    desk.window->restoreLayout();
    desk.window->showPage(PageKind::Vignettes);
    desk.control(Qt::Key_H);
    REQUIRE(desk.window->close());

    const Desk next;
    next.window->restoreLayout();
    QApplication::processEvents();
    CHECK(next.currentPage() == "vignettes");
    CHECK_NOTHROW(next.get<QWidget>("history"));
    QSettings().remove("layout");
}

TEST_CASE("Go To finds a record by its name in another language") {
    const Desk desk;
    const maeul::Display korean(desk.workspace.packPtr(), "ko");
    desk.inNext<editor::GoToDialog>([&](editor::GoToDialog& dialog) {
        auto* words = dialog.findChild<QLineEdit*>();
        words->setText(editor::qt(korean.rosterName("hunter-2")));
        QTest::keyClick(words, Qt::Key_Return);
    });
    desk.control(Qt::Key_F);
    desk.control(Qt::Key_K);
    CHECK(desk.label("name") == desk.workspace.display().rosterName("hunter-2"));
}

TEST_CASE("a problem shows the unsaved text, and is mended in one click") {
    Desk desk;
    desk.workspace.edit(workshop::setValue(desk.workspace.working(), rosterFile, {"candidates", "farmer-2", "role"},
                                           json::Tree::parse(R"("farmre")")));
    REQUIRE(desk.becomes([&] { return desk.window->findChild<QToolButton*>("fix") != nullptr; }));
    CHECK(desk.get<QPlainTextEdit>("source").toPlainText().contains("farmre"));
    desk.get<QToolButton>("fix").click();
    CHECK(desk.workspace.problems().empty());
    CHECK_FALSE(desk.window->isWindowModified());
}

TEST_CASE("hidden pages rest until they are shown, and then have the edit") {
    Desk desk;
    const editor::Page& economy = desk.window->showPage(PageKind::Economy);
    const auto& sandbox = static_cast<editor::SandboxPage&>(desk.window->showPage(PageKind::Sandbox)).sandbox();
    desk.window->showPage(PageKind::Roster);
    REQUIRE(desk.becomes([&] { return !desk.window->isBusy(); }));
    setPrice(desk.workspace, "farmer-1", 123);
    CHECK_FALSE(economy.isBusy());
    CHECK(priceIn(sandbox.game().pack(), "farmer-1") == 100);

    desk.window->showPage(PageKind::Economy);
    CHECK(economy.isBusy());
    desk.window->showPage(PageKind::Sandbox);
    CHECK(priceIn(sandbox.game().pack(), "farmer-1") == 123);
}

TEST_CASE("a page keeps its place across an edit") {
    Desk desk;
    desk.window->resize(900, 600);
    const editor::Page& page = desk.window->showPage(GENERATE(PageKind::Vignettes, PageKind::Catalogue));
    QApplication::processEvents();
    const auto views = page.findChildren<QAbstractItemView*>();
    QAbstractItemView& view = **std::ranges::find_if(views, &QWidget::isVisible);
    const int last = view.model()->rowCount() - 1;
    view.setCurrentIndex(view.model()->index(last, 0));
    const int scrolled = view.verticalScrollBar()->value();
    REQUIRE(scrolled > 0);
    setPrice(desk.workspace, "farmer-1", 123);
    QApplication::processEvents();
    CHECK(view.currentIndex().row() == last);
    CHECK(view.verticalScrollBar()->value() == scrolled);
}
