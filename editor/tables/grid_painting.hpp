#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace maeul::editor {

/// Mutes defaults, tints problems and frames the current cell.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// Each row's picture and id, with a dot if it has problems.
class IdHeader : public QHeaderView {
public:
    static constexpr int iconSize = 24;

    explicit IdHeader(QWidget* parent);

    QSize sizeHint() const override { return {minimumWidth(), 0}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int row) const override;
};

} // namespace maeul::editor
