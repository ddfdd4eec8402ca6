#include "drawing_painter.hpp"

#include "common/theme.hpp"

#include <QPainter>

namespace maeul::editor {
namespace {

using workshop::Drawing;

/// Qt flattens curves too coarsely in a path that is only one unit wide.
constexpr double unitsInEm = 1000;

void paintFrame(QPainter& painter, const Drawing::Frame& frame, bool isFlawed) {
    const bool isChip = frame.style == Drawing::Style::Chip;
    const QRectF rect = QRectF(toQRect(frame.rect)).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(isChip ? QPen(Qt::NoPen) : QPen(isFlawed ? theme().error : theme().border));
    painter.setBrush(isChip ? faint(theme().good, 48) : theme().panel);
    painter.drawRoundedRect(rect, 8, 8);
    if (frame.style != Drawing::Style::Bubble)
        return;
    const double foot = rect.bottom() - 0.5;
    const QPolygonF tail({QPointF(18, foot), QPointF(22, foot + 7), QPointF(30, foot)});
    QPainterPath inside;
    inside.addPolygon(tail);
    painter.fillPath(inside, theme().panel);
    painter.drawPolyline(tail);
}

} // namespace

void DrawingPainter::paint(QPainter& painter, QPoint corner, const Drawing& drawing, const QIcon& portrait) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(corner);
    painter.setClipRect(0, 0, drawing.width, drawing.height);
    for (const Drawing::Frame& frame : drawing.frames)
        paintFrame(painter, frame, drawing.isFlawed());
    if (drawing.portrait) {
        painter.fillRect(toQRect(*drawing.portrait), theme().tile);
        portrait.paint(&painter, toQRect(*drawing.portrait));
    }
    for (const Drawing::Words& words : drawing.words) {
        painter.save();
        // What the game would cut off shows in red around the rest.
        if (!words.proof->flaws.empty()) {
            paintWords(painter, words, theme().error);
            painter.setClipRect(toQRect(words.room), Qt::IntersectClip);
            painter.fillRect(toQRect(words.room), theme().panel);
            painter.fillRect(toQRect(words.room), faint(theme().error, 28));
        }
        paintWords(painter, words, theme().text);
        painter.restore();
    }
    painter.restore();
}

void DrawingPainter::paintWords(QPainter& painter, const Drawing::Words& words, const QColor& color) {
    const QTransform base = painter.transform();
    const double scale = words.proof->box.size / unitsInEm;
    for (const auto& [glyph, x, y] : words.proof->paragraph.glyphs) {
        // A baseline between two pixels would blur the whole line.
        painter.setTransform(QTransform(scale, 0, 0, scale, words.origin.x + double(x), words.origin.y + qRound(y)) *
                             base);
        painter.fillPath(pathOf(glyph), color);
    }
    painter.setTransform(base);
}

const QPainterPath& DrawingPainter::pathOf(std::uint32_t glyph) {
    const auto [entry, isNew] = mGlyphs.try_emplace(glyph);
    QPainterPath& path = entry->second;
    if (!isNew)
        return path;
    path.setFillRule(Qt::WindingFill);
    for (const workshop::Stroke& stroke : mSheet.outlineOf(glyph)) {
        const auto point = [&](std::size_t n) {
            return QPointF(stroke.points[2 * n], stroke.points[2 * n + 1]) * unitsInEm;
        };
        switch (stroke.verb) {
        case 'M': path.moveTo(point(0)); break;
        case 'L': path.lineTo(point(0)); break;
        case 'Q': path.quadTo(point(0), point(1)); break;
        case 'C': path.cubicTo(point(0), point(1), point(2)); break;
        default: path.closeSubpath();
        }
    }
    return path;
}

} // namespace maeul::editor
