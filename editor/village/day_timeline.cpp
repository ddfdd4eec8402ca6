#include "day_timeline.hpp"

#include "scenery.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/workshop/schedule_edits.hpp>

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace maeul::editor {
namespace {

constexpr int namesWidth = 150;
constexpr int gripWidth = 6;
constexpr int snapMinutes = 5;

} // namespace

DayTimeline::DayTimeline(DayModel& model) : mModel(model) {
    setObjectName("timeline");
    setAccessibleName(tr("Everyone's day"));
    setAccessibleDescription(tr("Left and Right choose an entry. With Shift they move it."));
    setFont(scaledFont(font(), 0.9));
    setMinimumHeight(110);
    viewport()->setMouseTracking(true);
    connect(&model, &DayModel::reloaded, this, &DayTimeline::listRows);
    connect(&model, &DayModel::changed, this, &DayTimeline::followChoice);
}

void DayTimeline::listRows() {
    mRows.clear();
    mDraggedTo.reset();
    const Pack& pack = mModel.workspace.pack();
    Id<Role> role;
    for (const Id<Candidate> id : mModel.preview() ? pack.displayOrder : std::span<const Id<Candidate>>()) {
        if (!pack.candidates[id].role)
            continue;
        if (std::exchange(role, pack.candidates[id].role) != pack.candidates[id].role)
            mRows.push_back(workshop::refTo(role));
        mRows.push_back(workshop::refTo(id));
    }
    mRow = std::min(mRow, std::max(0, int(mRows.size()) - 1));
    fitScrollBar();
}

void DayTimeline::followChoice() {
    if (const auto chosen = mModel.chosen(); chosen && std::exchange(mFollowed, chosen) != chosen) {
        const Id<Candidate> id = mModel.preview()->day().people()[*chosen].voice->candidate;
        chooseRow(int(std::ranges::find(mRows, workshop::refTo(id)) - mRows.begin()));
    }
    viewport()->update();
}

void DayTimeline::fitScrollBar() {
    const int inSight = viewport()->height() / rowHeight() - 1;
    verticalScrollBar()->setRange(0, std::max(0, int(mRows.size()) - inSight));
    verticalScrollBar()->setPageStep(inSight);
}

void DayTimeline::chooseRow(int row) {
    mRow = std::clamp(row, 0, int(mRows.size()) - 1);
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(mRow, std::max(bar.value(), mRow - bar.pageStep() + 1)));
    if (const workshop::RecordRef owner = mRows[std::size_t(mRow)]; owner.table == TableKind::Roster)
        mModel.choose(std::string(idOf(mModel.workspace.pack(), owner)));
    viewport()->update();
}

const village::Rounds& DayTimeline::roundsOf(int row) const {
    const village::Village& village = mModel.preview()->day().village();
    const auto [table, index] = mRows[std::size_t(row)];
    return *(table == TableKind::Roles ? village.roundsOf(Id<Role>{index}) : village.roundsOf(Id<Candidate>{index}));
}

int DayTimeline::rowAt(int y) const {
    return y < rowHeight() ? -1 : y / rowHeight() - 1 + verticalScrollBar()->value();
}

int DayTimeline::yOf(int row) const {
    return (row - verticalScrollBar()->value() + 1) * rowHeight();
}

int DayTimeline::xOf(int minute) const {
    const int first = mModel.preview()->firstMinute(), length = mModel.preview()->lastMinute() + 1 - first;
    return namesWidth + std::clamp(minute - first, 0, length) * (viewport()->width() - namesWidth) / length;
}

int DayTimeline::minuteAt(int x) const {
    const int first = mModel.preview()->firstMinute(), length = mModel.preview()->lastMinute() + 1 - first;
    return first + (x - namesWidth) * length / std::max(1, viewport()->width() - namesWidth);
}

QPoint DayTimeline::positionOf(workshop::RecordRef owner, int minute) const {
    return {xOf(minute), yOf(int(std::ranges::find(mRows, owner) - mRows.begin())) + rowHeight() / 2};
}

std::optional<std::size_t> DayTimeline::stopAt(QPoint point) const {
    const int row = rowAt(point.y());
    if (row < 0 || row >= int(mRows.size()))
        return std::nullopt;
    const auto& schedule = roundsOf(row).schedule;
    for (std::size_t stop = schedule.size(); stop-- > 0;)
        if (point.x() >= xOf(schedule[stop].minute) - gripWidth)
            return stop;
    return std::nullopt;
}

int DayTimeline::allowed(int minute) const {
    const auto& schedule = roundsOf(mRow).schedule;
    minute = std::clamp(minute, mModel.preview()->firstMinute(), mModel.preview()->lastMinute());
    minute = mStop > 0 ? std::max(minute, schedule[mStop - 1].minute + 1) : minute;
    return mStop + 1 < schedule.size() ? std::min(minute, schedule[mStop + 1].minute - 1) : minute;
}

void DayTimeline::moveStop(int minute) {
    if (minute != roundsOf(mRow).schedule[mStop].minute)
        mModel.workspace.edit(workshop::moveStop(mModel.workspace.working(), mRows[std::size_t(mRow)], mStop, minute));
}

