#include "migration_view.hpp"

#include "ledger_view.hpp"
#include "side_by_side_view.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>

namespace maeul::editor {
namespace {

struct StageContent {
    Ledger ledger;
    std::shared_ptr<const SideBySide> texts;
};

bool isOf(const LedgerEntry& entry, const Stage& stage) {
    return entry.stage && entry.stage->kind == stage.kind && entry.stage->number == stage.number;
}

StageContent contentOf(const ShownSave& shown, std::size_t stage) {
    const bool isWhole = stage == 0;
    Ledger ledger;
    std::ranges::copy_if(shown.ledger, std::back_inserter(ledger),
                         [&](const LedgerEntry& entry) { return isWhole || isOf(entry, shown.stages[stage - 1]); });
    if (isWhole)
        std::ranges::move(keptFields(shown.after->root(), shown.ledger), std::back_inserter(ledger));
    return {std::move(ledger),
            std::make_shared<const SideBySide>(
                workshop::textAfterStages(shown, *shown.pack, isWhole ? 0 : stage - 1),
                workshop::textAfterStages(shown, *shown.pack, isWhole ? shown.stages.size() : stage))};
}

} // namespace

MigrationView::MigrationView()
    : mStageView(makeTable("stages", tr("Stages"))),
      mStageTable(new TextTable({tr("Stage"), tr("Changes")}, std::bind_front(&MigrationView::stageCell, this), this)),
      mBack(makeButton(tr("Back"), "previousStage", tr("The stage before (Ctrl+Left)"))),
      mForward(makeButton(tr("Next"), "nextStage", tr("The next stage (Ctrl+Right)"))),
      mReason(makeParagraph({})),
      mLedger(new LedgerView),
      mTexts(new SideBySideView) {
    auto* top = new QSplitter;
    top->addWidget(makeStages());
    top->addWidget(mLedger);
    top->setStretchFactor(1, 1);
    top->setSizes({220, 660});
    mReason->setObjectName("reason");
    mReason->setContentsMargins(10, 7, 10, 2);
    auto* bottom = new QWidget;
    auto* column = new QVBoxLayout(bottom);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(mReason);
    column->addWidget(mTexts, 1);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(top);
    halves->addWidget(bottom);
    halves->setSizes({420, 580});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(halves);
    setFocusProxy(mStageView);

    clickOn(mBack, Qt::CTRL | Qt::Key_Left);
    clickOn(mForward, Qt::CTRL | Qt::Key_Right);
    connect(mBack, &QToolButton::clicked, this, [this] { chooseStage(chosenStage() - 1); });
    connect(mForward, &QToolButton::clicked, this, [this] { chooseStage(chosenStage() + 1); });
    connect(mStageView->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MigrationView::showStage);
    connect(mLedger, &LedgerView::entryChosen, this, &MigrationView::goTo);
}

QWidget* MigrationView::makeStages() {
    mStageTable->showIn(*mStageView, {0, 9});
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 4, 6, 0);
    heading->setSpacing(4);
    heading->addWidget(makeLabel(tr("Stages"), 1, true), 1);
    for (QToolButton* button : {mBack, mForward}) {
        button->setStyleSheet("QToolButton { padding: 2px 4px; }");
        heading->addWidget(button);
    }
    auto* stages = new QWidget;
    auto* column = new QVBoxLayout(stages);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(mStageView, 1);
    return stages;
}

TextTable::Cell MigrationView::stageCell(std::size_t row, int column) const {
    if (column == 1)
        return {locale().toString(mChanges[row]), theme().muted};
    return {row == 0 ? tr("All stages") : translatedPhrase(mShown->stages[row - 1].title())};
}

void MigrationView::setSave(ShownSavePtr shown) {
    const bool isSameFile = mShown && mShown->review.file == shown->review.file;
    const int stage = isSameFile && chosenStage() <= std::ssize(shown->stages) ? chosenStage() : 0;
    mLedger->setLedger({});
    mShown = std::move(shown);
    mChanges = {std::ssize(mShown->ledger)};
    for (const Stage& each : mShown->stages)
        mChanges.push_back(
            std::ranges::count_if(mShown->ledger, [&](const LedgerEntry& entry) { return isOf(entry, each); }));
    mStageTable->reset(mChanges.size());
    chooseStage(stage);
}

int MigrationView::chosenStage() const {
    return std::max(0, mStageView->currentIndex().row());
}

void MigrationView::chooseStage(int stage) {
    mStageView->setCurrentIndex(mStageTable->index(stage, 0));
}

void MigrationView::showEvent(QShowEvent*) {
    if (mIsStale)
        showStage();
}

void MigrationView::showStage() {
    const std::size_t stage = chosenStage();
    mBack->setEnabled(stage > 0);
    mForward->setEnabled(stage < mShown->stages.size());
    mLedger->setLedger({});
    mTexts->setTexts(nullptr);
    mJob.abandon();
    mIsStale = !isVisible();
    if (mIsStale || !mShown->review.version)
        return;
    const QString reason =
        stage > 0           ? tr("%1: %2").arg(stageCell(stage, 0).text, translated(mShown->stages[stage - 1].reason()))
        : mShown->isChanged ? tr("The save as it was, and after every stage.")
                            : tr("The save is up to date, so every field is kept.");
    mReason->setText(tr("Comparing…"));
    mJob.start([shown = mShown, stage] { return contentOf(*shown, stage); },
               [this, reason](StageContent content) {
                   mReason->setText(reason);
                   mLedger->setLedger(std::move(content.ledger));
                   mTexts->setTexts(std::move(content.texts));
               });
}

void MigrationView::goTo(const LedgerEntry& entry) {
    if (entry.fate == Fate::Dropped)
        mTexts->goTo(SideBySide::Before, entry.pointer);
    else // A later stage may have moved the field again.
        mTexts->goTo(SideBySide::After, chosenStage() == 0 ? entry.place.pointer() : entry.pointer);
}

} // namespace maeul::editor
