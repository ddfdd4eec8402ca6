#include "level_charts.hpp"

#include "common/while_shown.hpp"
#include "common/widgets.hpp"

#include <maeul/workshop/prospects.hpp>

#include <QBoxLayout>

namespace maeul::editor {

LevelCharts::LevelCharts(const Workspace& workspace) : mWorkspace(workspace) {
    mRole->setMinimumContentsLength(15);
    auto* bar = new QHBoxLayout;
    bar->addWidget(makeLabel(tr("Levels"), 1.2, true));
    bar->addWidget(makeMutedLabel(tr("Each candidate at their most profitable work, without bonuses")), 1);
    bar->addWidget(makeMutedLabel(tr("Role")));
    bar->addWidget(mRole);
    auto* charts = new QHBoxLayout;
    for (Chart* chart : {mCost, mYield, mPayback})
        charts->addWidget(chart, chart == mCost ? 2 : 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(bar);
    layout->addLayout(charts, 1);
    setFocusProxy(mRole);

    connect(mRole, &QComboBox::currentIndexChanged, this, &LevelCharts::plotProspects);
    new WhileShown(this, workspace, [this] { refresh(); });
}

void LevelCharts::refresh() {
    mRole->fill(mWorkspace, {}, mWorkspace.pack().roles);
    plotCost();
    plotProspects();
}

void LevelCharts::plotCost() {
    const Economy economy = mWorkspace.pack().economy.value_or(Economy());
    Plot plot{tr("Level cost"),
              tr("Level"),
              tr("Gold"),
              tr("There is only one level."),
              {{tr("This level")}, {tr("From level 1")}}};
    const auto pointAt = [&](int level, Amount gold) {
        return Plot::Point{level, double(gold), qt(mFormatter.number(mWorkspace.display(), gold))};
    };
    for (int level = 2; level <= economy.maxLevel; ++level) {
        plot.series[0].points.push_back(pointAt(level, economy.levelCost.at(level - 2)));
        plot.series[1].points.push_back(pointAt(level, economy.levelCost.sum(0, level - 1)));
    }
    mCost->setPlot(std::move(plot));
}

void LevelCharts::plotProspects() {
    constexpr double hourMs = 3'600'000;
    const Pack& pack = mWorkspace.pack();
    const Display& display = mWorkspace.display();
    const Id<Role> role = pack.roles.find(mRole->chosenId());
    const QString whyEmpty = tr("Nobody of this role makes anything to sell.");
    std::vector<const Candidate*> cast;
    for (const Candidate& candidate : pack.candidates)
        if (candidate.role == role)
            cast.push_back(&candidate);
    const std::size_t shown = std::min(cast.size(), Chart::mostSeries);
    const auto titled = [&](const QString& title) {
        return shown == cast.size() ? title : tr("%1 (%2 of %3)").arg(title).arg(shown).arg(cast.size());
    };
    Plot yield{titled(tr("Yield")), tr("Level"), tr("Gold an hour"), whyEmpty};
    Plot payback{titled(tr("Payback of the price and levels")), tr("Level"), tr("Hours"), whyEmpty};
    for (std::size_t i = 0; i < shown; ++i) {
        const Candidate& candidate = *cast[i * cast.size() / shown];
        auto& yields = yield.series.emplace_back(Plot::Series{qt(display.name(candidate))}).points;
        auto& paybacks = payback.series.emplace_back(Plot::Series{qt(display.name(candidate))}).points;
        for (const workshop::Prospect& prospect : workshop::prospectsOf(pack, pack.candidates.idOf(candidate))) {
            const int level = int(prospect.level);
            yields.push_back(
                {level, double(prospect.goldPerHour), qt(mFormatter.number(display, prospect.goldPerHour))});
            if (const auto ms = prospect.paybackMs)
                paybacks.push_back({level, double(*ms) / hourMs, qt(mFormatter.duration(display, {*ms}))});
        }
    }
    mYield->setPlot(std::move(yield));
    mPayback->setPlot(std::move(payback));
}

} // namespace maeul::editor
