#include "progress_charts.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QStandardItemModel>

namespace maeul::editor {
namespace {

constexpr int usualDays = 60;
/// The one that `maeul simulate` takes by default, so that the two agree.
constexpr Amount seed = 1;

/// "goldEarned" becomes "Gold earned", so whatever the model comes to measure has a caption.
QString captionOf(std::string_view name) {
    QString caption;
    for (const QChar letter : qt(name))
        caption += caption.isEmpty()  ? QString(letter.toUpper())
                   : letter.isUpper() ? QString(' ') + letter.toLower()
                                      : QString(letter);
    return translated(caption.toStdString());
}

} // namespace

ProgressCharts::ProgressCharts(const Workspace& workspace)
    : mWorkspace(workspace),
      mState(makeMutedLabel({})),
      mMeasure(new QComboBox),
      mSpending(new QComboBox),
      mDays(new QSpinBox),
      mMilestones(new QStandardItemModel(this)) {

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(makeBar());
    auto* results = new QHBoxLayout;
    layout->addLayout(results, 1);
    results->addWidget(mProgress, 3);
    results->addWidget(makeMilestones(), 2);

    connect(mMeasure, &QComboBox::currentIndexChanged, this, &ProgressCharts::plotProgress);
    connect(mSpending, &QComboBox::currentIndexChanged, this, &ProgressCharts::simulate);
    connect(mDays, &QSpinBox::valueChanged, this, &ProgressCharts::simulate);
    new WhileShown(this, &workspace, &Workspace::packChanged, [this] { simulate(); });
    connect(&workspace, &Workspace::localeChanged, this, &ProgressCharts::showResults);
    simulate();
}

QLayout* ProgressCharts::makeBar() {
    for (const auto& column : workshop::dayColumns)
        mMeasure->addItem(captionOf(column.first), qt(column.first));
    mMeasure->setCurrentIndex(mMeasure->findData("goldEarned"));
    mSpending->addItems({tr("Cheapest first"), tr("Recruits first"), tr("Levels first")});
    mDays->setRange(1, workshop::maxSimulatedDays);
    mDays->setValue(usualDays);
    mDays->setKeyboardTracking(false);

    auto* bar = new QHBoxLayout;
    bar->addWidget(makeLabel(tr("Simulated players"), 1.2, true));
    bar->addWidget(mState, 1);
    const auto add = [&](QWidget* control, const QString& objectName, const QString& caption) {
        control->setObjectName(objectName);
        control->setAccessibleName(caption);
        bar->addSpacing(6);
        bar->addWidget(makeMutedLabel(caption));
        bar->addWidget(control);
    };
    add(mMeasure, "measure", tr("Measure"));
    add(mSpending, "spending", tr("Spending"));
    add(mDays, "days", tr("Days"));
    return bar;
}

QWidget* ProgressCharts::makeMilestones() {
    QTableView* table = makeTable("milestones", tr("Milestones"));
    table->setModel(mMilestones);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setStyleSheet("QTableView { background: palette(base); border: 1px solid palette(mid); border-radius: 6px; "
                         "padding: 3px 8px; }"
                         "QHeaderView::section { background: palette(base); padding: 5px 3px; font-weight: bold; }");
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

void ProgressCharts::simulate() {
    mJob.abandon();
    if (mWorkspace.pack().economy) {
        std::vector policies(workshop::standardPolicies().begin(), workshop::standardPolicies().end());
        for (workshop::Policy& policy : policies)
            policy.spending = workshop::Spending(mSpending->currentIndex());
        mJob.start([pack = mWorkspace.packPtr(), policies,
                    days = mDays->value()] { return workshop::simulate(pack, policies, days, seed); },
                   [this](std::vector<workshop::Simulation> results) {
                       mSimulations = std::move(results);
                       showResults();
                   });
    } else {
        mSimulations.clear();
    }
    showResults();
}

void ProgressCharts::showResults() {
    mState->setText(isSimulating() ? tr("Simulating…") : tr("A new game, played through the same commands"));
    plotProgress();
    listMilestones();
}

void ProgressCharts::plotProgress() {
    const Display& display = mWorkspace.display();
    const auto measure = workshop::dayColumns[std::size_t(mMeasure->currentIndex())].second;
    Plot plot{tr("Progress"), tr("Day"), mMeasure->currentText(), tr("Simulating…")};
    for (const workshop::Simulation& simulation : mSimulations) {
        const QString every = qt(mFormatter.duration(display, {simulation.policy.everyMinutes * std::int64_t(60'000)}));
        Plot::Series series{tr("%1 (every %2)").arg(captionOf(simulation.policy.name), every)};
        for (int number = 1; const workshop::Simulation::Day& day : simulation.days)
            series.points.push_back({number++, double(day.*measure), qt(mFormatter.number(display, day.*measure))});
        plot.series.push_back(std::move(series));
    }
    mProgress->setPlot(std::move(plot));
}

void ProgressCharts::listMilestones() {
    mMilestones->setHorizontalHeaderItem(0, new QStandardItem(tr("Milestone")));
    for (int column = 1; const workshop::Simulation& simulation : mSimulations) {
        mMilestones->setHorizontalHeaderItem(column, new QStandardItem(captionOf(simulation.policy.name)));
        for (int row = 0; const auto& [name, afterMs] : simulation.milestones) {
            const QString when = !afterMs        ? tr("not reached")
                                 : *afterMs == 0 ? tr("at once")
                                                 : qt(mFormatter.duration(mWorkspace.display(), {*afterMs}));
            mMilestones->setItem(row, 0, new QStandardItem(captionOf(name)));
            mMilestones->setItem(row++, column, new QStandardItem(when));
        }
        ++column;
    }
}

} // namespace maeul::editor
