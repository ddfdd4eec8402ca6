#include "graph_view.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QGraphicsSimpleTextItem>
#include <QMouseEvent>

namespace maeul::editor {
namespace {

using Kind = workshop::StoryGraph::Kind;

constexpr QSizeF boxSize(104, 28);
constexpr QSizeF gap(18, 22);
constexpr double smallestFit = 0.7;

QPainterPath arrow(const QRectF& from, const QRectF& to) {
    const bool isForward = to.left() > from.left();
    const double side = isForward ? 1 : -1, offset = isForward ? -3 : 5;
    const QPointF start(isForward ? from.right() : from.left(), from.center().y() + offset);
    const QPointF end(isForward ? to.left() : to.right(), to.center().y() + offset);
    // A long one arches over the boxes between.
    const double lift = std::abs(end.x() - start.x()) > boxSize.width() ? -side * boxSize.height() : 0;
    QPainterPath path(start);
    path.cubicTo(start + QPointF(side * gap.width(), lift), end - QPointF(side * gap.width(), -lift), end);
    for (const int wing : {-3, 3}) {
        path.moveTo(end + QPointF(-side * 5, wing));
        path.lineTo(end);
    }
    return path;
}

} // namespace

GraphView::GraphView(StoryModel& model) : QGraphicsView(new QGraphicsScene(&model)), mModel(model) {
    setObjectName("graph");
    setAccessibleName(tr("Events and flags"));
    setToolTip(tr("Click a box to go to it. Ctrl and the wheel zoom."));
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setMinimumHeight(90);
    connect(&model, &StoryModel::reloaded, this, &GraphView::layOut);
    connect(&model, &StoryModel::played, this, &GraphView::draw);
}

void GraphView::layOut() {
    setEnabled(mModel.script() != nullptr);
    if (!mModel.script() || mModel.script() == mScript)
        return;
    mGraph.emplace(*mModel.script());
    mScript = mModel.script();
    mChosen.reset();
}

QRectF GraphView::boxOf(std::size_t node) const {
    const QSizeF pitch = boxSize + gap;
    return {QPointF(mGraph->nodes[node].column * pitch.width(), mGraph->nodes[node].row * pitch.height()), boxSize};
}

QPoint GraphView::positionOf(std::string_view id) const {
    const auto node = std::ranges::find(mGraph->nodes, id, [](const auto& one) { return one.id->text; });
    return mapFromScene(boxOf(std::size_t(node - mGraph->nodes.begin())).center());
}

void GraphView::draw() {
    scene()->clear();
    setBackgroundBrush(theme().panel);
    if (!mGraph)
        return;
    for (const auto& [from, to] : mGraph->edges) {
        const bool isChosen = from == mChosen || to == mChosen;
        scene()
            ->addPath(arrow(boxOf(from), boxOf(to)),
                      isChosen ? QPen(theme().accent, 2) : QPen(faint(theme().muted, mChosen ? 50 : 120)))
            ->setZValue(isChosen ? 1 : -1);
    }
    const story::State* state = mModel.playtest() ? story::stateOf(mModel.playtest()->game(), mModel.id()) : nullptr;
    for (std::size_t i = 0; i < mGraph->nodes.size(); ++i) {
        const Kind kind = mGraph->nodes[i].kind;
        const std::string& id = mGraph->nodes[i].id->text;
        const bool isReached =
            state && (kind == Kind::Event ? state->hasFired(i) : kind == Kind::Ending && state->ending() == id);
        const QColor color = isReached              ? theme().good
                             : kind == Kind::Flag   ? theme().accent
                             : kind == Kind::Ending ? theme().warning
                                                    : theme().muted;
        const double corner = kind == Kind::Flag ? boxSize.height() / 2 : 3;
        QPainterPath shape;
        shape.addRoundedRect(boxOf(i), corner, corner);
        scene()->addPath(shape, Qt::NoPen, theme().panel);
        scene()->addPath(shape, QPen(color, i == mChosen || kind == Kind::Ending ? 3 : 1),
                         faint(color, isReached ? 90 : 30));
        const QString value =
            state && kind == Kind::Flag ? ": " + qt(toString(state->flags()[i - mScript->events.size()].value)) : "";
        auto* label = scene()->addSimpleText(
            fontMetrics().elidedText(qt(id) + value, Qt::ElideMiddle, int(boxSize.width()) - 8), font());
        label->setBrush(theme().text);
        label->setPos(boxOf(i).center() - label->boundingRect().center());
    }
    setSceneRect(scene()->itemsBoundingRect().adjusted(-8, -8, 8, 8));
    fit();
}

void GraphView::fit() {
    const QSizeF room = maximumViewportSize() - QSize(2, 2), wanted = sceneRect().size();
    if (mIsZoomed || wanted.isEmpty())
        return;
    const double scale =
        std::clamp(std::min(room.width() / wanted.width(), room.height() / wanted.height()), smallestFit, 1.0);
    setTransform(QTransform::fromScale(scale, scale));
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    QGraphicsView::mousePressEvent(event);
    for (std::size_t i = 0; mGraph && i < mGraph->nodes.size(); ++i)
        if (boxOf(i).contains(mapToScene(event->pos()))) {
            mChosen = i;
            draw();
            Q_EMIT chosen(mGraph->nodes[i].id->node, mGraph->nodes[i].kind == Kind::Event ? int(i) : -1);
            return;
        }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QGraphicsView::wheelEvent(event);
    mIsZoomed = true;
    const double scale = std::clamp(transform().m11() * (event->angleDelta().y() > 0 ? 1.2 : 1 / 1.2), 0.05, 3.0);
    setTransform(QTransform::fromScale(scale, scale));
}

} // namespace maeul::editor
