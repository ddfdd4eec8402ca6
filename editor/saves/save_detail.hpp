#pragma once

#include "shown_save.hpp"

#include "common/latest_job.hpp"
#include "common/workspace.hpp"

#include <QStackedWidget>

class QLabel;
class QTabWidget;
class QToolButton;

namespace maeul::editor {

class MigrationView;
class ProblemsPanel;
class SavedVillagerModel;

/// One save: its verdict, villagers, migration and problems, and what can be done with it.
class SaveDetail : public QStackedWidget {
    Q_OBJECT

public:
    explicit SaveDetail(const Workspace& workspace);

    /// Reads it in the background. An empty path shows that no save is chosen.
    void open(const std::filesystem::path& file);
    bool isBusy() const;

Q_SIGNALS:
    void playRequested(const maeul::Save& save);
    /// With what to tell the user.
    void fileWritten(const QString& news);

private:
    enum Tab { VillagersTab, MigrationTab, ProblemsTab };

    QWidget* makeHeader();
    void showSave(ShownSavePtr shown);
    void showHeader();
    void showTabs();
    void writeMigrated();
    void restore();

    const Workspace& mWorkspace;
    ShownSavePtr mShown;
    /// The tab to return to after a refused save, which has only its problems.
    int mWantedTab = VillagersTab;
    QLabel* mName;
    QLabel* mVerdict;
    QLabel* mFacts;
    QLabel* mOutcome;
    QToolButton* mRestore;
    QToolButton* mWrite;
    QToolButton* mSend;
    QTabWidget* mTabs;
    SavedVillagerModel* mVillagers;
    MigrationView* mMigration;
    ProblemsPanel* mProblems;
    LatestJob mJob;
};

} // namespace maeul::editor
