#include "card_view.hpp"

#include "card_face.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace maeul::editor {
namespace {

constexpr int margin = 12;
constexpr int gap = 6;
constexpr int headingHeight = 30;
constexpr int roleSize = 6;

} // namespace

CardView::CardView(const Workspace& workspace, RosterModel& roster) : mWorkspace(workspace), mRoster(roster) {
    setObjectName("cards");
    setAccessibleName(tr("Candidates"));
    setFrameShape(NoFrame);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setBackgroundRole(QPalette::Window);
    QAbstractItemView::setModel(&roster);
}

void CardView::reset() {
    QAbstractItemView::reset();
    updateGeometries();
}

bool CardView::startsRole(int row) const {
    return row == 0 || mRoster.candidateAt(row).role != mRoster.candidateAt(row - 1).role;
}

void CardView::updateGeometries() {
    const int line = fontMetrics().height(), tileSize = CardFace::tileSize(), padding = CardFace::padding;
    const int narrowest = tileSize + 2 * padding + 4 * line + gap;
    const int room = viewport()->width() - margin;
    // A role's six stand in one line if they can, and otherwise in lines of equal length.
    const int fitting = std::max(1, room / narrowest);
    const int columns = fitting >= roleSize ? std::max(roleSize, fitting / 2) : std::min(fitting, roleSize / 2);
    const QSize size(room / columns - gap, line + std::max(tileSize, 2 * line + 8) + 2 * padding + 4);

    mCards.clear();
    int top = -size.height() - gap;
    for (int row = 0, column = 0; row < mRoster.rowCount(); ++row, ++column) {
        if (startsRole(row) || column == columns) {
            top += size.height() + gap + (startsRole(row) ? headingHeight : 0);
            column = 0;
        }
        mCards.emplace_back(QPoint(margin + column * (size.width() + gap), top), size);
    }
    verticalScrollBar()->setRange(0, std::max(0, top + size.height() + margin - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(size.height() / 3);
    QAbstractItemView::updateGeometries();
    viewport()->update();
}

int CardView::verticalOffset() const {
    return verticalScrollBar()->value();
}

QRect CardView::visualRect(const QModelIndex& index) const {
    const bool isCard = index.isValid() && index.column() == 0 && std::size_t(index.row()) < mCards.size();
    return isCard ? mCards[index.row()].translated(0, -verticalOffset()) : QRect();
}

int CardView::firstRowReaching(int y) const {
    return int(std::ranges::lower_bound(mCards, y, {}, &QRect::bottom) - mCards.begin());
}

QModelIndex CardView::indexAt(const QPoint& point) const {
    const QPoint place = point + QPoint(0, verticalOffset());
    for (int row = firstRowReaching(place.y()); row < int(mCards.size()) && mCards[row].top() <= place.y(); ++row)
        if (mCards[row].contains(place))
            return mRoster.index(row, 0);
    return {};
}

void CardView::scrollTo(const QModelIndex& index, ScrollHint) {
    const QRect card = visualRect(index);
    if (card.isValid() && card.top() < headingHeight)
        verticalScrollBar()->setValue(verticalOffset() + card.top() - headingHeight);
    else if (card.bottom() + gap > viewport()->height())
        verticalScrollBar()->setValue(verticalOffset() + card.bottom() + gap - viewport()->height());
}

/// In the line of cards about `distance` pixels away, the one in the same column, or else the last.
int CardView::rowAboveOrBelow(int row, int distance) const {
    const QRect from = mCards[row];
    const int last = int(mCards.size()) - 1;
    const int near = distance > 0 ? std::min(last, firstRowReaching(from.bottom() + distance))
                                  : std::max(0, firstRowReaching(from.top() + distance + 1) - 1);
    int target = firstRowReaching(mCards[near].bottom());
    while (target < last && mCards[target + 1].top() == mCards[target].top() && mCards[target].left() < from.left())
        ++target;
    return target;
}

QModelIndex CardView::moveCursor(CursorAction action, Qt::KeyboardModifiers) {
    if (mCards.empty())
        return {};
    const int last = int(mCards.size()) - 1;
    const int row = std::max(0, currentIndex().row());
    const int page = std::max(1, viewport()->height() - mCards[row].height());
    const auto target = [&] {
        switch (action) {
        case MoveLeft:
        case MovePrevious: return row - 1;
        case MoveRight:
        case MoveNext: return row + 1;
        case MoveUp: return rowAboveOrBelow(row, -1);
        case MoveDown: return rowAboveOrBelow(row, 1);
        case MovePageUp: return rowAboveOrBelow(row, -page);
        case MovePageDown: return rowAboveOrBelow(row, page);
        case MoveHome: return 0;
        case MoveEnd: break;
        }
        return last;
    };
    return mRoster.index(std::clamp(target(), 0, last), 0);
}

void CardView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) {
    if (const QModelIndex index = indexAt(rect.center()); index.isValid())
        selectionModel()->select(index, command);
}

void CardView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().window);
    if (mCards.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         mWorkspace.pack().candidates.size() > 0 ? tr("Nobody matches. Esc clears the filters.")
                                                                 : tr("There are no candidates to show."));
    }
    painter.translate(0, -verticalOffset());
    const QRect shown = event->rect().translated(0, verticalOffset());
    for (int row = firstRowReaching(shown.top());
         row < int(mCards.size()) && mCards[row].top() - headingHeight <= shown.bottom(); ++row) {
        if (startsRole(row))
            paintHeading(painter, row);
        if (mCards[row].intersects(shown))
            paintCard(painter, row);
    }
}

