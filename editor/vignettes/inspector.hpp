#pragma once

#include "scrubber.hpp"
#include "stage_view.hpp"

#include "common/record_box.hpp"
#include "common/widgets.hpp"

#include <QCheckBox>

namespace maeul::editor {

/// One role's vignette under the glass: who and where, time, zoom, guides and export.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(const Workspace& workspace);

    /// Keeps the chosen candidate and place if the role has them.
    void showRole(Id<Role> role);
    /// One of the role.
    void choose(const Candidate& candidate) { mWho->choose(candidate.id); }

    /// A `.gif` is the loop, and anything else the frame on show, both at the chosen zoom.
    Result<void> exportTo(const QString& file) const;

private:
    QLayout* makeTransport();
    QLayout* makeOptions();
    void loadStage();
    void showTime(int ms);
    void holdAt(int ms);
    void step(int frames);
    void askToExport(const QString& suffix);

    const Workspace& mWorkspace;
    Id<Role> mRole;
    QLabel* mTitle = makeLabel({}, 1.35, true);
    RecordBox* mWho = new RecordBox("who", tr("Candidate"));
    RecordBox* mWhere = new RecordBox("where", tr("Place"));
    QCheckBox* mBoss = new QCheckBox(tr("Boss"));
    StageView* mStage = new StageView(2);
    QWidget* mControls = new QWidget;
    Scrubber* mScrubber = new Scrubber;
    QToolButton* mPause = makeButton(tr("Pause"), "pause", tr("Pause or play (Ctrl+P)"));
    QLabel* mClock = makeMutedLabel({});
};

} // namespace maeul::editor
