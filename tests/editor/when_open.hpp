#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace maeul::test {

/// Acts on the next modal dialog of that type.
template <class Dialog, class Act>
void whenOpen(QObject* owner, const Act& act) {
    auto* watch = new QTimer(owner);
    watch->callOnTimeout([watch, act] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            act(*dialog);
        }
    });
    watch->start(5);
}

} // namespace maeul::test
