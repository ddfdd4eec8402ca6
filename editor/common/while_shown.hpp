#pragma once

#include "workspace.hpp"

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
        : QObject(widget), mWidget(widget), mRefresh(std::move(refresh)) {
        widget->installEventFilter(this);
        connect(sender, signal, this, &WhileShown::update);
    }

    /// For a page that follows the pack and its language, and is first filled when it is first shown. `forget` lets
    /// go of the Ids of a pack that is gone.
    WhileShown(QWidget* page, const Workspace& workspace, std::function<void()> refresh,
               std::function<void()> forget = {})
        : WhileShown(page, &workspace, &Workspace::packChanged, std::move(refresh)) {
        connect(&workspace, &Workspace::localeChanged, this, &WhileShown::update);
        mForget = std::move(forget);
        mIsStale = true;
    }

    /// As if the signal had come.
    void update() {
        const bool wasStale = std::exchange(mIsStale, !mWidget->isVisible());
        if (!mIsStale)
            mRefresh();
        else if (!wasStale && mForget)
            mForget();
    }

    /// Makes a refresh that was put off, even if the widget is hidden.
    void catchUp() {
        if (std::exchange(mIsStale, false))
            mRefresh();
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show)
            catchUp();
        return false;
    }

private:
    QWidget* mWidget;
    std::function<void()> mRefresh;
    std::function<void()> mForget;
    bool mIsStale = false;
};

} // namespace maeul::editor
