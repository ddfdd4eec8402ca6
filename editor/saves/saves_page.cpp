#include "saves_page.hpp"

#include "save_detail.hpp"
#include "save_list.hpp"

#include "common/dialogs.hpp"
#include "common/strings.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProgressBar>
#include <QShortcut>
#include <QSplitter>

namespace maeul::editor {
namespace {

constexpr int progressIntervalMs = 80;

QString verdictsOf(std::span<const workshop::SaveReview> reviews) {
    // In the order of the verdicts.
    const QStringList forms{SavesPage::tr("%1 fine"), SavesPage::tr("%1 with warnings"), SavesPage::tr("%1 damaged"),
                            SavesPage::tr("%1 refused")};
    QStringList counts;
    for (int verdict = 0; verdict < forms.size(); ++verdict)
        if (const std::size_t count = workshop::countOf(reviews, workshop::Verdict(verdict)))
            counts << forms[verdict].arg(count);
    return SavesPage::tr("%n save(s): %1.", nullptr, int(reviews.size())).arg(counts.join(", "));
}

QString summaryOf(const CheckedSaves& saves) {
    QStringList sentences;
    if (saves.unchecked > 0)
        sentences << SavesPage::tr("Stopped with %1 unchecked; F5 checks again.").arg(saves.unchecked);
    sentences << (saves.reviews.empty() ? SavesPage::tr("There is no .json, .sav or .save file there.")
                                        : verdictsOf(saves.reviews));
    if (saves.passedOver > 0)
        sentences << SavesPage::tr("Other files passed over: %1.").arg(saves.passedOver);
    for (const Problem& problem : saves.ofFolders)
        sentences << SavesPage::tr("%1: %2.").arg(qt(problem.location.file), qt(problem.message));
    return sentences.join(' ');
}

} // namespace

SavesPage::SavesPage(const Workspace& workspace)
    : mWorkspace(workspace),
      mSummary(makeMutedLabel({})),
      mProgress(new QProgressBar),
      mStop(makeButton(tr("Stop"), "stopChecking", tr("Stop, and list the saves that are checked (Esc)"))),
      mWelcome(makeWelcome()),
      mContent(new QSplitter),
      mList(new SaveList),
      mDetail(new SaveDetail(workspace)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolbar());
    layout->addWidget(mWelcome, 1);
    layout->addWidget(mContent, 1);
    mContent->addWidget(mList);
    mContent->addWidget(mDetail);
    mContent->setStretchFactor(1, 1);
    mContent->setSizes({380, 899});
    mContent->hide();
    setFocusProxy(findChild<QWidget*>("openSaves"));
    showProgress();

    mProgressTimer.setInterval(progressIntervalMs);
    mProgressTimer.callOnTimeout(this, &SavesPage::showProgress);
    new QShortcut(Qt::Key_Escape, this, this, [this] { mBatch.isChecking() ? mBatch.stop() : mList->clearFilters(); });
    connect(mStop, &QToolButton::clicked, this, [this] { mBatch.stop(); });
    connect(mList, &SaveList::chosen, mDetail, &SaveDetail::open);
    connect(mDetail, &SaveDetail::playRequested, this, &SavesPage::playRequested);
    connect(mDetail, &SaveDetail::fileWritten, this, &SavesPage::check);
    new WhileShown(this, &workspace, &Workspace::packChanged, [this] { check(); });
}

QWidget* SavesPage::makeToolbar() {
    auto* toolbar = new QFrame;
    toolbar->setObjectName("header");
    auto* row = new QHBoxLayout(toolbar);
    row->setContentsMargins(10, 7, 12, 7);
    row->setSpacing(4);
    const auto add = [&](const char* name, const QString& text, const QString& title, const QKeySequence& keys,
                         auto ask) {
        QToolButton* button = makeButton(text, name, tr("%1 (%2)").arg(title, keys.toString(QKeySequence::NativeText)));
        clickOn(button, keys);
        connect(button, &QToolButton::clicked, this, [this, title, ask] { open(ask(title, mPaths.value(0))); });
        row->addWidget(button);
    };
    const Qt::Modifiers both = Qt::CTRL | Qt::SHIFT;
    add("openSaves", tr("Open…"), tr("Open saves"), both | Qt::Key_O,
        [this](const QString& title, const QString& last) {
            return QFileDialog::getOpenFileNames(this, title, last, saveFileFilter());
        });
    add("openFolder", tr("Open folder…"), tr("Open a folder of saves"), both | Qt::Key_F,
        [this](const QString& title, const QString& last) {
            const QString folder = QFileDialog::getExistingDirectory(this, title, last);
            return folder.isEmpty() ? QStringList() : QStringList{folder};
        });
    mSummary->setObjectName("summary");
    mSummary->setMinimumWidth(1);
    mProgress->setAccessibleName(tr("Saves checked"));
    mProgress->setTextVisible(false);
    mProgress->setFixedWidth(240);
    row->addSpacing(8);
    row->addWidget(mSummary, 1);
    row->addWidget(mProgress);
    row->addSpacing(4);
    row->addWidget(mStop);
    return toolbar;
}

QWidget* SavesPage::makeWelcome() {
    auto* welcome = new QWidget;
    welcome->setObjectName("welcome");
    auto* column = new QVBoxLayout(welcome);
    column->setSpacing(10);
    column->addStretch(2);
    for (QLabel* label : {makeLabel(tr("Will players' saves survive this pack?"), 1.5, true),
                          makeLabel(tr("Drop saves or folders anywhere on this window, or open them above.")),
                          makeMutedLabel(tr("Each .json, .sav and .save file is migrated in memory and checked.\nNo "
                                            "file changes unless you write it."))}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch(3);
    return welcome;
}

bool SavesPage::isBusy() const {
    return mBatch.isChecking() || mDetail->isBusy();
}

void SavesPage::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    mPaths.clear();
    for (const QString& path : paths)
        mPaths << QFileInfo(path).absoluteFilePath();
    mList->clearFilters();
    check();
}

void SavesPage::check(const QString& news) {
    if (mPaths.isEmpty())
        return;
    mBatch.check(mPaths, mWorkspace.packPtr(), [this, news](CheckedSaves saves) { showSaves(std::move(saves), news); });
    mProgressTimer.start();
    showProgress();
}

void SavesPage::showProgress() {
    mProgress->setVisible(mBatch.isChecking());
    mStop->setVisible(mBatch.isChecking());
    if (!mBatch.isChecking())
        return mProgressTimer.stop();
    const int done = mBatch.progress().done, total = mBatch.progress().total;
    mProgress->setRange(0, total);
    mProgress->setValue(done);
    mSummary->setText(total == 0 ? tr("Looking for saves…") : tr("Checked %L1 of %L2…").arg(done).arg(total));
}

void SavesPage::showSaves(CheckedSaves saves, const QString& news) {
    const bool isEmpty = saves.reviews.empty();
    // Not `hasFocus`, since after a drop the active window is the file manager.
    const bool hadFocus = window()->focusWidget() == focusProxy();
    showProgress();
    mSummary->setText((news + ' ' + summaryOf(saves)).trimmed());
    mSummary->setToolTip(toolTipOf(mSummary->text()));
    mWelcome->setVisible(isEmpty);
    mContent->setVisible(!isEmpty);
    mList->setSaves(std::move(saves));
    setFocusProxy(isEmpty ? findChild<QWidget*>("openSaves") : mList);
    if (hadFocus)
        setFocus();
}

void SavesPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const SavesPage&>(replaced);
    mList->takeOver(*old.mList);
    mPaths = old.mPaths;
    check();
}

} // namespace maeul::editor
