#pragma once

#include "day_model.hpp"

#include <QWidget>

namespace maeul::editor {

/// The village from above, with everyone where they are and what some of them are saying.
class MapView : public QWidget {
    Q_OBJECT

public:
    struct Bubble {
        QRect rect;
        QPoint tail;
        QString words;
        bool isNews;
    };

    explicit MapView(DayModel& model);

    /// Of someone's feet.
    QPoint positionOf(std::size_t person) const;
    /// The last few minutes' speech takes turns, since it would not all fit at once.
    std::vector<Bubble> bubbles() const;

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTransform fromMap() const;
    void paintPeople(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    DayModel& mModel;
};

} // namespace maeul::editor
