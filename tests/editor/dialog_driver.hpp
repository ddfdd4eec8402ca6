#pragma once

#include "editor.hpp"

#include <QApplication>
#include <QDialog>
#include <QPushButton>
#include <QTimer>

namespace maeul::test {

/// A modal dialog that is on show.
struct OpenDialog {
    QDialog& dialog;

    template <class Widget>
    Widget& get(const char* name) const {
        if (auto* widget = dialog.findChild<Widget*>(name))
            return *widget;
        throw std::runtime_error(std::string("the dialog has nothing called ") + name);
    }

    void pressOk() const { get<QPushButton>("ok").click(); }
};

/// Calls `open`, and `use` on the dialog that it opens. If that leaves it open, it is cancelled.
inline void inDialog(const Editor& editor, const std::function<void()>& open,
                     const std::function<void(const OpenDialog&)>& use) {
    std::exception_ptr failure = std::make_exception_ptr(std::runtime_error("no dialog opened"));
    QTimer watch;
    watch.callOnTimeout([&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        watch.stop();
        try {
            failure = nullptr;
            use({*dialog});
        } catch (...) {
            failure = std::current_exception();
        }
        if (dialog->isVisible())
            dialog->reject();
    });
    watch.start(0);
    open();
    if (failure)
        std::rethrow_exception(failure);
    editor.window->activateWindow();
    REQUIRE(editor.becomes([&] { return editor.window->isActiveWindow(); }));
}

} // namespace maeul::test
