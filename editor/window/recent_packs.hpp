#pragma once

#include <QFileInfo>
#include <QSettings>

namespace maeul::editor {

/// The latest first, without those that are gone.
inline QStringList recentPacks() {
    QStringList folders = QSettings().value("recentPacks").toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

inline void noteRecentPack(const QString& folder) {
    constexpr int mostKept = 10;
    QStringList folders = QStringList{folder} + recentPacks();
    folders.removeDuplicates();
    QSettings().setValue("recentPacks", folders.mid(0, mostKept));
}

} // namespace maeul::editor
