#pragma once

#include "film.hpp"

#include <QListWidget>

namespace maeul::editor {

/// Every role's vignette, looping side by side. A row is a role's index.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    explicit Gallery(const Workspace& workspace);

    /// Keeps the current role if it is still there.
    void refill();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Delegate;
    void repaintChanged();

    const Workspace& mWorkspace;
    /// Loaded when first painted.
    std::map<int, Film> mFilms;
    QTimer mTicker;
};

} // namespace maeul::editor
