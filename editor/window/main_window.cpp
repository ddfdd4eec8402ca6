#include "main_window.hpp"

#include "notices.hpp"
#include "pack_actions.hpp"
#include "undo_keys.hpp"

#include "common/interface_language.hpp"
#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"
#include "languages/languages_page.hpp"
#include "sandbox/sandbox_page.hpp"
#include "saves/saves_page.hpp"
#include "stories/stories_page.hpp"
#include "tables/tables_page.hpp"

#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/translations.hpp>

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

#include <ranges>

namespace maeul::editor {
namespace {

/// A sheet, or a character that could not be read, leads to whoever wears it.
std::optional<workshop::RecordRef> recordFor(const Subject& subject, const Pack& pack) {
    constexpr auto names = namesOf(TableKind{});
    const auto table = TableKind(std::ranges::find(names, subject.table) - names.begin());
    if (std::size_t(table) == tableCount)
        return std::nullopt;
    if (const auto index = pack.table(table).ids.find(subject.id); index && table != TableKind::Sheets)
        return workshop::RecordRef{table, *index};
    if (table != TableKind::Characters && table != TableKind::Sheets)
        return std::nullopt;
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

/// The pack's own languages, and then the pseudo-locales.
std::vector<std::string> localesToOffer(const Pack& pack) {
    std::vector<std::string> tags;
    for (const Language& language : pack.texts.languages)
        if (!language.isPseudo())
            tags.push_back(language.locale());
    for (const std::string_view tag : namesOf(text::Pseudo{}))
        if (!tags.empty() && !std::ranges::contains(tags, tag))
            tags.emplace_back(tag);
    return tags;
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
    : mWorkspace(workspace), mActions(new PackActions(workspace, this)), mStack(new QStackedWidget) {
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(mStack, 1);
    setCentralWidget(centre);
    new UndoKeys(this);
    makeFrame();
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    resize(1280, 720);

    connect(mActions, &PackActions::done, this, &MainWindow::say);
    connect(&workspace, &Workspace::refused, this, &MainWindow::say);
    connect(&workspace, &Workspace::changed, this, &MainWindow::showModified);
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
    showModified();
}

void MainWindow::makeFrame() {
    mUnplayable =
        makeMutedLabel(tr("The pack has errors, so it cannot be played. This page returns when they are mended."));
    mUnplayable->setObjectName("unplayable");
    mUnplayable->setAlignment(Qt::AlignCenter);
    mStack->addWidget(mUnplayable);
    mBanner = new Banner(mWorkspace, *mActions, centralWidget());
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, mBanner);
    // As a tool bar, the header keeps the whole width when a panel opens at the side.
    mTop = addToolBar(tr("Pages"));
    mTop->setObjectName("top");
    mTop->setMovable(false);
    mTop->layout()->setContentsMargins({});
    mTop->addWidget(makeHeader());
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();

    connect(mTabs, &QTabBar::currentChanged, this, [this](int index) { showPage(PageKind(index)); });
    connect(mLanguage, &QComboBox::activated, this,
            [this] { mWorkspace.setLocale(mLanguage->currentData().toString()); });
    connect(mStatus, &QToolButton::toggled, this, &MainWindow::showProblemsPanel);
    connect(mSave, &QToolButton::clicked, mActions, &PackActions::save);
}

void MainWindow::switchInterfaceLanguage(const QString& tag) {
    chooseInterfaceLanguage(tag);
    mWorkspace.retitleHistory();

    const auto page = PageKind(mTabs->currentIndex());
    const bool showsProblems = mStatus->isChecked(), showsHistory = mShowsHistory->isChecked();
    const QByteArray panelSizes = saveState();
    qDeleteAll(QWidgetList{menuBar(), mTop, mBanner, mUnplayable, std::exchange(mToast, nullptr),
                           std::exchange(mProblems, nullptr), std::exchange(mHistory, nullptr)});
    makeFrame();
    mIsInOldLanguage.fill(true);
    showPage(page).setFocus();
    showPack();
    showStatus();
    showModified();
    mStatus->setChecked(showsProblems);
    mShowsHistory->setChecked(showsHistory);
    restoreState(panelSizes);
}

QWidget* MainWindow::makeHeader() {
    mTabs = new QTabBar;
    mLanguage = new QComboBox;
    mStatus = makeButton({}, "status", tr("Show or hide the problems (Ctrl+J)"));
    mSave = makeButton({}, "save", tr("Save the pack (Ctrl+S)"));
    mTabs->setObjectName("tabs");
    mTabs->setDrawBase(false);
    mTabs->setFont(scaledFont(font(), 1.05, true));
    for (std::size_t page = 0; page < mPages.size(); ++page)
        mTabs->addTab(titleOf(PageKind(page)));
    mLanguage->setObjectName("language");
    mLanguage->setAccessibleName(tr("The pack's language"));
    mLanguage->setToolTip(tr("The pack's language (Ctrl+L)"));
    mLanguage->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    mStatus->setCheckable(true);

    auto* header = new QFrame;
    header->setObjectName("header");
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(10, 0, 12, 0);
    row->setSpacing(8);
    row->addWidget(makeIcon(QApplication::windowIcon(), 32));
    row->addWidget(mTabs, 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(mStatus);
    row->addWidget(mSave);
    row->addWidget(mLanguage);
    return header;
}

Page& MainWindow::showPage(PageKind kind) {
    Page*& page = mPages[std::size_t(kind)];
    const bool isInOldLanguage = std::exchange(mIsInOldLanguage[std::size_t(kind)], false);
    const std::unique_ptr<Page> replaced(isInOldLanguage ? std::exchange(page, nullptr) : nullptr);
    if (!page) {
        page = makePage(kind, mWorkspace);
        page->setObjectName(qt(nameOf(kind)));
        mStack->addWidget(page);
        if (const auto* saves = qobject_cast<SavesPage*>(page))
            connect(saves, &SavesPage::playRequested, this, &MainWindow::playInSandbox);
    }
    const bool isWithheld = (kind == PageKind::Economy || kind == PageKind::Sandbox) && mWorkspace.pack().isDamaged;
    mStack->setCurrentWidget(isWithheld ? static_cast<QWidget*>(mUnplayable) : page);
    if (replaced)
        page->takeOver(*replaced);
    mTabs->setCurrentIndex(int(kind));
    // In the sandbox they take back a step of the game, and never an edit that is out of sight.
    bindUndoKeys(kind != PageKind::Sandbox || isWithheld);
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
    event->setAccepted(mActions->mayLeave() &&
                       std::ranges::all_of(mPages, [](Page* page) { return !page || page->mayClose(); }));
    if (!event->isAccepted())
        return;
    mActions->leave();
    if (mRemembersLayout)
        saveLayout();
}

void MainWindow::goToCause(const Problem& problem) {
    const Pack& pack = mWorkspace.pack();
    if (const auto text = workshop::textPlaceOf(*mWorkspace.working().loaded(), problem);
        text && PageKind(mTabs->currentIndex()) != PageKind::Tables)
        return static_cast<LanguagesPage&>(showPage(PageKind::Languages))
            .reveal({text->key, pack.texts.languages[text->language].locale()});
    if (const std::string& file = problem.location.file;
        file.starts_with(pack.settings.paths.stories + '/') && !file.ends_with('/' + std::string(story::worldFile)))
        return static_cast<StoriesPage&>(showPage(PageKind::Stories)).reveal(problem.location);
    const auto record = recordFor(problem.subject, pack);
    // Other pages show a text, but it cannot be written there.
    const bool isText = problem.location.file.starts_with(pack.settings.paths.i18n + '/');
    const bool isShownElsewhere = record && !isText && hasContent(pageFor(record->table), pack);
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
    // A call that changes nothing makes Qt forget to close the gap that an earlier one left.
    for (int tab = 0; tab < mTabs->count(); ++tab)
        if (const bool isWanted = hasContent(PageKind(tab), pack); isWanted != mTabs->isTabVisible(tab))
            mTabs->setTabVisible(tab, isWanted);
    showPage(PageKind(mTabs->currentIndex()));
    const std::vector<std::string> tags = localesToOffer(pack);
    const auto isListedAt = [this](int row, const std::string& tag) { return mLanguage->itemData(row) == qt(tag); };
    if (!std::ranges::equal(std::views::iota(0, mLanguage->count()), tags, isListedAt)) {
        mLanguage->clear();
        for (const std::string& tag : tags)
            mLanguage->addItem(text::pseudoNamed(tag) ? qt(tag) : languageName(tag), qt(tag));
    }
    mLanguage->setCurrentIndex(mLanguage->findData(qt(mWorkspace.display().locale())));
}

void MainWindow::showStatus() {
    const Problems& problems = mWorkspace.problems();
    const Severity worst =
        problems.empty() ? Severity::Off : std::ranges::max(problems, {}, &Problem::severity).severity;
    const bool isChecking = mWorkspace.isReadingDisk();
    mStatus->setText(isChecking ? tr("Checking…") : problems.empty() ? tr("No problems") : translatedSummary(problems));
    const QColor color = isChecking ? theme().muted : problems.empty() ? theme().good : theme().of(worst);
    if (const QString style = "color: " + color.name(); style != mStatus->styleSheet())
        mStatus->setStyleSheet(style);
    // The panel opens by itself when errors first appear, stays shut if the user then shuts it, and goes with them.
    const bool hadErrors = std::exchange(mHadErrors, worst == Severity::Error);
    if (hadErrors != mHadErrors && (mHadErrors || problems.empty()))
        mStatus->setChecked(mHadErrors);
}

void MainWindow::showModified() {
    const bool isModified = mWorkspace.working().isModified();
    setWindowTitle(tr("%1[*] — Maeul").arg(QDir::toNativeSeparators(fromPath(mWorkspace.files().root()))));
    setWindowModified(isModified);
    mSave->setText(mWorkspace.isReadOnly() ? tr("Read-only") : isModified ? tr("Save") : tr("Saved"));
    mSave->setEnabled(isModified);
}

void MainWindow::say(const QString& news) {
    if (!mToast)
        mToast = new Toast(centralWidget());
    mToast->say(news);
}

} // namespace maeul::editor
