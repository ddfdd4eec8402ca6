#pragma once

#include "common/workspace.hpp"

#include <maeul/display/animations.hpp>

#include <QBasicTimer>
#include <QWidget>

namespace maeul::editor {

/// A character's sheet, walking in the four directions.
class WalkView : public QWidget {
    Q_OBJECT

public:
    WalkView();
    void load(const Workspace& workspace, const std::string& characterId);

protected:
    void paintEvent(QPaintEvent*) override;
    void timerEvent(QTimerEvent*) override { update(); }
    void showEvent(QShowEvent*) override;
    void hideEvent(QHideEvent*) override { mTicker.stop(); }

private:
    Strip mStrip;
    /// Null if they do not walk.
    QImage mSheet;
    QBasicTimer mTicker;
};

} // namespace maeul::editor
