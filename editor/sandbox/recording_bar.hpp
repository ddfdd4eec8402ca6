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
    /// A replay with errors leaves the recording as it is.
    void open(const QString& file);
    /// True if there is nothing to lose, or the user has saved it or let it go.
    bool mayDiscard();

Q_SIGNALS:
    void problemsFound(const maeul::Problems& problems);

private:
    void askToOpen();
    bool askToSaveReplay();
    /// Gives the file that was written, or nothing.
    QString askToWrite(const QString& title, const QString& suggested, const std::function<std::string()>& bytes);
    void showSteps();

    Sandbox& mSandbox;
    QToolButton* mUndo;
    QLabel* mSteps;
    QString mFile;
};

} // namespace maeul::editor
