#pragma once

#include <QString>

#include <string_view>

class QWidget;

namespace maeul::editor {

QString saveFileFilter();
/// Empty if the user cancels.
QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested);
/// Says that nothing was written. The reason may quote a file, and is shown as plain text.
void tellOfFailure(QWidget* parent, const QString& title, std::string_view reason);

} // namespace maeul::editor
