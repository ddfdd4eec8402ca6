#include "card_face.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/display/villager.hpp>

#include <QLocale>
#include <QPainter>
#include <QPixmapCache>

namespace maeul::editor {

int CardFace::tileSize() {
    return cardPortraitSize + 4;
}

QString CardFace::key(qreal pixelRatio) const {
    QString text = "card";
    for (const qint64 number : std::initializer_list<qint64>{
             size.width(), size.height(), qRound(pixelRatio * 1000), qint64(qHash(font)), portrait.cacheKey(),
             price.value_or(-1), coin.cacheKey(), personaColor.isValid() ? qint64(personaColor.rgba()) : -1, int(worst),
             isCurrent, hasFocus, theme().isDark, name.size(), persona.size()})
        text += QString::number(number) + ' ';
    return text + name + persona + priceInWords;
}

QPixmap CardFace::pixmap(qreal pixelRatio) const {
    const QString cacheKey = key(pixelRatio);
    QPixmap drawn;
    if (QPixmapCache::find(cacheKey, &drawn))
        return drawn;
    drawn = QPixmap(size.grownBy({bleed, bleed, bleed, bleed}) * pixelRatio);
    drawn.setDevicePixelRatio(pixelRatio);
    drawn.fill(theme().window);
    QPainter painter(&drawn);
    painter.translate(bleed, bleed);
    paint(painter);
    painter.end();
    QPixmapCache::insert(cacheKey, drawn);
    return drawn;
}

void CardFace::paint(QPainter& painter) const {
    const QRect card({}, size);
    const bool isFlagged = worst >= Severity::Warning;
    const QColor edge = isFlagged ? theme().of(worst) : isCurrent ? theme().accent : theme().border;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, hasFocus ? 2 : 1));
    painter.setBrush(isCurrent ? theme().selection : theme().panel);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    const QRect inside = card.adjusted(padding, padding, -padding + 2, -padding);
    const QRect title(inside.x() + 1, inside.y(), inside.width(), QFontMetrics(font).height());
    const int badgeWidth = isFlagged ? title.height() + 2 : 0;
    painter.setFont(scaledFont(font, 1, true));
    painter.setPen(theme().text);
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, title.width() - badgeWidth));
    paintPortrait(painter, inside.bottomLeft() - QPoint(0, tileSize() - 1), portrait, cardPortraitSize);

    const QRect beside = inside.adjusted(tileSize() + 4, title.height() + 4, 0, 0);
    painter.setFont(scaledFont(font, 0.86));
    if (price)
        paintPrice(painter, {beside.topLeft(), QSize(beside.width(), beside.height() / 2)});
    QRect chip(QPoint(), chipSize(painter.fontMetrics(), persona).boundedTo(beside.size()));
    chip.moveBottomLeft(beside.bottomLeft());
    if (personaColor.isValid())
        paintChip(painter, chip, persona, personaColor);
    if (isFlagged) {
        painter.setFont(scaledFont(font, 0.9, true));
        paintChip(painter, QRect(inside.right() - badgeWidth, inside.y() - 1, badgeWidth, badgeWidth), "!", edge);
    }
}

void CardFace::paintPrice(QPainter& painter, const QRect& area) const {
    coin.paint(&painter, area.x(), area.center().y() - 8, 16, 16);
    painter.setPen(theme().muted);
    const QRect room = area.adjusted(coin.isNull() ? 0 : 19, 0, 0, 0);
    const QString exact = coin.isNull() ? priceInWords : QLocale().toString(qint64(price.value_or(0)));
    const bool fits = painter.fontMetrics().horizontalAdvance(exact) <= room.width();
    painter.drawText(room, Qt::AlignVCenter, fits ? exact : compactNumber(double(price.value_or(0))));
}

} // namespace maeul::editor
