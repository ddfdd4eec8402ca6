#include "sandbox_page.hpp"

#include "clock_bar.hpp"
#include "journal.hpp"
#include "recording_bar.hpp"
#include "village_panel.hpp"
#include "villager_cards.hpp"
#include "villager_detail.hpp"

#include "common/while_shown.hpp"

#include <QBoxLayout>

namespace maeul::editor {

SandboxPage::SandboxPage(Workspace& workspace)
    : mSandbox(new Sandbox(workspace)), mRecordingBar(new RecordingBar(*mSandbox)) {
    mSandbox->setParent(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolbar());
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns, 1);
    auto* village = new VillagePanel(*mSandbox);
    columns->addWidget(village);
    columns->addLayout(makeVillage(), 1);
    QScrollArea* detail = makeDetailPane(483);
    detail->setFocusPolicy(Qt::NoFocus);
    detail->setWidget(new VillagerDetail(*mSandbox));
    columns->addWidget(detail);
    setFocusProxy(village);

    new WhileShown(this, &workspace, &Workspace::packChanged, [this] {
        mSandbox->followPack();
        setEnabled(mSandbox->hasGame());
    });
    setEnabled(mSandbox->hasGame());
    mRecordingBar->startGame();
}

QWidget* SandboxPage::makeToolbar() {
    auto* toolbar = new QFrame;
    toolbar->setObjectName("header");
    toolbar->setStyleSheet("QToolButton { padding: 4px 2px; }");
    auto* row = new QHBoxLayout(toolbar);
    row->setContentsMargins(10, 7, 12, 7);
    row->addWidget(mRecordingBar, 1);
    row->addWidget(makeClockBar(*mSandbox));
    return toolbar;
}

QLayout* SandboxPage::makeVillage() {
    QLabel* count = makeMutedLabel({});
    QToolButton* collect =
        makeCommandButton(*mSandbox, tr("Collect all"), "collectAll", [] { return Command{Verb::Collect}; });
    collect->setToolTip(tr("Collect from everyone (Ctrl+Shift+K)"));
    clickOn(collect, Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    auto* journal = new Journal(*mSandbox);
    connect(mRecordingBar, &RecordingBar::problemsFound, journal, &Journal::showProblems);
    connect(mSandbox, &Sandbox::changed, count,
            [this, count] { count->setText(QString::number(mSandbox->game().save().villagers.size())); });

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(4, 0, 4, 0);
    heading->setSpacing(8);
    heading->addWidget(makeLabel(tr("Villagers"), 1.2, true));
    heading->addWidget(count, 1);
    heading->addWidget(collect);
    auto* column = new QVBoxLayout;
    column->setContentsMargins(8, 8, 6, 8);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(new VillagerCards(*mSandbox), 1);
    column->addWidget(journal);
    return column;
}

void SandboxPage::openReplay(const QString& file) {
    mRecordingBar->open(file);
}

bool SandboxPage::startFrom(const Save& save) {
    return mRecordingBar->startFrom(save);
}

bool SandboxPage::mayClose() {
    return mRecordingBar->mayDiscard();
}

void SandboxPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const SandboxPage&>(replaced);
    mRecordingBar->takeOver(*old.mRecordingBar);
    mSandbox->takeOver(*old.mSandbox);
    setEnabled(mSandbox->hasGame());
}

} // namespace maeul::editor
