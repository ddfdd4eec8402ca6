#pragma once

#include "day_model.hpp"

#include <QAbstractScrollArea>

namespace maeul::editor {

/// A row for each role and each candidate, across the day. Dragging the start of an entry edits that schedule.
class DayTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DayTimeline(DayModel& model);

    /// In the viewport.
    QPoint positionOf(workshop::RecordRef owner, int minute) const;

protected:
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override { fitScrollBar(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listRows();
    void followChoice();
    void fitScrollBar();
    void chooseRow(int row);
    void moveStop(int minute);
    /// Between its neighbours.
    int allowed(int minute) const;
    const village::Rounds& roundsOf(int row) const;
    std::optional<std::size_t> stopAt(QPoint point) const;
    void paintRow(QPainter& painter, int row) const;
    void paintHours(QPainter& painter) const;

    int rowHeight() const { return fontMetrics().height() + 6; }
    int rowAt(int y) const;
    int yOf(int row) const;
    int xOf(int minute) const;
    int minuteAt(int x) const;

    DayModel& mModel;
    std::vector<workshop::RecordRef> mRows;
    int mRow = 0;
    std::size_t mStop = 0;
    /// Where that entry is being dragged to, and where the pointer took hold of it.
    std::optional<int> mDraggedTo;
    int mPressedX = 0;
    std::optional<std::size_t> mFollowed;
};

} // namespace maeul::editor