void CardView::paintHeading(QPainter& painter, int row) const {
    const Pack& pack = mWorkspace.pack();
    QRect area(margin, mCards[row].top() - headingHeight + 2, viewport()->width() - 2 * margin, headingHeight - 2);
    const Role* role = pack.roles.get(mRoster.candidateAt(row).role);
    if (const QIcon icon = role ? mWorkspace.pictures().icon(iconPath(pack, *role)) : QIcon(); !icon.isNull()) {
        icon.paint(&painter, area.x() + 1, area.center().y() - 8, 16, 16);
        area.setLeft(area.left() + 23);
    }
    QRect used;
    painter.setFont(scaledFont(font(), 1, true));
    painter.setPen(role ? theme().text : theme().error);
    painter.drawText(area, Qt::AlignVCenter, mRoster.index(row, RosterModel::RoleColumn).data().toString(), &used);
    painter.setFont(font());
    painter.setPen(theme().muted);
    if (role)
        painter.drawText(area.adjusted(used.width() + 8, 0, 0, 0), Qt::AlignVCenter, translated(nameOf(role->kind)));
}

void CardView::paintCard(QPainter& painter, int row) const {
    const Candidate& candidate = mRoster.candidateAt(row);
    const auto textOf = [&](RosterModel::Column column) { return mRoster.index(row, column).data().toString(); };
    const Pictures& pictures = mWorkspace.pictures();
    const Price& price = candidate.price;
    const bool isCurrent = currentIndex().row() == row;
    const CardFace face{.size = mCards[row].size(),
                        .font = font(),
                        .name = textOf(RosterModel::NameColumn),
                        .portrait = pictures.portrait(candidate),
                        .price = price.isSet() ? std::optional(price.amount()) : std::nullopt,
                        .coin = pictures.icon(iconPath(mWorkspace.pack(), price.currency())),
                        .priceInWords = textOf(RosterModel::PriceColumn),
                        .persona = textOf(RosterModel::PersonaColumn),
                        .personaColor = candidate.persona ? theme().of(candidate.persona) : QColor(),
                        .worst = mWorkspace.severityOf(TableKind::Roster, candidate.id),
                        .isCurrent = isCurrent,
                        .hasFocus = isCurrent && hasFocus()};
    painter.drawPixmap(mCards[row].topLeft() - QPoint(CardFace::bleed, CardFace::bleed),
                       face.pixmap(devicePixelRatio()));
}

} // namespace maeul::editor
