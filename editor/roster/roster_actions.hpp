#pragma once

#include "common/workspace.hpp"

#include <QFrame>

namespace maeul::editor {

/// The buttons that change the roster. Its `actions()` are those for the chosen candidate, for a context menu.
class RosterActions : public QFrame {
    Q_OBJECT

public:
    explicit RosterActions(Workspace& workspace);
    /// An id that the pack lacks stands for nobody.
    void setCandidate(const std::string& id);

Q_SIGNALS:
    void candidateAdded(const std::string& id);

private:
    void addRole();
    void announce(const std::optional<std::string>& added);

    Workspace& mWorkspace;
    std::string mCandidate;
    QAction* mEditLook;
};

} // namespace maeul::editor
