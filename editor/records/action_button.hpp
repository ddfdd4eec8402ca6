#pragma once

#include "common/widgets.hpp"

#include <QAction>
#include <QBoxLayout>

namespace maeul::editor {

/// A button whose action can also go into a menu. Its keys work while the button is on show.
inline QAction* addActionButton(QBoxLayout& row, const QString& text, const QString& objectName, const QString& help,
                                const QKeySequence& keys = {}) {
    QToolButton* button = makeButton(text, objectName);
    auto* action = new QAction(text, button);
    action->setIconText(text);
    action->setShortcut(keys);
    action->setToolTip(keys.isEmpty() ? help : QString("%1 (%2)").arg(help, keys.toString(QKeySequence::NativeText)));
    button->setDefaultAction(action);
    row.addWidget(button);
    return action;
}

} // namespace maeul::editor
