#pragma once

#include <maeul/display/timeline.hpp>

#include <QAbstractSlider>

namespace maeul::editor {

/// A slider over one loop, drawn as its frames, with the sound cue marked. Its value is in milliseconds.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    Scrubber();
    void setTimeline(const Timeline& timeline);

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int xOf(int ms) const;

    Timeline mTimeline;
};

} // namespace maeul::editor
