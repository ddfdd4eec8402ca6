#include "save_detail.hpp"

#include "migration_view.hpp"
#include "saved_villager_cards.hpp"
#include "verdicts.hpp"

#include "common/dialogs.hpp"
#include "common/strings.hpp"
#include "common/widgets.hpp"
#include "problems/problems_panel.hpp"

#include <QBoxLayout>
#include <QTabWidget>

namespace maeul::editor {
namespace {

using workshop::Verdict;

constexpr int widestName = 260;

QString factsOf(const ShownSave& shown, const QLocale& locale) {
    if (!shown.save)
        return {};
    const qint64 from = *shown.review.version, to = shown.save->version;
    const QString version = from == to ? QString::number(to) : SaveDetail::tr("%1 → %2").arg(from).arg(to);
    if (!shown.pack->economy)
        return SaveDetail::tr("Version %1").arg(version);
    return SaveDetail::tr("Version %1 · Gold %2 · Seals %3")
        .arg(version, locale.toString(qint64(shown.save->gold)), locale.toString(qint64(shown.save->seals)));
}

std::string whyRefused(const workshop::SaveReview& review) {
    const auto error = std::ranges::find(review.problems, Severity::Error, &Problem::severity);
    return error == review.problems.end() ? std::string() : error->message;
}

QString outcomeOf(const ShownSave& shown) {
    if (!shown.save) {
        const QString why = SaveDetail::tr("It does not open: %1.").arg(qt(whyRefused(shown.review)));
        return shown.review.backup ? SaveDetail::tr("%1 The backup %2 can be restored.")
                                         .arg(why, fromPath(shown.review.backup->filename()))
                                   : why;
    }
    return shown.losesSomething
               ? SaveDetail::tr(
                     "Something is lost that no step declares, so it cannot be written. The problems say what.")
           : shown.isChanged
               ? SaveDetail::tr("Nothing lost: an independent comparison of before and after accounts for every value.")
               : SaveDetail::tr("Nothing lost: it needs no migration.");
}

} // namespace

SaveDetail::SaveDetail(const Workspace& workspace)
    : mWorkspace(workspace),
      mName(makeLabel({}, 1.2, true)),
      mVerdict(makeLabel({}, 1, true)),
      mFacts(makeMutedLabel({})),
      mOutcome(makeParagraph({})),
      mRestore(makeButton(tr("Restore backup"), "restoreBackup",
                          tr("Put the backup in this file's place, and keep this file beside it"))),
      mWrite(makeButton(tr("Write migrated save…"), "writeMigrated",
                        tr("A file that is replaced becomes a backup (Ctrl+Shift+S)"))),
      mSend(makeButton(tr("Send to sandbox"), "sendToSandbox",
                       tr("Play on from this save, without changing its file (Ctrl+Enter)"))),
      mTabs(new QTabWidget),
      mVillagers(new SavedVillagerModel(workspace, this)),
      mMigration(new MigrationView),
      mProblems(new ProblemsPanel(ProblemsPanel::Scope::OneFile)) {
    QLabel* nothing = makeMutedLabel(tr("No save matches. Esc clears the filters."));
    nothing->setObjectName("noMatch");
    nothing->setAlignment(Qt::AlignCenter);
    mTabs->setObjectName("saveTabs");
    mTabs->setDocumentMode(true);
    mTabs->tabBar()->setDrawBase(false);
    mTabs->addTab(new SavedVillagerCards(*mVillagers), {});
    mTabs->addTab(mMigration, tr("Migration"));
    mTabs->addTab(mProblems, {});
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(mTabs, 1);
    addWidget(makeLabel({}));
    addWidget(nothing);
    addWidget(content);

    clickOn(mWrite, Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    clickOn(mSend, Qt::CTRL | Qt::Key_Return);
    connect(mRestore, &QToolButton::clicked, this, &SaveDetail::restore);
    connect(mWrite, &QToolButton::clicked, this, &SaveDetail::writeMigrated);
    connect(mSend, &QToolButton::clicked, this, [this] {
        // The sandbox may ask a question, and the save be read again meanwhile.
        const ShownSavePtr held = mShown;
        Q_EMIT playRequested(*held->save);
    });
    connect(mTabs, &QTabWidget::currentChanged, this, [this](int tab) { mWantedTab = tab; });
}

QWidget* SaveDetail::makeHeader() {
    mName->setObjectName("saveName");
    mName->setMinimumWidth(1);
    mVerdict->setObjectName("verdict");
    mFacts->setObjectName("facts");
    mFacts->setMinimumWidth(1);
    mOutcome->setObjectName("outcome");
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(mName);
    row->addWidget(mVerdict);
    row->addWidget(mFacts, 1);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    row->addLayout(buttons);
    for (QToolButton* button : {mRestore, mWrite, mSend})
        buttons->addWidget(button);
    auto* header = new QFrame;
    header->setObjectName("header");
    auto* column = new QVBoxLayout(header);
    column->setContentsMargins(12, 8, 12, 8);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(mOutcome);
    return header;
}

bool SaveDetail::isBusy() const {
    return mJob.isRunning() || mMigration->isBusy();
}

void SaveDetail::open(const std::filesystem::path& file) {
    if (file.empty()) {
        mJob.abandon();
        return setCurrentWidget(findChild<QWidget*>("noMatch"));
    }
    // Until it is read, these would act on the save that was chosen before.
    for (QToolButton* button : {mRestore, mWrite, mSend})
        button->setEnabled(false);
    mJob.start(
        [file, pack = mWorkspace.packPtr()] {
            return std::make_shared<const ShownSave>(ShownSave{workshop::openSave(file, *pack), pack});
        },
        std::bind_front(&SaveDetail::showSave, this));
}

void SaveDetail::showSave(ShownSavePtr shown) {
    mShown = std::move(shown);
    showHeader();
    showTabs();
    setCurrentWidget(mTabs->parentWidget());
}

void SaveDetail::showHeader() {
    const workshop::SaveReview& review = mShown->review;
    const bool opens = mShown->save.has_value();
    mName->setText(mName->fontMetrics().elidedText(fromPath(review.file.filename()), Qt::ElideMiddle, widestName));
    mName->setToolTip(toolTipOf(fromPath(review.file)));
    mVerdict->setText(captionOf(review.verdict));
    setTone(*mVerdict, review.verdict);
    mFacts->setText(factsOf(*mShown, locale()));
    mOutcome->setText(outcomeOf(*mShown));
    setTone(*mOutcome, opens && !mShown->losesSomething ? Verdict::Fine : Verdict::Refused);
    mRestore->setVisible(review.backup.has_value());
    mRestore->setEnabled(true);
    mWrite->setEnabled(opens && mShown->isChanged && !mShown->losesSomething);
    mSend->setVisible(mShown->pack->economy.has_value());
    mSend->setEnabled(opens && !mShown->pack->isDamaged);
}

void SaveDetail::showTabs() {
    const workshop::SaveReview& review = mShown->review;
    const int wanted = mWantedTab;
    mVillagers->setSave(mShown);
    mMigration->setSave(mShown);
    mProblems->setProblems(review.problems, workshop::PackFiles({}));
    mTabs->setTabText(VillagersTab, tr("Villagers (%1)").arg(locale().toString(qint64(review.villagers))));
    mTabs->setTabText(ProblemsTab, tr("Problems (%1)").arg(locale().toString(qint64(review.problems.size()))));
    mTabs->setTabVisible(VillagersTab, mShown->save.has_value());
    mTabs->setTabVisible(MigrationTab, mShown->save || !mShown->stages.empty());
    mTabs->setTabVisible(ProblemsTab, !review.problems.empty());
    mTabs->setCurrentIndex(!mShown->save ? ProblemsTab : mTabs->isTabVisible(wanted) ? wanted : VillagersTab);
    mWantedTab = wanted;
}

void SaveDetail::writeMigrated() {
    const QString title = tr("Write the migrated save");
    const std::filesystem::path source = mShown->review.file;
    const QString file = askWhereToWrite(this, title, fromPath(source));
    if (file.isEmpty())
        return;
    // It is read again, since the game may have written to it while it was on show.
    workshop::OpenedSave fresh = workshop::openSave(source, mWorkspace.pack(), workshop::WithLedger::No);
    if (workshop::storeMigrated(fresh, toPath(file), mWorkspace.pack()))
        Q_EMIT fileWritten(tr("Wrote %1.").arg(fromPath(toPath(file).filename())));
    else
        tellOfFailure(this, title,
                      fresh.save && !fresh.losesSomething ? fresh.review.problems.back().message
                                                          : whyRefused(fresh.review));
}

void SaveDetail::restore() {
    const workshop::SaveReview& review = mShown->review;
    if (const auto failure = restoreBackup(review.file, *review.backup))
        tellOfFailure(this, mRestore->text(), failure->message);
    else
        Q_EMIT fileWritten(
            tr("Restored %1; the damaged file is kept beside it.").arg(fromPath(review.backup->filename())));
}

} // namespace maeul::editor
