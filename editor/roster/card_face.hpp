#pragma once

#include <maeul/base/amount.hpp>
#include <maeul/base/problem.hpp>

#include <QColor>
#include <QFont>
#include <QIcon>

namespace maeul::editor {

/// All that a candidate's card shows. Drawing smooth corners and shaping text is slow, so a face is drawn once and
/// then taken from Qt's cache.
struct CardFace {
    static constexpr int padding = 6;
    /// A focused card's edge reaches this far beyond it.
    static constexpr int bleed = 1;

    QSize size;
    QFont font;
    QString name;
    QIcon portrait;
    std::optional<Amount> price;
    QIcon coin;
    /// With its currency, for want of a coin.
    QString priceInWords;
    QString persona;
    /// Invalid if they have no persona.
    QColor personaColor;
    Severity worst;
    bool isCurrent;
    bool hasFocus;

    /// The side of the portrait's tile.
    static int tileSize();
    /// With its bleed.
    QPixmap pixmap(qreal pixelRatio) const;

private:
    QString key(qreal pixelRatio) const;
    void paint(QPainter& painter) const;
    void paintPrice(QPainter& painter, const QRect& area) const;
};

} // namespace maeul::editor
