#pragma once

#include "common/workspace.hpp"

#include <QLockFile>

namespace maeul::editor {

/// Keeps a copy of the unsaved work in the user's data folder, so that it outlives a crash. Each window has a file of
/// its own, which it holds by a lock; so a file that can be locked was left by a window that is gone.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace);

    /// Asks about work that was left behind on this pack, if there is any. The pack must have no changes yet.
    void offer(QWidget* parent);
    /// Deletes this window's copy, as when the user discards the work.
    void forget();

private:
    bool claim(const QString& file);
    void write();

    Workspace& mWorkspace;
    QTimer mDelay;
    /// Both are empty while nothing is kept.
    QString mFile;
    std::unique_ptr<QLockFile> mLock;
};

} // namespace maeul::editor
