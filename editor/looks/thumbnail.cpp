#include "thumbnail.hpp"

#include "common/pictures.hpp"

#include <QPainter>

namespace maeul::editor {

QIcon thumbnailOf(const art::Image& sketch, int size) {
    QRect used;
    for (int y = 0; y < sketch.height(); ++y)
        for (int x = 0; x < sketch.width(); ++x)
            if (sketch.at(x, y).a > 0)
                used |= QRect(x, y, 1, 1);
    QImage tile(size, size, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // Sheer, so that it suits both themes.
    painter.setBrush(QColor(150, 170, 135, 80));
    painter.drawRoundedRect(tile.rect(), 5, 5);
    painter.setRenderHint(QPainter::Antialiasing, false);
    QRect place({}, used.size() * (2 * std::max(used.width(), used.height()) <= size ? 2 : 1));
    place.moveCenter(tile.rect().center());
    painter.drawImage(place, toQImage(sketch), used);
    painter.end();
    return pixelIcon(tile);
}

} // namespace maeul::editor
