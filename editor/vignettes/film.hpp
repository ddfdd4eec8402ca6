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
    enum class Pops { OnEveryCue, WhenTold };

    Film(const Workspace& workspace, const VignetteChoice& choice, Pops pops = Pops::OnEveryCue);

    /// Null if the vignette cannot be played, in which case `paint` shows why.
    const art::VignettePlayer* player() const { return mPlayer ? &*mPlayer : nullptr; }
    static QSize sizeAt(int zoom) { return {stage::width * zoom, stage::height * zoom}; }

    /// For `Pops::WhenTold`: the icon at that path pops at `ms`.
    void pop(const Files& files, const std::string& icon, qint64 ms);
    /// Only if there is a player.
    VignetteMoment momentAt(qint64 ms, int zoom) const;

    bool hasChanged(qint64 ms) const;
    void paint(QPainter& painter, QPoint topLeft, int zoom, qint64 ms);

private:
    Result<art::VignettePlayer> mPlayer;
    Pops mPops;
    std::optional<qint64> mPoppedAt;
    VignetteMoment mMoment;
    QImage mFrame;
};

} // namespace maeul::editor
