#pragma once

#include <QLineEdit>
#include <QShortcut>

namespace maeul::editor {

/// Ctrl+F goes to the box, while that is on show.
inline void focusOnFind(QLineEdit* box) {
    new QShortcut(QKeySequence::Find, box, [box] {
        box->setFocus();
        box->selectAll();
    });
}

} // namespace maeul::editor
