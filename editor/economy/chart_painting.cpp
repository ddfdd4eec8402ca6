#include "chart.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QPainter>
#include <QPainterPath>

namespace maeul::editor {
namespace {

constexpr std::array<QRgb, 6> lightColors{0x1f7a63, 0xd9730d, 0x2f6fd0, 0xc2407e, 0x7a55c7, 0x8a7a12};
constexpr std::array<QRgb, 6> darkColors{0x5cc7a8, 0xf5a353, 0x74aaff, 0xf583b6, 0xb69cf5, 0xd6cb5e};

QColor colorOf(std::size_t series) {
    return (theme().isDark ? darkColors : lightColors)[series % lightColors.size()];
}

/// When the colours run out they come round again, dashed.
QPen penOf(std::size_t series) {
    const auto style = Qt::PenStyle(Qt::SolidLine + series / lightColors.size() % 4);
    return {colorOf(series), 2, style, Qt::RoundCap, Qt::RoundJoin};
}

void paintKey(QPainter& painter, const QRectF& row, std::size_t series) {
    painter.setPen(penOf(series));
    painter.drawLine(QLineF(row.left() + 1, row.center().y(), row.left() + 11, row.center().y()));
}

} // namespace

void Chart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setPen(theme().text);
    painter.setFont(scaledFont(font(), 1.05, true));
    painter.drawText(rect().adjusted(14, 10, -14, 0), Qt::AlignTop, mPlot.title);
    painter.setFont(smallFont());
    if (isEmpty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, mPlot.whyEmpty);
        return;
    }
    const Frame where = frame();
    paintAxes(painter, where);
    paintSeries(painter, where);
    if (mPicked)
        paintReadout(painter, where);
}

void Chart::paintAxes(QPainter& painter, const Frame& frame) const {
    const QRectF& area = frame.area;
    const int line = painter.fontMetrics().height();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const double tick : frame.values.ticks) {
        const double y = frame.at(0, tick).y();
        painter.setPen(QPen(tick == frame.values.low ? theme().muted : theme().raised, 0));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - line, area.left() - 6, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         compactNumber(tick));
    }
    painter.setPen(QPen(theme().muted, 0));
    for (const double tick : frame.steps.ticks) {
        const double x = frame.at(tick, 0).x();
        painter.drawLine(QLineF(x, area.bottom(), x, area.bottom() + 3));
        painter.drawText(QRectF(x - 40, area.bottom() + 5, 80, line), Qt::AlignCenter, QString::number(tick));
    }
    painter.drawText(QRectF(area.left(), area.bottom() + line + 7, area.width(), line), Qt::AlignCenter,
                     mPlot.stepTitle);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.translate(12, area.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-height(), 0, 2 * height(), line), Qt::AlignCenter,
                     frame.values.isLogarithmic ? tr("%1 (log scale)").arg(mPlot.valueTitle) : mPlot.valueTitle);
    painter.restore();
}

void Chart::paintSeries(QPainter& painter, const Frame& frame) const {
    for (std::size_t i = 0; i < mPlot.series.size(); ++i) {
        const Plot::Series& series = mPlot.series[i];
        painter.setPen(penOf(i));
        QPainterPath path;
        for (int next = -1; const Plot::Point& point : series.points) {
            const QPointF at = frame.at(point.step, point.value);
            if (std::exchange(next, point.step + 1) == point.step) {
                path.lineTo(at);
            } else {
                path.moveTo(at);
                painter.drawEllipse(at, 1, 1);
            }
        }
        painter.strokePath(path, penOf(i));
        if (i >= frame.legend.size())
            continue;
        paintKey(painter, frame.legend[i], i);
        painter.setPen(theme().text);
        painter.drawText(frame.legend[i].adjusted(16, 0, 0, 0), Qt::AlignVCenter, series.name);
    }
}

void Chart::paintReadout(QPainter& painter, const Frame& frame) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height() + 3;
    const double x = frame.at(*mPicked, 0).x();
    painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    painter.drawLine(QLineF(x, frame.area.top(), x, frame.area.bottom()));
    QSizeF size(metrics.horizontalAdvance(pickedTitle()) + 24, line + 12);
    for (std::size_t i = 0; i < mPlot.series.size(); ++i)
        if (const Plot::Point* point = pickedIn(mPlot.series[i])) {
            painter.setPen(QPen(theme().panel, 1.5));
            painter.setBrush(colorOf(i));
            painter.drawEllipse(frame.at(point->step, point->value), 4, 4);
            size = {std::max(size.width(), metrics.horizontalAdvance(mPlot.series[i].name + point->text) + 48.0),
                    size.height() + line};
        }

    // It keeps to the roomier side of the line, and inside the chart.
    const double left = x > width() / 2.0 ? x - 10 - size.width() : x + 10;
    const QRectF box(QPointF(std::max(2.0, std::min(left, width() - size.width() - 2)),
                             std::max(2.0, std::min(frame.area.top(), height() - size.height() - 2))),
                     size);
    painter.setPen(theme().border);
    painter.setBrush(faint(theme().window, 242));
    painter.drawRoundedRect(box, 5, 5);
    QRectF row(box.left() + 8, box.top() + 6, box.width() - 16, line);
    painter.setPen(theme().muted);
    painter.drawText(row, Qt::AlignVCenter, pickedTitle());
    for (std::size_t i = 0; i < mPlot.series.size(); ++i)
        if (const Plot::Point* point = pickedIn(mPlot.series[i])) {
            row.translate(0, line);
            paintKey(painter, row, i);
            painter.setPen(theme().text);
            painter.drawText(row.adjusted(16, 0, 0, 0), Qt::AlignVCenter, mPlot.series[i].name);
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, point->text);
        }
}

} // namespace maeul::editor
