#pragma once

#include <maeul/workshop/proof.hpp>

#include <QIcon>
#include <QPainterPath>

#include <unordered_map>

namespace maeul::editor {

inline QRect toQRect(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// Paints a sheet's Drawings from the outlines of the game's fonts: Qt's own text would hide their gaps.
class DrawingPainter {
public:
    explicit DrawingPainter(const workshop::ProofSheet& sheet) : mSheet(sheet) {}

    void paint(QPainter& painter, QPoint corner, const workshop::Drawing& drawing, const QIcon& portrait);

private:
    void paintWords(QPainter& painter, const workshop::Drawing::Words& words, const QColor& color);
    const QPainterPath& pathOf(std::uint32_t glyph);

    const workshop::ProofSheet& mSheet;
    std::unordered_map<std::uint32_t, QPainterPath> mGlyphs;
};

} // namespace maeul::editor
