#pragma once

#include "switch_tables.hpp"
#include "text_cell.hpp"

#include "common/latest_job.hpp"
#include "common/widgets.hpp"
#include "common/workspace.hpp"

#include <QComboBox>

namespace maeul::editor {

class TextTable;

/// Takes a save through every language in the background, and gives the verdict.
class SwitchView : public QWidget {
    Q_OBJECT

public:
    SwitchView(Workspace& workspace, GoToText goTo);

    void open(const QString& path);
    void takeOver(const SwitchView& other);
    bool isBusy() const { return mJob.isRunning(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void listSaves();
    void run();
    void showOutcome(std::optional<workshop::SwitchTest> test, Problems problems);
    void showVerdict(const workshop::SwitchTest& test);
    void goToProblem(const QModelIndex& index);

    Workspace& mWorkspace;
    GoToText mGoTo;
    QStringList mOpened;
    Problems mProblems;
    QComboBox* mSaves = new QComboBox;
    QLabel* mNotice = makeMutedLabel({});
    QWidget* mVerdict = new QWidget;
    SwitchTables* mTables = new SwitchTables;
    QTableView* mProblemList = makeTable("switchProblems", tr("Problems"));
    TextTable* mProblemRows = nullptr;
    LatestJob mJob;
};

} // namespace maeul::editor
