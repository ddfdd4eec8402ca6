#include "scenery.hpp"

#include <QPainter>

namespace maeul::editor {
namespace {

using village::Site;
using village::Weather;

constexpr double wallHeight = 44;
const QColor earth(214, 190, 146);

QColor grassIn(Season season) {
    return std::array{QColor(150, 196, 112), QColor(112, 174, 92), QColor(190, 178, 100),
                      QColor(222, 230, 234)}[std::size_t(season)];
}

void paintHouse(QPainter& painter, const QRectF& floor, const QColor& color) {
    const QRectF wall(floor.left(), floor.top() - wallHeight / 2, floor.width(), wallHeight / 2 + 6);
    painter.setPen(QPen(QColor(96, 70, 50), 3));
    painter.setBrush(QColor(222, 184, 132));
    painter.drawRect(floor);
    painter.setBrush(QColor(240, 230, 208));
    painter.drawRect(wall);
    painter.setBrush(color.darker(135));
    painter.drawPolygon(QPolygonF({wall.topLeft() + QPointF(-7, 0), wall.topLeft() + QPointF(9, -wallHeight / 2),
                                   wall.topRight() + QPointF(-9, -wallHeight / 2), wall.topRight() + QPointF(7, 0)}));
}

} // namespace

QRectF areaOf(const Site& site) {
    const QPointF reach(site.radius + 14, site.radius / 2.0 + 16);
    return {QPointF(site.x, site.y) - reach, QPointF(site.x, site.y) + reach};
}

QRectF boundsOf(const village::Map& map) {
    QRectF bounds;
    for (const Site& site : map.sites())
        bounds |= areaOf(site).adjusted(-12, -wallHeight - 12, 12, 30);
    return bounds;
}

QColor colorOf(Id<Site> site) {
    // The golden angle keeps any number of hues apart.
    return QColor::fromHsl(int(site.index * 137 % 360), site.index % 2 == 0 ? 140 : 100,
                           site.index % 3 == 0 ? 190 : 170);
}

void paintGround(QPainter& painter, const village::Day& day, const QRectF& visible) {
    const QColor grass = grassIn(day.calendar()->season);
    painter.fillRect(visible, grass);
    if (const std::optional<int> street = day.village().rules.street) {
        painter.fillRect(QRectF(visible.left(), *street - 22, visible.width(), 44), earth);
        for (const Site& site : day.map().sites())
            if (!site.isRemoved)
                painter.fillRect(QRectF(QPointF(site.x - 9, site.y), QPointF(site.x + 9, *street)).normalized(), earth);
    }
    for (const Site& site : day.map().sites()) {
        if (site.isRemoved)
            continue;
        painter.setPen(QPen(site.chatter ? earth.darker(125) : grass.darker(135), 2));
        painter.setBrush(site.chatter ? QColor(216, 208, 192) : grass.darker(112));
        if (site.indoors)
            paintHouse(painter, areaOf(site), colorOf(day.map().sites().idOf(site)));
        else
            painter.drawRoundedRect(areaOf(site), 26, 26);
    }
}

void paintSky(QPainter& painter, const village::Day& day, const village::Clock& clock, const QRectF& visible) {
    const village::ClockRules& rules = day.village().rules.clock;
    const Weather weather = day.weatherOf(clock);
    const double dusk = double(clock.minute - rules.evening) / std::max(1, rules.night - rules.evening);
    painter.fillRect(visible, QColor(20, 28, 78, int(120 * std::clamp(dusk, 0.0, 1.0))));
    if (weather != Weather::Clear)
        painter.fillRect(visible, QColor(90, 100, 120, weather == Weather::Rain ? 70 : 36));
    if (!isWet(weather))
        return;
    const bool isSnow = weather == Weather::Snow;
    painter.setPen(QPen(QColor(255, 255, 255, isSnow ? 235 : 150), isSnow ? 5 : 1.5, Qt::SolidLine, Qt::RoundCap));
    Random random(1);
    const std::int64_t fallen = clock.tick(rules) / (isSnow ? 30 : 4);
    for (int drop = 0; drop < 220; ++drop) {
        const double x = double(random.below(1000)) / 1000;
        const double y = double((std::int64_t(random.below(1000)) + fallen) % 1000) / 1000;
        const QPointF at = visible.topLeft() + QPointF(x * visible.width(), y * visible.height());
        painter.drawLine(at, at + (isSnow ? QPointF(0.1, 0) : QPointF(-3, 14)));
    }
}

} // namespace maeul::editor
