#pragma once

#include "chart.hpp"

#include "common/latest_job.hpp"
#include "common/workspace.hpp"

#include <maeul/text/formatter.hpp>
#include <maeul/workshop/simulation.hpp>

class QComboBox;
class QLabel;
class QSpinBox;
class QStandardItemModel;

namespace maeul::editor {

/// Simulated players side by side: their progress over the days, and when they reach each milestone.
class ProgressCharts : public QWidget {
    Q_OBJECT

public:
    explicit ProgressCharts(const Workspace& workspace);

    bool isSimulating() const { return mJob.isRunning(); }

private:
    QLayout* makeBar();
    QWidget* makeMilestones();
    void simulate();
    void showResults();
    void plotProgress();
    void listMilestones();

    const Workspace& mWorkspace;
    text::Formatter mFormatter;
    QLabel* mState;
    QComboBox* mMeasure;
    QComboBox* mSpending;
    QSpinBox* mDays;
    Chart* mProgress = new Chart("progress");
    QStandardItemModel* mMilestones;

    std::vector<workshop::Simulation> mSimulations;
    LatestJob mJob;
};

} // namespace maeul::editor
