#pragma once

#include <QObject>

namespace maeul::editor {

/// Qt gives the undo and redo keys to any text field with the focus. With this, a field keeps them only once it has
/// been typed in, and until then they are the pack's.
class UndoKeys : public QObject {
public:
    explicit UndoKeys(QObject* parent);
    bool eventFilter(QObject* focused, QEvent* event) override;
};

} // namespace maeul::editor
