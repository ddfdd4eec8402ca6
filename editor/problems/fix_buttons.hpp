#pragma once

#include "common/workspace.hpp"

#include <QWidget>

namespace maeul::editor {

class ProblemsPanel;

/// A button for each obvious way to mend the panel's current problem.
class FixButtons : public QWidget {
public:
    FixButtons(Workspace& workspace, const ProblemsPanel& panel);

private:
    void refill();

    Workspace& mWorkspace;
    const ProblemsPanel& mPanel;
    QTimer mDelay;
};

} // namespace maeul::editor
