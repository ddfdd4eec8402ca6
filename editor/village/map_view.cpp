#include "map_view.hpp"

#include "scenery.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/text/layout.hpp>

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace maeul::editor {
namespace {

constexpr int speechMinutes = 40;
constexpr int turnMinutes = 8;
constexpr std::size_t mostBubbles = 6;
/// A walk is over half a megabyte once decoded, and the map has no room to tell more people apart.
constexpr std::size_t mostPictured = 120;
constexpr int bubbleWidth = 170;
constexpr int personHeight = 50;
/// In thousandths of a game minute.
constexpr int stepTicks = 125;
const QColor ink(44, 38, 32);

} // namespace

MapView::MapView(DayModel& model) : mModel(model) {
    setObjectName("map");
    setAccessibleName(tr("Map of the village"));
    setMinimumSize(360, 200);
    setFont(scaledFont(font(), 0.88));
    connect(&model, &DayModel::changed, this, qOverload<>(&QWidget::update));
}

QTransform MapView::fromMap() const {
    const QRectF bounds = boundsOf(mModel.preview()->day().map());
    const double scale = std::min({width() / bounds.width(), height() / bounds.height(), 2.0});
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

QPoint MapView::positionOf(std::size_t person) const {
    const village::Day& day = mModel.preview()->day();
    const village::Clock clock = mModel.clock();
    const Point at = day.whereaboutsOf(day.people()[person], clock, day.weatherOf(clock)).position;
    return fromMap().map(QPoint(at.x, at.y));
}

std::vector<MapView::Bubble> MapView::bubbles() const {
    const workshop::DayPreview& preview = *mModel.preview();
    const village::Day& day = preview.day();
    std::vector<std::pair<int, const Event*>> ranked;
    for (auto event = preview.events().rbegin(); event != preview.events().rend(); ++event) {
        const std::int64_t age = day.clock().minute - event->details["minute"].whole();
        if (!event->is("said"))
            continue;
        if (age >= speechMinutes)
            break;
        const bool isChosen = day.find(preview.game(), event->villager) == mModel.chosen();
        const bool isToPlayer = !event->details.has("other") && event->details["speech"].string() != "chatter";
        Random turn(std::uint64_t(age / turnMinutes), event->villager);
        ranked.emplace_back(isChosen     ? 0
                            : isToPlayer ? 1
                                         : (event->details.has("deed") ? 2 : 200) + int(turn.below(1000)),
                            &*event);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, const Event*>::first);

    std::vector<Bubble> shown;
    for (auto entry = ranked.begin(); entry != ranked.end() && shown.size() < mostBubbles; ++entry) {
        const Event& event = *entry->second;
        const auto person = day.find(preview.game(), event.villager);
        if (!person)
            continue;
        const QString words = qt(text::keepingWordsWhole(mModel.wordsOf(event).toStdString()));
        const QPoint tail = positionOf(*person) - QPoint(0, int(personHeight * fromMap().m11()));
        QRect box = fontMetrics().boundingRect({0, 0, bubbleWidth, 0}, Qt::TextWordWrap, words).adjusted(-7, -4, 7, 4);
        box.moveBottomLeft({std::clamp(tail.x() - box.width() / 2, 2, std::max(2, width() - box.width() - 2)),
                            std::max(tail.y() - 7, box.height())});
        if (std::ranges::none_of(shown, [&](const Bubble& other) {
                return other.rect.adjusted(-6, -6, 6, 40).intersects(box.adjusted(0, 0, 0, 34));
            }))
            shown.push_back({box, tail, words, event.details.has("deed")});
    }
    return shown;
}

void MapView::paintPeople(QPainter& painter) const {
    const village::Day& day = mModel.preview()->day();
    const village::Clock clock = mModel.clock();
    const std::optional<std::size_t> chosen = mModel.chosen();
    const std::size_t stride = (day.people().size() + mostPictured - 1) / mostPictured;
    std::vector<std::pair<village::Whereabouts, std::size_t>> people;
    for (std::size_t index = 0; const village::Person& person : day.people()) {
        const village::Whereabouts where = day.whereaboutsOf(person, clock, day.weatherOf(clock));
        if (index % stride == 0 || index == chosen)
            people.emplace_back(where, index);
        else
            painter.fillRect(where.position.x - 1, where.position.y - 3, 3, 3, ink);
        ++index;
    }
    // The chosen one is never hidden in a crowd.
    std::ranges::stable_sort(
        people, {}, [chosen](const auto& one) { return std::pair(one.second == chosen, one.first.position.y); });
    const std::vector<int>& cycle = findAnimation("walk")->cycle;
    const auto step = std::size_t(clock.tick(day.village().rules.clock) / stepTicks);
    for (const auto& [where, index] : people) {
        const QPoint feet(where.position.x, where.position.y);
        const QImage& walk = mModel.workspace.pictures().walk(day.people()[index].characterId);
        painter.setPen(QPen(theme().accent, 4));
        painter.setBrush(Qt::white);
        if (index == chosen || walk.isNull())
            painter.drawEllipse(feet - QPoint(0, 2), 16, 8);
        const int cell = walk.height() / 4, column = where.isWalking ? cycle[(step + index) % cycle.size()] : 0;
        painter.drawImage(feet - QPoint(feetIn(cell).x, feetIn(cell).y), walk,
                          QRect(column * cell, int(where.facing) * cell, cell, cell));
    }
}

void MapView::paintNames(QPainter& painter) const {
    const QTransform transform = fromMap();
    for (const village::Site& site : mModel.preview()->day().map().sites()) {
        if (site.isRemoved)
            continue;
        const QRectF area = transform.mapRect(areaOf(site));
        const QString name = fontMetrics().elidedText(qt(nameOf(mModel.workspace.display(), site)), Qt::ElideRight,
                                                      int(area.width()) + 24);
        QRectF label(0, 0, fontMetrics().horizontalAdvance(name) + 8, fontMetrics().height());
        label.moveCenter({area.center().x(), area.bottom() + label.height() / 2 + 1});
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 190));
        painter.drawRoundedRect(label, 4, 4);
        painter.setPen(ink);
        painter.drawText(label, Qt::AlignCenter, name);
    }
}

