#pragma once

#include "recovery.hpp"

namespace maeul::editor {

/// What the File menu does to the pack as a whole, with every question that has to be asked on the way.
class PackActions : public QObject {
    Q_OBJECT

public:
    PackActions(Workspace& workspace, QWidget* window);

    /// Stops at the review only if a sample save would lose something. False if changes remain unsaved.
    bool save();
    void review();
    /// One step, which can be undone.
    void revert();
    /// False if the user leaves them for later.
    bool settleCollisions();

    void askToOpen();
    void open(const QString& folder);
    void askForNewPack();
    void askToAdopt();
    /// Proposes a `maeul.json` for a game's own repository, and opens it if the user agrees.
    void adopt(const QString& folder);
    /// For a pack that the user has just opened: lists it as recent, and offers what a crash left behind.
    void welcome();
    /// Asks about unsaved changes. They stay recoverable until `leave`.
    bool mayLeave();
    void leave() { mRecovery.forget(); }

Q_SIGNALS:
    void done(const QString& news);

private:
    bool write(const QString& effects);
    void switchTo(const QString& folder);

    Workspace& mWorkspace;
    QWidget* mWindow;
    Recovery mRecovery;
};

} // namespace maeul::editor
