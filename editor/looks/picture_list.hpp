#pragma once

#include <QListView>

namespace maeul::editor {

inline constexpr int subtitleRole = Qt::UserRole;

/// Makes each row a picture beside a title and a muted subtitle.
void showAsPictureList(QListView& view, const QString& objectName, const QString& accessibleName, int pictureSize);

} // namespace maeul::editor
