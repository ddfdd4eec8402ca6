#pragma once

#include "page.hpp"
#include "workspace.hpp"

#include <utility>

namespace maeul::editor {

/// A page that follows the pack and its language while it is on show, and otherwise catches up when it is shown.
class LazyPage : public Page {
protected:
    explicit LazyPage(const Workspace& workspace) {
        const auto follow = [this] {
            if (isVisible())
                refresh();
            else if (!std::exchange(mIsStale, true))
                forget();
        };
        connect(&workspace, &Workspace::packChanged, this, follow);
        connect(&workspace, &Workspace::localeChanged, this, follow);
    }

    virtual void refresh() = 0;
    /// Lets go of the Ids of a pack that is gone.
    virtual void forget() = 0;

    void catchUp() {
        if (std::exchange(mIsStale, false))
            refresh();
    }
    void showEvent(QShowEvent*) override { catchUp(); }

private:
    bool mIsStale = true;
};

} // namespace maeul::editor
