#pragma once

#include "proof_canvas.hpp"

#include "common/latest_job.hpp"
#include "common/record_box.hpp"
#include "common/widgets.hpp"

#include <QCheckBox>

#include <atomic>
#include <set>

namespace maeul::editor {

/// The proof sheet with its filters. A second sheet, on another thread, looks for the flaws.
class ProofView : public QWidget {
    Q_OBJECT

public:
    ProofView(Workspace& workspace, GoToText goTo);
    ~ProofView() override { *mStop = true; }

    bool isBusy() const { return mSearch.isRunning() || mExport.isRunning(); }

private:
    /// Candidates' ids, each with a language of the sheet.
    using Flagged = std::set<std::pair<std::string, std::size_t>>;

    std::vector<std::string> locales() const;
    void refresh();
    void findFlaws();
    void showRows();
    void exportPage();

    Workspace& mWorkspace;
    ProofCanvas* mCanvas;
    RecordBox* mRole = new RecordBox("role", tr("Role"));
    QCheckBox* mIsOnlyFlagged = new QCheckBox(tr("Only what is flagged"));
    QCheckBox* mHasPseudo = new QCheckBox(tr("Pseudo-locales"));
    QLabel* mSummary = makeMutedLabel({});
    QAction* mExportAction = nullptr;
    /// Why there is no sheet.
    QString mFailure;
    Flagged mFlagged;
    /// Apple's library has no std::stop_source.
    std::shared_ptr<std::atomic_bool> mStop = std::make_shared<std::atomic_bool>();
    LatestJob mSearch;
    LatestJob mExport;
};

} // namespace maeul::editor
