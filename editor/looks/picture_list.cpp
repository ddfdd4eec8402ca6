#include "picture_list.hpp"

#include "common/theme.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, std::max(option.decorationSize.height(), 2 * option.fontMetrics.height()) + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state & QStyle::State_Selected) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option.state & QStyle::State_HasFocus ? theme().accent : theme().selection);
            painter->setBrush(theme().selection);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        QRect picture({}, option.decorationSize);
        picture.moveCenter(option.rect.center());
        picture.moveLeft(option.rect.left() + 3);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        const int line = option.fontMetrics.height();
        const QRect title(picture.right() + 9, option.rect.center().y() - line + 1,
                          option.rect.right() - picture.right() - 12, line);
        const auto write = [&](const QRect& rect, int role, const QFont& font, const QColor& color) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(
                rect, Qt::AlignVCenter,
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, rect.width()));
        };
        write(title, Qt::DisplayRole, scaledFont(option.font, 1, true), theme().text);
        write(title.translated(0, line), subtitleRole, scaledFont(option.font, 0.88), theme().muted);
        painter->restore();
    }
};

} // namespace

void showAsPictureList(QListView& view, const QString& objectName, const QString& accessibleName, int pictureSize) {
    view.setObjectName(objectName);
    view.setAccessibleName(accessibleName);
    view.setFrameShape(QFrame::NoFrame);
    view.viewport()->setBackgroundRole(QPalette::Window);
    view.setUniformItemSizes(true);
    view.setIconSize({pictureSize, pictureSize});
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setItemDelegate(new RowDelegate(&view));
}

} // namespace maeul::editor
