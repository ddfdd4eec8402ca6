#pragma once

#include "support/catch.hpp"
#include "support/scratch.hpp"

#include "window/main_window.hpp"

#include <QAbstractItemView>

namespace maeul::test {

/// Makes the offscreen application on first use.
struct Application {
    Application();
};

/// The editor's window on a copy of the shipped pack, driven as a user would.
class Editor : Application {
public:
    /// `prepare` changes the copy before it is opened.
    explicit Editor(const std::function<void(const Scratch&)>& prepare = {});

    Scratch pack;
    editor::Workspace workspace;
    std::unique_ptr<editor::MainWindow> window;

    /// The visible widget of that name.
    template <class Widget>
    Widget& get(const char* name) const {
        for (Widget* widget : window->findChildren<Widget*>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error(std::string("nothing on show is called ") + name);
    }

    std::string label(const char* name) const;
    std::string currentPage() const;
    /// A shortcut, or a key for whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// As an input method commits it, since Korean cannot be typed key by key.
    void type(const QString& text) const;
    void clickRow(QAbstractItemView& view, int row) const;
    /// Runs the event loop until it holds, or for far longer than it should take.
    bool becomes(const std::function<bool()>& condition) const;
};

std::vector<std::string> column(const QAbstractItemView& view, int index);

} // namespace maeul::test
