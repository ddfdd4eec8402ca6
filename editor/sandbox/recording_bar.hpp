#pragma once

#include "sandbox.hpp"

#include <QWidget>

class QLabel;
class QToolButton;

namespace maeul::editor {

/// Starts, opens, saves and undoes the recording, and asks before any of it is lost.
class RecordingBar : public QWidget {
    Q_OBJECT

public:
    explicit RecordingBar(Sandbox& sandbox);

    void startGame(std::optional<Save> save = {});
    /// Paused, at the time when it was last played. False if the user keeps their unsaved steps instead.
    bool startFrom(const Save& save);
    /// A replay or a bare save. One that is refused leaves the recording as it is.
    void open(const QString& file);
    /// True if there is nothing to lose, or the user has saved it or let it go.
    bool mayDiscard();
    void takeOver(const RecordingBar& other) { mFile = other.mFile; }

Q_SIGNALS:
    void problemsFound(const maeul::Problems& problems);

private:
    void askToOpen();
    bool askToSaveReplay();
    void askToWriteSave();
    void openSave(const QString& file);
    void showSteps();

    Sandbox& mSandbox;
    QToolButton* mUndo;
    QLabel* mSteps;
    QString mFile;
};

} // namespace maeul::editor
