#pragma once

#include "fitting.hpp"

#include <QWidget>

class QLabel;

namespace maeul::editor {

class StageView;
class WalkView;

/// The character's sheet as players see it: portraits, the vignette and the walk.
class LookPreview : public QWidget {
    Q_OBJECT

public:
    static constexpr int paneWidth = 484;

    explicit LookPreview(const Fitting& fitting);
    void refresh();

private:
    QLayout* makeHeader();
    QWidget* makePortrait(int size) const;
    void redraw() const;

    const Fitting& mFitting;
    QLabel* mName;
    QLabel* mSubtitle;
    QAction* mRedraw = nullptr;
    StageView* mStage;
    WalkView* mWalk;
};

} // namespace maeul::editor
