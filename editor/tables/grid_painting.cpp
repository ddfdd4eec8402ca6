#include "grid_painting.hpp"

#include "grid_model.hpp"

#include "common/theme.hpp"

#include <QPainter>

namespace maeul::editor {

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->state &= ~QStyle::State_HasFocus;
    option->decorationSize = {20, 20};
    if (!index.data(GridModel::IsDefaultRole).toBool())
        return;
    option->font.setItalic(true);
    for (const auto role : {QPalette::Text, QPalette::HighlightedText})
        option->palette.setColor(role, faint(theme().muted, 190));
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (const auto severity = Severity(index.data(GridModel::SeverityRole).toInt()); severity != Severity::Off)
        painter->fillRect(option.rect, faint(theme().of(severity), 56));
    if (!option.state.testFlag(QStyle::State_HasFocus))
        return;
    painter->save();
    painter->setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter->drawRect(QRectF(option.rect).adjusted(1, 1, -1, -1));
    painter->restore();
}

IdHeader::IdHeader(QWidget* parent) : QHeaderView(Qt::Vertical, parent) {
    setSectionsClickable(true);
    setSectionResizeMode(Fixed);
    setDefaultSectionSize(std::max(iconSize + 4, fontMetrics().height() + 9));
}

void IdHeader::paintSection(QPainter* painter, const QRect& rect, int row) const {
    const auto header = [&](int role) { return model()->headerData(row, Qt::Vertical, role); };
    painter->fillRect(rect, selectionModel()->currentIndex().row() == row ? theme().selection : theme().window);
    QRect text = rect.adjusted(8, 0, -14, 0);
    if (const auto icon = header(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
        icon.paint(painter, text.left(), rect.center().y() - iconSize / 2 + 1, iconSize, iconSize);
        text.setLeft(text.left() + iconSize + 6);
    }
    painter->setPen(theme().text);
    painter->drawText(text, Qt::AlignVCenter,
                      fontMetrics().elidedText(header(Qt::DisplayRole).toString(), Qt::ElideMiddle, text.width()));
    if (const auto severity = Severity(header(GridModel::SeverityRole).toInt()); severity != Severity::Off) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().of(severity));
        painter->drawEllipse(QPointF(rect.right() - 7, rect.center().y() + 1), 3.5, 3.5);
    }
}

} // namespace maeul::editor