void DayTimeline::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos().y());
    if (mRows.empty() || event->button() != Qt::LeftButton || row >= int(mRows.size()))
        return;
    if (row < 0)
        return mModel.seek(minuteAt(event->pos().x()));
    const auto stop = stopAt(event->pos());
    chooseRow(row);
    if (stop) {
        mStop = *stop;
        mDraggedTo = roundsOf(row).schedule[mStop].minute;
        mPressedX = event->pos().x();
    }
}

void DayTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (mRows.empty())
        return;
    if (mDraggedTo) {
        const int from = roundsOf(mRow).schedule[mStop].minute;
        const int by = (minuteAt(event->pos().x()) - minuteAt(mPressedX)) / snapMinutes * snapMinutes;
        mDraggedTo = by == 0 ? from : allowed(from + by);
        viewport()->update();
    } else if (event->buttons() == Qt::LeftButton && rowAt(event->pos().y()) < 0) {
        mModel.seek(minuteAt(event->pos().x()));
    }
    viewport()->setCursor(mDraggedTo || stopAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void DayTimeline::mouseReleaseEvent(QMouseEvent*) {
    if (const auto minute = std::exchange(mDraggedTo, std::nullopt))
        moveStop(*minute);
    viewport()->update();
}

void DayTimeline::keyPressEvent(QKeyEvent* event) {
    const int key = event->key(), sideways = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
    const auto stops = mRows.empty() ? 0 : int(roundsOf(mRow).schedule.size());
    mDraggedTo.reset();
    if (!mRows.empty() && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        chooseRow(mRow + (key == Qt::Key_Up ? -1 : 1));
    } else if (sideways != 0 && stops > 0) {
        const bool moves = event->modifiers().testFlag(Qt::ShiftModifier);
        mStop = std::size_t(std::clamp(int(mStop) + (moves ? 0 : sideways), 0, stops - 1));
        if (moves)
            moveStop(allowed(roundsOf(mRow).schedule[mStop].minute + sideways * snapMinutes));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
    viewport()->update();
}

void DayTimeline::paintRow(QPainter& painter, int row) const {
    const village::Day& day = mModel.preview()->day();
    const village::Map& map = day.map();
    const Display& display = mModel.workspace.display();
    const workshop::RecordRef owner = mRows[std::size_t(row)];
    const bool isRole = owner.table == TableKind::Roles;
    const village::Rounds& rounds = roundsOf(row);
    const QRect name(0, yOf(row), namesWidth, rowHeight());
    if (row == mRow)
        painter.fillRect(name, theme().selection);
    painter.setFont(scaledFont(font(), 1, isRole));
    painter.setPen(theme().text);
    painter.drawText(name.adjusted(isRole ? 6 : 18, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(qt(nameOf(display, owner)), Qt::ElideRight, namesWidth - 22));
    painter.setFont(font());

    auto entries = rounds.schedule;
    if (row == mRow && mDraggedTo)
        entries[mStop].minute = *mDraggedTo;
    Id<village::Site> place = map.homeOf(rounds);
    for (std::size_t next = 0; next <= entries.size(); ++next) {
        const int minute = next == 0 ? 0 : entries[next - 1].minute;
        const Id<village::Site> from = place;
        if (next > 0)
            place = map.destination(rounds, entries[next - 1].place, isWet(day.weatherOf(day.clock())));
        const int until = next < entries.size() ? entries[next].minute : village::lastMinute;
        const QRect bar(QPoint(xOf(minute), name.top() + 1), QPoint(xOf(until) - 2, name.bottom() - 1));
        if (bar.width() <= 0)
            continue;
        const int arrival = xOf(minute + int(map.ticksBetween(from, place) / Fixed::one));
        painter.fillRect(bar, colorOf(place));
        painter.fillRect(bar.intersected({bar.left(), bar.top(), arrival - bar.left(), bar.height()}),
                         QColor(255, 255, 255, 120));
        const bool isChosen = row == mRow && next == mStop + 1 && (hasFocus() || mDraggedTo);
        const QString time = isChosen ? qt(workshop::clockFace(minute)) + ' ' : QString();
        painter.setPen(QColor(34, 30, 26));
        painter.drawText(
            bar.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(time + qt(nameOf(display, map[place])), Qt::ElideRight, bar.width() - 5));
        painter.setPen(QPen(theme().accent, 2));
        if (isChosen)
            painter.drawRect(bar);
    }
}

void DayTimeline::paintHours(QPainter& painter) const {
    const workshop::DayPreview& preview = *mModel.preview();
    painter.setPen(theme().muted);
    painter.drawText(QRect(6, 0, namesWidth - 6, rowHeight()), Qt::AlignVCenter, tr("Drag an entry"));
    for (int hour = (preview.firstMinute() + 119) / 120 * 2; hour * 60 < preview.lastMinute(); hour += 2)
        painter.drawText(QRect(xOf(hour * 60), 0, 60, rowHeight() - 3), Qt::AlignVCenter,
                         qt(workshop::clockFace(hour * 60)));
    for (const int meeting : preview.day().village().rules.meetings)
        painter.fillRect(xOf(meeting) - 1, rowHeight() - 4, 3, 4, theme().text);
    painter.fillRect(xOf(preview.day().clock().minute) - 1, 0, 2, viewport()->height(), theme().error);
}

void DayTimeline::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    if (!mModel.preview())
        return;
    for (int row = verticalScrollBar()->value(); row < int(mRows.size()) && yOf(row) < viewport()->height(); ++row)
        paintRow(painter, row);
    paintHours(painter);
}

} // namespace maeul::editor
