#pragma once

#include "common/page.hpp"
#include "common/workspace.hpp"

namespace maeul::editor {

class ProgressCharts;

class EconomyPage : public Page {
    Q_OBJECT

public:
    explicit EconomyPage(const Workspace& workspace);

    /// No record leads here.
    void reveal(workshop::RecordRef) override {}
    bool isBusy() const override;

private:
    ProgressCharts* mProgress;
};

} // namespace maeul::editor
