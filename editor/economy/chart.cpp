#include "chart.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QKeyEvent>

namespace maeul::editor {

Chart::Chart(const QString& objectName) {
    setObjectName(objectName);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 170);
}

void Chart::setPlot(Plot plot) {
    mPlot = std::move(plot);
    mFirstStep = std::numeric_limits<int>::max();
    mLastStep = 0;
    for (const Plot::Series& series : mPlot.series)
        if (!series.points.empty()) {
            mFirstStep = std::min(mFirstStep, series.points.front().step);
            mLastStep = std::max(mLastStep, series.points.back().step);
        }
    setAccessibleName(mPlot.title);
    pick(mPicked);
}

QFont Chart::smallFont() const {
    return scaledFont(font(), 0.9);
}

QPointF Chart::Frame::at(double step, double value) const {
    return {area.left() + steps.fractionOf(step) * area.width(),
            area.bottom() - values.fractionOf(value) * area.height()};
}

Chart::Frame Chart::frame() const {
    constexpr int margin = 14;
    const QFontMetrics metrics(smallFont());
    const int line = metrics.height();
    Frame frame;
    QPoint pen(margin, fontMetrics().height() + 16);
    std::vector<double> values;
    for (const Plot::Series& series : mPlot.series) {
        const QSize size(std::min(metrics.horizontalAdvance(series.name) + 26, width() - 2 * margin), line + 2);
        if (pen.x() + size.width() > width() - margin)
            pen = {margin, pen.y() + size.height()};
        frame.legend.emplace_back(pen, size);
        pen.rx() += size.width();
        for (const Plot::Point& point : series.points)
            values.push_back(point.value);
    }
    // A legend too long for the chart gives way to the lines; the read-out still names them.
    const int top = std::min(pen.y() + line + 14, height() / 2);
    std::erase_if(frame.legend, [&](const QRect& entry) { return entry.bottom() > top; });
    const int bottom = height() - 2 * line - 16;
    frame.values = Axis::ofValues(std::move(values), (bottom - top) / (line + 8));
    int labelWidth = 0;
    for (const double tick : frame.values.ticks)
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(compactNumber(tick)));
    frame.area = QRectF(QPointF(margin + line + 10 + labelWidth, top), QPointF(width() - margin - 6, bottom));
    if (!isEmpty())
        frame.steps = Axis::ofSteps(mFirstStep, mLastStep, int(frame.area.width()) / (3 * line));
    return frame;
}

QPoint Chart::positionOf(int step) const {
    const Frame where = frame();
    return QPointF(where.at(step, 0).x(), where.area.center().y()).toPoint();
}

void Chart::pick(std::optional<int> step) {
    mPicked = step && !isEmpty() ? std::optional(std::clamp(*step, mFirstStep, mLastStep)) : std::nullopt;
    setAccessibleDescription(readout());
    update();
}

const Plot::Point* Chart::pickedIn(const Plot::Series& series) const {
    const auto point = std::ranges::find(series.points, mPicked, &Plot::Point::step);
    return point == series.points.end() ? nullptr : &*point;
}

QString Chart::pickedTitle() const {
    return tr("%1 %2").arg(mPlot.stepTitle).arg(*mPicked);
}

QString Chart::readout() const {
    if (!mPicked)
        return {};
    QString text = pickedTitle();
    for (const Plot::Series& series : mPlot.series)
        if (const Plot::Point* point = pickedIn(series))
            text += '\n' + tr("%1: %2").arg(series.name, point->text);
    return text;
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    const Frame where = frame();
    const double fraction = (event->position().x() - where.area.left()) / where.area.width();
    pick(qRound(where.steps.low + fraction * (where.steps.high - where.steps.low)));
}

void Chart::leaveEvent(QEvent*) {
    pick(std::nullopt);
}

void Chart::focusOutEvent(QFocusEvent*) {
    pick(std::nullopt);
}

void Chart::keyPressEvent(QKeyEvent* event) {
    constexpr int page = 10;
    switch (event->key()) {
    case Qt::Key_Left: return pick(mPicked ? *mPicked - 1 : mLastStep);
    case Qt::Key_Right: return pick(mPicked ? *mPicked + 1 : mFirstStep);
    case Qt::Key_PageUp: return pick(mPicked ? *mPicked - page : mLastStep);
    case Qt::Key_PageDown: return pick(mPicked ? *mPicked + page : mFirstStep);
    case Qt::Key_Home: return pick(mFirstStep);
    case Qt::Key_End: return pick(mLastStep);
    case Qt::Key_Escape: return pick(std::nullopt);
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace maeul::editor
