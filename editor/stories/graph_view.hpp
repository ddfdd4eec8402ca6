#pragma once

#include "story_model.hpp"

#include <maeul/workshop/story_graph.hpp>

#include <QGraphicsView>

namespace maeul::editor {

/// Events, flags and endings, with what has fired and each flag's value. It keeps the last script that had no errors.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(StoryModel& model);

    /// In the viewport.
    QPoint positionOf(std::string_view id) const;

Q_SIGNALS:
    /// `node` is the number of its id in the script's Document, and `event` is -1 for a flag or an ending.
    void chosen(std::uint32_t node, int event);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void draw();
    void fit();
    QRectF boxOf(std::size_t node) const;

    StoryModel& mModel;
    story::ScriptPtr mScript;
    std::optional<workshop::StoryGraph> mGraph;
    std::optional<std::size_t> mChosen;
    bool mIsZoomed = false;
};

} // namespace maeul::editor
