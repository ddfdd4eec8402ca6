#include "undo_keys.hpp"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace maeul::editor {
namespace {

bool isUntouchedField(const QObject* widget) {
    if (const auto* text = qobject_cast<const QPlainTextEdit*>(widget))
        return !text->document()->isUndoAvailable() && !text->document()->isRedoAvailable();
    const bool wrapsLine = qobject_cast<const QAbstractSpinBox*>(widget) || qobject_cast<const QComboBox*>(widget);
    const QLineEdit* line = wrapsLine ? widget->findChild<QLineEdit*>() : qobject_cast<const QLineEdit*>(widget);
    return line && !line->isUndoAvailable() && !line->isRedoAvailable();
}

} // namespace

UndoKeys::UndoKeys(QObject* parent) : QObject(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused)
            focused->installEventFilter(this);
    });
}

bool UndoKeys::eventFilter(QObject* focused, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) && isUntouchedField(focused);
}

} // namespace maeul::editor
