#pragma once

#include "common/text_table.hpp"
#include "shown_save.hpp"

#include "common/latest_job.hpp"

#include <QWidget>

class QLabel;
class QToolButton;

namespace maeul::editor {

class LedgerView;
class SideBySideView;

/// Steps through a save's migration, with the ledger and the text before and after each stage.
class MigrationView : public QWidget {
    Q_OBJECT

public:
    MigrationView();

    void setSave(ShownSavePtr shown);
    bool isBusy() const { return mJob.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeStages();
    TextTable::Cell stageCell(std::size_t row, int column) const;
    /// From 1; 0 is the whole migration.
    int chosenStage() const;
    void chooseStage(int stage);
    void showStage();
    void goTo(const LedgerEntry& entry);

    ShownSavePtr mShown;
    /// How many fields the whole migration changed, and then each stage.
    std::vector<qint64> mChanges;
    /// A large save's texts take a while, so they wait until they are looked at.
    bool mIsStale = false;
    QTableView* mStageView;
    TextTable* mStageTable;
    QToolButton* mBack;
    QToolButton* mForward;
    QLabel* mReason;
    LedgerView* mLedger;
    SideBySideView* mTexts;
    LatestJob mJob;
};

} // namespace maeul::editor