void MapView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!mModel.preview())
        return;
    const village::Day& day = mModel.preview()->day();
    const QRectF visible = fromMap().inverted().mapRect(QRectF(rect()));
    painter.setRenderHint(QPainter::Antialiasing);
    // Pixels are dropped unevenly when a sprite shrinks without smoothing.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, fromMap().m11() * devicePixelRatioF() < 1);
    painter.setTransform(fromMap());
    paintGround(painter, day, visible);
    paintPeople(painter);
    paintSky(painter, day, mModel.clock(), visible);
    painter.resetTransform();
    paintNames(painter);
    for (const auto& [box, tail, words, isNews] : bubbles()) {
        QPainterPath shape, pointer;
        shape.addRoundedRect(box, 7, 7);
        pointer.addPolygon(
            QPolygonF({QPointF(tail.x() - 5, box.bottom() - 1), QPointF(tail.x() + 5, box.bottom() - 1), tail}));
        painter.setPen(ink);
        painter.setBrush(isNews ? QColor(255, 240, 178) : QColor(Qt::white));
        painter.drawPath(shape.united(pointer));
        painter.drawText(box.adjusted(7, 4, -6, -3), Qt::TextWordWrap, words);
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (!mModel.chosen())
        return;
    const std::span<const village::Person> people = mModel.preview()->day().people();
    const auto height = int(personHeight * fromMap().m11());
    std::pair nearest(height, people.size());
    for (std::size_t person = 0; person < people.size(); ++person)
        nearest =
            std::min(nearest, {(positionOf(person) - QPoint(0, height / 2) - event->pos()).manhattanLength(), person});
    if (nearest.second < people.size())
        mModel.choose(people[nearest.second].who.id);
}

} // namespace maeul::editor
