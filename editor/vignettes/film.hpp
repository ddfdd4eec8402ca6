#pragma once

#include "common/workspace.hpp"

#include <maeul/art/vignette_player.hpp>

namespace maeul::editor {

/// Milliseconds on a clock that every looping vignette shares.
qint64 loopClock();
inline constexpr int frameIntervalMs = 25;

/// One vignette on screen. It draws a frame only when it differs from the last.
class Film {
public:
    Film(const Workspace& workspace, const VignetteChoice& choice);

    /// Null if the vignette cannot be played, in which case `paint` shows why.
    const art::VignettePlayer* player() const { return mPlayer ? &*mPlayer : nullptr; }
    static QSize sizeAt(int zoom) { return {stage::width * zoom, stage::height * zoom}; }

    bool hasChanged(qint64 ms) const;
    void paint(QPainter& painter, QPoint topLeft, int zoom, qint64 ms);

private:
    Result<art::VignettePlayer> mPlayer;
    VignetteMoment mMoment;
    QImage mFrame;
};

} // namespace maeul::editor
