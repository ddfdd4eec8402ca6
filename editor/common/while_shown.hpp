#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>
#include <utility>

namespace maeul::editor {

/// Refreshes a widget on a signal: at once if it is on show, and otherwise once, when it is next shown. Until then it
/// must not use any Id or pointer that the signal made void. The widget owns it.
class WhileShown : public QObject {
public:
    WhileShown(QWidget* widget, const auto* sender, auto signal, std::function<void()> refresh)
        : QObject(widget), mRefresh(std::move(refresh)) {
        widget->installEventFilter(this);
        connect(sender, signal, this, [this, widget] {
            mIsStale = !widget->isVisible();
            if (!mIsStale)
                mRefresh();
        });
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show && std::exchange(mIsStale, false))
            mRefresh();
        return false;
    }

private:
    std::function<void()> mRefresh;
    bool mIsStale = false;
};

} // namespace maeul::editor
