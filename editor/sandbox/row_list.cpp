#include "row_list.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/display/villager.hpp>

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

/// A row's words, for a screen reader or a tool tip.
class RowItem : public QListWidgetItem {
public:
    RowItem(const std::vector<Row>& rows, std::size_t index) : mRows(rows), mIndex(index) {}

    QVariant data(int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const Row& row = mRows.at(mIndex);
        QStringList lines{row.title, row.figure, row.note, row.obstacle};
        lines.removeAll(QString());
        return role == Qt::DisplayRole ? lines.join(", ") : toolTipOf(lines.join('\n'));
    }

private:
    const std::vector<Row>& mRows;
    std::size_t mIndex;
};

class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(RowList& list) : QStyledItemDelegate(&list), mList(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, std::max(44, 2 * option.fontMetrics.height() + 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row& row = mList.rows().at(std::size_t(index.row()));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & QStyle::State_Selected) {
            painter->setPen(mList.hasFocus() ? theme().accent : theme().selection);
            painter->setBrush(theme().selection);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        const QPoint corner(option.rect.left() + 4, option.rect.center().y() - 19);
        const QRect icon(corner + QPoint(4, 4), QSize(32, 32));
        painter->setPen(QPen(faint(theme().muted, 120), 1, Qt::DashLine));
        painter->setBrush(Qt::NoBrush);
        if (row.portrait)
            paintPortrait(*painter, corner, row.portrait(), cardPortraitSize);
        else if (row.icon.isNull())
            painter->drawRoundedRect(icon, 5, 5);
        else
            row.icon.paint(painter, icon);

        const int line = option.fontMetrics.height() + 1;
        QRect top(option.rect.left() + 52, option.rect.center().y() - line + 1, option.rect.width() - 60, line);
        const QRect bottom = top.translated(0, line);
        if (!row.figureIcon.isNull()) {
            row.figureIcon.paint(painter, top.right() - 15, top.center().y() - 8, 16, 16);
            top.setRight(top.right() - 19);
        }
        painter->setPen(row.isCurrent ? theme().accent : row.obstacle.isEmpty() ? theme().text : theme().muted);
        painter->drawText(top, Qt::AlignRight | Qt::AlignVCenter, row.figure);
        top.setRight(top.right() - option.fontMetrics.horizontalAdvance(row.figure) - 8);
        const auto write = [&](const QRect& where, const QString& text) {
            painter->drawText(where, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, where.width()));
        };
        painter->setFont(scaledFont(option.font, 1, true));
        write(top, row.title);
        painter->setFont(scaledFont(option.font, 0.92));
        painter->setPen(theme().muted);
        write(bottom, row.obstacle.isEmpty() ? row.note : row.obstacle);
        painter->restore();
    }

private:
    const RowList& mList;
};

} // namespace

RowList::RowList(const QString& objectName, const QString& accessibleName, QString whenEmpty)
    : mWhenEmpty(std::move(whenEmpty)) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(88);
    setItemDelegate(new RowDelegate(*this));
    connect(this, &QListWidget::doubleClicked, this, &RowList::triggered);
}

void RowList::setRows(std::vector<Row> rows) {
    const QSignalBlocker quiet(this);
    const std::string chosen = currentId();
    // Items are reused, so that the list stays where it was scrolled to.
    while (count() > std::ssize(rows))
        delete takeItem(count() - 1);
    mRows = std::move(rows);
    while (count() < std::ssize(mRows))
        addItem(new RowItem(mRows, std::size_t(count())));
    setCurrentId(chosen);
    viewport()->update();
}

std::string RowList::currentId() const {
    return currentRow() < 0 ? std::string() : mRows.at(std::size_t(currentRow())).id;
}

void RowList::setCurrentId(std::string_view id) {
    const auto row = std::ranges::find(mRows, id, &Row::id);
    setCurrentRow(row == mRows.end() ? std::max(0, currentRow()) : int(row - mRows.begin()));
}

void RowList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, mWhenEmpty);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QListWidget::keyPressEvent(event);
    else if (count() > 0)
        Q_EMIT triggered();
}

} // namespace maeul::editor
