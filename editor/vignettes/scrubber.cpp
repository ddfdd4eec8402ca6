#include "scrubber.hpp"

#include "common/theme.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace maeul::editor {

Scrubber::Scrubber() {
    setObjectName("scrubber");
    setAccessibleName(tr("Time in the loop"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSingleStep(10);
    setPageStep(100);
    setFixedHeight(2 * fontMetrics().height() + 18);
}

void Scrubber::setTimeline(const Timeline& timeline) {
    const QSignalBlocker quiet(this);
    mTimeline = timeline;
    setRange(0, timeline.cycleMs() - 1);
    update();
}

int Scrubber::xOf(int ms) const {
    return QStyle::sliderPositionFromValue(0, mTimeline.cycleMs(), ms, width());
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    setValue(QStyle::sliderValueFromPosition(0, mTimeline.cycleMs(), event->pos().x(), width()));
}

void Scrubber::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.85));
    const int top = fontMetrics().height() + 3;
    for (int step = 0; step < mTimeline.steps(); ++step) {
        const int end = step + 1 < mTimeline.steps() ? mTimeline.startOf(step + 1) : mTimeline.cycleMs();
        const QRect cell(QPoint(xOf(mTimeline.startOf(step)), top), QPoint(xOf(end) - 2, height() - 3));
        painter.fillRect(cell, step == mTimeline.stepAt(value()) ? faint(theme().accent, 80) : theme().raised);
        painter.setPen(theme().muted);
        painter.drawText(cell, Qt::AlignCenter, QString::number(step));
    }
    const int cue = xOf(mTimeline.cueMs());
    painter.fillRect(cue - 1, 0, 2, height(), theme().warning);
    painter.setPen(theme().warning);
    painter.drawText(QRect(cue + 5, 0, width(), top), Qt::AlignTop,
                     tr("sound cue, %1 ms (%2%)").arg(mTimeline.cueMs()).arg(Timeline::cuePercent));
    painter.fillRect(xOf(value()) - 1, top - 2, hasFocus() ? 4 : 2, height(),
                     hasFocus() ? theme().accent : theme().text);
}

} // namespace maeul::editor
