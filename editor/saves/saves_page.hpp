#pragma once

#include "save_batch.hpp"

#include "common/page.hpp"
#include "common/workspace.hpp"

class QLabel;
class QProgressBar;
class QSplitter;
class QToolButton;

namespace maeul::editor {

class SaveDetail;
class SaveList;

/// Tells whether players' saves survive the pack, and why. They are checked again whenever the pack changes.
class SavesPage : public Page {
    Q_OBJECT

public:
    explicit SavesPage(const Workspace& workspace);

    /// Files and folders, which take the place of those from before.
    void open(const QStringList& paths);

    /// No record leads here.
    void reveal(workshop::RecordRef) override {}
    bool isBusy() const override;
    void takeOver(Page& replaced) override;

Q_SIGNALS:
    void playRequested(const maeul::Save& save);

private:
    QWidget* makeToolbar();
    QWidget* makeWelcome();
    void check(const QString& news = {});
    void showProgress();
    void showSaves(CheckedSaves saves, const QString& news);

    const Workspace& mWorkspace;
    QStringList mPaths;
    QLabel* mSummary;
    QProgressBar* mProgress;
    QToolButton* mStop;
    QWidget* mWelcome;
    QSplitter* mContent;
    SaveList* mList;
    SaveDetail* mDetail;
    QTimer mProgressTimer;
    SaveBatch mBatch;
};

} // namespace maeul::editor
