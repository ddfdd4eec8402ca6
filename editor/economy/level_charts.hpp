#pragma once

#include "chart.hpp"

#include "common/record_box.hpp"

#include <maeul/text/formatter.hpp>

namespace maeul::editor {

/// What each level costs, and what it earns for each candidate of a role.
class LevelCharts : public QWidget {
    Q_OBJECT

public:
    explicit LevelCharts(const Workspace& workspace);

private:
    void refresh();
    void plotCost();
    void plotProspects();

    const Workspace& mWorkspace;
    text::Formatter mFormatter;
    RecordBox* mRole = new RecordBox("role", tr("Role"));
    Chart* mCost = new Chart("levelCost");
    Chart* mYield = new Chart("yield");
    Chart* mPayback = new Chart("payback");
};

} // namespace maeul::editor
