#include "stage_view.hpp"

#include <QPainter>

namespace maeul::editor {

StageView::StageView(int zoom) {
    setObjectName("stage");
    setAccessibleName(tr("Work vignette"));
    setZoom(zoom);
}

void StageView::load(const Workspace& workspace, const VignetteChoice& choice) {
    const bool arePicturesSame =
        std::exchange(mPictures, workspace.pictures().edition()) == workspace.pictures().edition();
    if (arePicturesSame && player() && player()->script() == vignetteScript(workspace.pack(), choice))
        return;
    mFilm.emplace(workspace, choice);
    update();
}

void StageView::setZoom(int zoom) {
    mZoom = zoom;
    setFixedSize(Film::sizeAt(zoom));
}

void StageView::setGuides(bool shown) {
    mShowsGuides = shown;
    update();
}

int StageView::time() const {
    return player() ? player()->timeline().timeInCycle(mHeldAt ? *mHeldAt : loopClock() + mOffset) : 0;
}

void StageView::setPlaying(bool playing) {
    const int now = time();
    mOffset = now - loopClock();
    mHeldAt = playing ? std::nullopt : std::optional(now);
}

void StageView::seek(int ms) {
    mHeldAt = ms;
    update();
    Q_EMIT timeChanged(time());
}

void StageView::showEvent(QShowEvent*) {
    mTicker.start(frameIntervalMs, this);
}

void StageView::hideEvent(QHideEvent*) {
    mTicker.stop();
}

void StageView::timerEvent(QTimerEvent*) {
    if (mHeldAt || !player())
        return;
    if (mShowsGuides || mFilm->hasChanged(time()))
        update();
    Q_EMIT timeChanged(time());
}

void StageView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (mFilm)
        mFilm->paint(painter, {}, mZoom, time());
    if (mShowsGuides && player())
        paintGuides(painter);
}

void StageView::paintGuides(QPainter& painter) const {
    const QColor guide(255, 40, 200);
    const auto caption = [&](QPoint topLeft, const QString& text) {
        const QRect box(topLeft, fontMetrics().size(0, text) + QSize(10, 4));
        painter.fillRect(box, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    const QPoint feet(stage::actorFeet.x * mZoom, stage::actorFeet.y * mZoom);
    painter.setPen(QPen(guide, 1, Qt::DashLine));
    painter.drawLine(0, feet.y(), width(), feet.y());
    painter.drawLine(feet.x(), 0, feet.x(), height());
    caption({feet.x() + 4, 4}, tr("feet %1, %2").arg(stage::actorFeet.x).arg(stage::actorFeet.y));

    constexpr int flashMs = 120;
    const int sinceCue = time() - player()->timeline().cueMs();
    if (sinceCue >= 0 && sinceCue < flashMs) {
        painter.setPen(QPen(guide, 6));
        painter.drawRect(rect());
        caption({8, 4}, tr("sound cue"));
    }
}

} // namespace maeul::editor
