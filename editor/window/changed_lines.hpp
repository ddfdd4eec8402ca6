#pragma once

#include <QPlainTextEdit>

namespace maeul::editor {

/// Shows the lines by which two texts differ, each with its number.
class ChangedLines : public QPlainTextEdit {
public:
    ChangedLines();
    void compare(const QString& before, const QString& after);
};

} // namespace maeul::editor
