#include "economy_page.hpp"

#include "level_charts.hpp"
#include "progress_charts.hpp"

#include <QBoxLayout>

namespace maeul::editor {

EconomyPage::EconomyPage(const Workspace& workspace) : mProgress(new ProgressCharts(workspace)) {
    auto* levels = new LevelCharts(workspace);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(12);
    layout->addWidget(levels, 1);
    layout->addWidget(mProgress, 1);
    setFocusProxy(levels);
}

bool EconomyPage::isBusy() const {
    return mProgress->isSimulating();
}

} // namespace maeul::editor
