#include "film.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QElapsedTimer>
#include <QPainter>
#include <QtMath>

namespace maeul::editor {

qint64 loopClock() {
    QElapsedTimer clock;
    clock.start();
    return clock.msecsSinceReference();
}

Film::Film(const Workspace& workspace, const VignetteChoice& choice, Pops pops)
    : mPlayer(art::VignettePlayer::open(workspace.pack(), workspace.files(), choice)), mPops(pops) {}

void Film::pop(const Files& files, const std::string& icon, qint64 ms) {
    if (mPlayer)
        mPlayer->setIcon(files, icon);
    mPoppedAt = ms;
}

VignetteMoment Film::momentAt(qint64 ms, int zoom) const {
    if (mPops == Pops::OnEveryCue)
        return mPlayer->momentAt(ms, zoom);
    return mPlayer->momentAt(ms, zoom, mPoppedAt ? std::optional<std::int64_t>(ms - *mPoppedAt) : std::nullopt);
}

bool Film::hasChanged(qint64 ms) const {
    return mPlayer && momentAt(ms, 1) != mMoment;
}

void Film::paint(QPainter& painter, QPoint topLeft, int zoom, qint64 ms) {
    const QRect area(topLeft, sizeAt(zoom));
    if (!mPlayer) {
        painter.fillRect(area, faint(theme().error));
        painter.setPen(theme().error);
        painter.drawText(area.adjusted(10, 6, -10, -6), Qt::AlignCenter | Qt::TextWordWrap, qt(mPlayer.error()));
        return;
    }
    // The actor is scaled once, to the screen's own pixels.
    const int deviceZoom = qCeil(zoom * painter.device()->devicePixelRatioF());
    if (hasChanged(ms) || mFrame.size() != sizeAt(deviceZoom)) {
        mMoment = momentAt(ms, 1);
        mFrame = toQImage(mPlayer->frame(momentAt(ms, deviceZoom), deviceZoom));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(area, mFrame);
}

} // namespace maeul::editor
