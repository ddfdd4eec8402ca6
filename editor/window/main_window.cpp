#include "main_window.hpp"

#include "catalogue/catalogue_page.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "economy/economy_page.hpp"
#include "looks/looks_page.hpp"
#include "personas/personas_page.hpp"
#include "problems/problems_panel.hpp"
#include "roster/roster_page.hpp"
#include "sandbox/sandbox_page.hpp"
#include "saves/saves_page.hpp"
#include "tables/tables_page.hpp"
#include "vignettes/vignettes_page.hpp"

#include <maeul/workshop/check.hpp>

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>

namespace maeul::editor {
namespace {

Page* makePage(PageKind kind, Workspace& workspace) {
    switch (kind) {
    case PageKind::Roster: return new RosterPage(workspace);
    case PageKind::Personas: return new PersonasPage(workspace);
    case PageKind::Looks: return new LooksPage(workspace);
    case PageKind::Vignettes: return new VignettesPage(workspace);
    case PageKind::Economy: return new EconomyPage(workspace);
    case PageKind::Sandbox: return new SandboxPage(workspace);
    case PageKind::Saves: return new SavesPage(workspace);
    case PageKind::Tables: return new TablesPage(workspace);
    case PageKind::Catalogue: break;
    }
    return new CataloguePage(workspace);
}

bool hasContent(PageKind kind, const Pack& pack) {
    switch (kind) {
    case PageKind::Roster:
    case PageKind::Tables:
    case PageKind::Saves: return true;
    case PageKind::Personas: return pack.personas.isLoaded();
    case PageKind::Looks:
    case PageKind::Vignettes: return pack.sheets.isLoaded();
    case PageKind::Economy:
    case PageKind::Sandbox: return pack.economy.has_value();
    case PageKind::Catalogue: break;
    }
    return std::ranges::any_of(workshop::catalogueTables,
                               [&](TableKind table) { return pack.table(table).isLoaded(); });
}

PageKind pageFor(TableKind table) {
    switch (table) {
    case TableKind::Roster: return PageKind::Roster;
    case TableKind::Personas: return PageKind::Personas;
    case TableKind::Characters: return PageKind::Looks;
    case TableKind::Roles: return PageKind::Vignettes;
    default: return PageKind::Catalogue;
    }
}

/// A character or sheet leads to whoever wears it.
std::optional<workshop::RecordRef> recordFor(const Subject& subject, const Pack& pack) {
    constexpr auto names = namesOf(TableKind{});
    const auto table = TableKind(std::ranges::find(names, subject.table) - names.begin());
    if (std::size_t(table) == tableCount)
        return std::nullopt;
    if (table != TableKind::Characters && table != TableKind::Sheets) {
        const auto index = pack.table(table).ids.find(subject.id);
        return index ? std::optional(workshop::RecordRef{table, *index}) : std::nullopt;
    }
    if (const Id<Candidate> candidate = pack.candidates.find(subject.id))
        return workshop::refTo(candidate);
    const auto role = std::ranges::find(pack.roles, subject.id, &Role::characterId);
    return role == pack.roles.end() ? std::nullopt : std::optional(workshop::refTo(pack.roles.idOf(*role)));
}

QString languageName(const std::string& tag) {
    const QLocale locale(qt(tag));
    const QString name = locale.language() == QLocale::English ? "English" : locale.nativeLanguageName();
    return name.isEmpty() ? qt(tag) : QString("%1 (%2)").arg(name, qt(tag));
}

QStringList localPathsIn(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : mWorkspace(workspace),
      mTabs(new QTabBar),
      mStack(new QStackedWidget),
      mLanguage(new QComboBox),
      mStatus(makeButton({}, "status", tr("Show or hide the problems (Ctrl+J)"))),
      mBanner(makeLabel(tr("A file can no longer be read, so the last good data is shown. The problems say why."))) {
    mBanner->setObjectName("banner");
    mUnplayable =
        makeMutedLabel(tr("The pack has errors, so it cannot be played. This page returns when they are mended."));
    mUnplayable->setObjectName("unplayable");
    mUnplayable->setAlignment(Qt::AlignCenter);
    mStack->addWidget(mUnplayable);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(mBanner);
    layout->addWidget(mStack, 1);
    setCentralWidget(centre);
    makeMenus();
    setAcceptDrops(true);
    resize(1280, 720);

    connect(mTabs, &QTabBar::currentChanged, this, [this](int index) { showPage(PageKind(index)); });
    connect(mLanguage, &QComboBox::activated, this,
            [this] { mWorkspace.setLocale(mLanguage->currentData().toString()); });
    connect(mStatus, &QToolButton::toggled, this, &MainWindow::showProblemsPanel);
    // Hiding a tab shows another page, which must have heard of the new pack first.
    connect(&workspace, &Workspace::packChanged, this, &MainWindow::showPack, Qt::QueuedConnection);
    connect(&workspace, &Workspace::localeChanged, this, &MainWindow::showPack);
    connect(&workspace, &Workspace::problemsChanged, this, &MainWindow::showStatus);
    connect(&workspace, &Workspace::revealRequested, this, &MainWindow::reveal);
    connect(&workspace, &Workspace::editRequested, this, [this](workshop::RecordRef record) {
        showPage(PageKind::Tables).reveal(record);
        mStack->currentWidget()->setFocus();
    });
    showPage(PageKind::Roster).setFocus();
    showPack();
    showStatus();
}

QWidget* MainWindow::makeHeader() {
    mTabs->setObjectName("tabs");
    mTabs->setDrawBase(false);
    mTabs->setUsesScrollButtons(false);
    mTabs->setFont(scaledFont(font(), 1.05, true));
    for (const QString& title : {tr("Roster"), tr("Personas"), tr("Vignettes"), tr("Catalogue"), tr("Economy"),
                                 tr("Sandbox"), tr("Saves"), tr("Looks")})
        mTabs->addTab(title);
    mLanguage->setObjectName("language");
    mLanguage->setAccessibleName(tr("The pack's language"));
    mLanguage->setToolTip(tr("The pack's language (Ctrl+L)"));
    mLanguage->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    mStatus->setCheckable(true);

    auto* header = new QFrame;
    header->setObjectName("header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(10, 0, 12, 0);
    row->setSpacing(8);
    row->addWidget(makeIcon(QApplication::windowIcon(), 32));
    row->addWidget(mTabs, 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(mStatus);
    row->addWidget(mLanguage);
    return header;
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open Pack…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    file->addAction(tr("&Reload"), Qt::Key_F5, &mWorkspace, &Workspace::reload);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < mTabs->count(); ++tab)
        view->addAction(mTabs->tabText(tab), Qt::CTRL | Qt::Key(Qt::Key_1 + tab), this, [this, tab] {
            if (mTabs->isTabVisible(tab))
                showPage(PageKind(tab)).setFocus();
        });
    view->addSeparator();
    view->addAction(tr("&Problems"), Qt::CTRL | Qt::Key_J, this, [this] {
        mStatus->toggle();
        (mStatus->isChecked() ? mProblems->widget() : mStack->currentWidget())->setFocus();
    });
    view->addAction(tr("Next &Language"), Qt::CTRL | Qt::Key_L, this, [this] {
        if (mLanguage->count() > 0)
            mWorkspace.setLocale(mLanguage->itemData((mLanguage->currentIndex() + 1) % mLanguage->count()).toString());
    });
    QAction* dark = view->addAction(tr("&Dark Theme"), Qt::CTRL | Qt::Key_D, this, &MainWindow::setDark);
    dark->setCheckable(true);
    dark->setChecked(theme().isDark);
}

void MainWindow::askToOpen() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open the folder that holds data/ and i18n/"),
                                                             fromPath(mWorkspace.files().root()));
    if (!folder.isEmpty())
        mWorkspace.open(toPath(folder));
}

void MainWindow::setDark(bool dark) {
    applyTheme(dark);
    QSettings().setValue("dark", dark);
    showStatus();
}

Page& MainWindow::showPage(PageKind kind) {
    Page*& page = mPages[std::size_t(kind)];
    if (!page) {
        page = makePage(kind, mWorkspace);
        page->setObjectName(qt(nameOf(kind)));
        mStack->addWidget(page);
        if (const auto* saves = qobject_cast<SavesPage*>(page))
            connect(saves, &SavesPage::playRequested, this, &MainWindow::playInSandbox);
    }
    const bool isWithheld = (kind == PageKind::Economy || kind == PageKind::Sandbox) && mWorkspace.pack().isDamaged;
    mStack->setCurrentWidget(isWithheld ? static_cast<QWidget*>(mUnplayable) : page);
    mTabs->setCurrentIndex(int(kind));
    return *page;
}

void MainWindow::reveal(workshop::RecordRef record) {
    if (!hasContent(pageFor(record.table), mWorkspace.pack()))
        return;
    Page& page = showPage(pageFor(record.table));
    page.reveal(record);
    page.setFocus();
}

void MainWindow::openSaves(const QStringList& paths) {
    auto& page = static_cast<SavesPage&>(showPage(PageKind::Saves));
    page.open(paths);
    page.setFocus();
}

void MainWindow::playInSandbox(const Save& save) {
    // The question about unsaved steps is asked with those steps in sight.
    auto& sandbox = static_cast<SandboxPage&>(showPage(PageKind::Sandbox));
    showPage(sandbox.startFrom(save) ? PageKind::Sandbox : PageKind::Saves).setFocus();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Never a move, after which a file manager would delete the save.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPathsIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openSaves(localPathsIn(*event->mimeData()));
}

bool MainWindow::isBusy() const {
    return std::ranges::any_of(mPages, [](const Page* page) { return page && page->isBusy(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(std::ranges::all_of(mPages, [](Page* page) { return !page || page->mayClose(); }));
}

void MainWindow::goToCause(const Problem& problem) {
    const Pack& pack = mWorkspace.pack();
    const auto record = recordFor(problem.subject, pack);
    const bool isShownElsewhere = record && hasContent(pageFor(record->table), pack);
    if (!isShownElsewhere || PageKind(mTabs->currentIndex()) == PageKind::Tables)
        if (const auto place = placeOf(mWorkspace.working(), problem.location))
            return static_cast<TablesPage&>(showPage(PageKind::Tables)).reveal(*place);
    if (!record)
        return;
    const bool isAboutPersonas = problem.location.file == pack.settings.paths.personas;
    const PageKind kind = isAboutPersonas ? PageKind::Personas : pageFor(record->table);
    if (hasContent(kind, pack))
        showPage(kind).reveal(*record);
}

void MainWindow::showPack() {
    const Pack& pack = mWorkspace.pack();
    setWindowTitle(tr("%1 — Maeul").arg(QDir::toNativeSeparators(fromPath(mWorkspace.files().root()))));
    for (int tab = 0; tab < mTabs->count(); ++tab)
        mTabs->setTabVisible(tab, hasContent(PageKind(tab), pack));
    showPage(PageKind(mTabs->currentIndex()));
    mLanguage->clear();
    for (const Language& language : pack.texts.languages)
        mLanguage->addItem(languageName(language.locale()), qt(language.locale()));
    mLanguage->setCurrentIndex(mLanguage->findData(qt(mWorkspace.display().locale())));
}

void MainWindow::showStatus() {
    const Problems& problems = mWorkspace.problems();
    const Severity worst =
        problems.empty() ? Severity::Off : std::ranges::max(problems, {}, &Problem::severity).severity;
    const bool isChecking = mWorkspace.isChecking();
    mStatus->setText(isChecking         ? tr("Checking…")
                     : problems.empty() ? tr("No problems")
                                        : qt(workshop::summaryOf(problems)));
    const QColor color = isChecking ? theme().muted : problems.empty() ? theme().good : theme().of(worst);
    mStatus->setStyleSheet("color: " + color.name());
    mBanner->setVisible(mWorkspace.isShowingLastGood());
    // The panel opens by itself when errors first appear, stays shut if the user then shuts it, and goes with them.
    const bool hadErrors = std::exchange(mHadErrors, worst == Severity::Error);
    if (hadErrors != mHadErrors && (mHadErrors || problems.empty()))
        mStatus->setChecked(mHadErrors);
}

void MainWindow::showProblemsPanel(bool shown) {
    if (!mProblems) {
        auto* panel = new ProblemsPanel(ProblemsPanel::Scope::Pack);
        const auto refresh = [this, panel] { panel->setProblems(mWorkspace.problems(), mWorkspace.files()); };
        refresh();
        connect(&mWorkspace, &Workspace::problemsChanged, panel, refresh);
        connect(panel, &ProblemsPanel::problemChosen, this, &MainWindow::goToCause);
        mProblems = new QDockWidget(tr("Problems"));
        mProblems->setTitleBarWidget(new QWidget);
        mProblems->setFeatures(QDockWidget::NoDockWidgetFeatures);
        mProblems->setWidget(panel);
        addDockWidget(Qt::BottomDockWidgetArea, mProblems);
        resizeDocks({mProblems}, {170}, Qt::Vertical);
    }
    mProblems->setVisible(shown);
}

} // namespace maeul::editor
