#pragma once

#include "axis.hpp"
#include "plot.hpp"

#include <QWidget>

#include <optional>

namespace maeul::editor {

/// A line chart. The pointer or the arrow keys pick a step, whose exact values are read out.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// More lines than these could not be told apart.
    static constexpr std::size_t mostSeries = 24;

    explicit Chart(const QString& objectName);

    void setPlot(Plot plot);
    /// The picked step and then each series' value there, a line each; empty if none is picked.
    QString readout() const;
    /// Where to point for a step.
    QPoint positionOf(int step) const;

protected:
    void paintEvent(QPaintEvent*) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent*) override;

private:
    /// Where everything goes at the present size.
    struct Frame {
        QRectF area;
        Axis steps;
        Axis values;
        std::vector<QRect> legend;

        QPointF at(double step, double value) const;
    };

    Frame frame() const;
    QFont smallFont() const;
    bool isEmpty() const { return mFirstStep > mLastStep; }
    void pick(std::optional<int> step);
    const Plot::Point* pickedIn(const Plot::Series& series) const;
    QString pickedTitle() const;

    void paintAxes(QPainter& painter, const Frame& frame) const;
    void paintSeries(QPainter& painter, const Frame& frame) const;
    void paintReadout(QPainter& painter, const Frame& frame) const;

    Plot mPlot;
    int mFirstStep = 1;
    int mLastStep = 0;
    std::optional<int> mPicked;
};

} // namespace maeul::editor
