#include "side_by_side_view.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace maeul::editor {
namespace {

using enum SideBySide::Side;

enum Column { NumberColumn, TextColumn };

/// One endless string must not slow the painting.
constexpr std::size_t mostBytesShown = 2000;

/// Rules off the chosen line, since the usual fill would hide the colour of a change.
class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        painter->fillRect(option.rect, theme().panel);
        QStyledItemDelegate::paint(painter, plain, index);
        if (option.state & QStyle::State_Selected)
            for (const int y : {option.rect.top(), option.rect.bottom()})
                painter->fillRect(option.rect.left(), y, option.rect.width(), 1,
                                  option.widget->hasFocus() ? theme().accent : theme().muted);
    }
};

} // namespace

SideBySideView::SideBySideView() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const auto side : {Before, After}) {
        const QString title = side == Before ? tr("Before") : tr("After");
        QTableView* view = mViews[side] = makeTable(side == Before ? "before" : "after", title);
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(9);
        view->setFont(fixed);
        view->horizontalHeader()->setFont(font());
        mTables[side] = new TextTable({QString(), title}, std::bind_front(&SideBySideView::cellAt, this, side), this);
        mTables[side]->showIn(*view, {});
        view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 3);
        view->setItemDelegate(new LineDelegate(view));
        // Or a click on a long line would scroll sideways.
        view->setAutoScroll(false);
        row->addWidget(view, 1);
    }
    for (const auto side : {Before, After}) {
        QTableView* view = mViews[side];
        QTableView* other = mViews[1 - side];
        connect(view->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(),
                &QScrollBar::setValue);
        connect(view->horizontalScrollBar(), &QScrollBar::valueChanged, other->horizontalScrollBar(),
                &QScrollBar::setValue);
        connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, other,
                [view, other](const QModelIndex& index) {
                    other->setCurrentIndex(other->model()->index(index.row(), NumberColumn));
                    view->scrollTo(index.siblingAtColumn(NumberColumn));
                });
    }
}

TextTable::Cell SideBySideView::cellAt(SideBySide::Side side, std::size_t row, int column) const {
    const auto& [lines, isChanged] = mTexts->rows()[row];
    if (lines[side] == SideBySide::blank)
        return {.ground = faint(theme().muted, 22)};
    const QColor color = side == Before ? theme().error : theme().good;
    const QColor ground = isChanged ? faint(color, 44) : QColor();
    // The sign marks a change for those who cannot tell the colours apart.
    if (column == NumberColumn)
        return {QString::number(lines[side] + 1) + (!isChanged       ? ""
                                                    : side == Before ? " −"
                                                                     : " +"),
                isChanged ? color : theme().muted, ground};
    return {.text = qt(mTexts->lines(side)[lines[side]].substr(0, mostBytesShown)), .ground = ground};
}

void SideBySideView::setTexts(std::shared_ptr<const SideBySide> texts) {
    mTexts = std::move(texts);
    for (TextTable* table : mTables)
        table->reset(mTexts ? mTexts->rows().size() : 0);
    if (!mTexts)
        return;
    std::size_t longest = 0;
    for (const auto side : {Before, After})
        for (const std::string_view line : mTexts->lines(side))
            longest = std::max(longest, line.size());
    mWidestLine = int(std::min(longest, mostBytesShown));
    fitColumns();
    const auto changed = std::ranges::find_if(mTexts->rows(), &SideBySide::Row::isChanged);
    goToRow(changed == mTexts->rows().end() ? 0 : std::size_t(changed - mTexts->rows().begin()));
}

void SideBySideView::fitColumns() {
    for (QTableView* view : mViews) {
        const int letter = view->fontMetrics().horizontalAdvance('0');
        const int numbers = letter * (int(QString::number(view->model()->rowCount()).size()) + 5);
        view->setColumnWidth(NumberColumn, numbers);
        view->setColumnWidth(TextColumn,
                             std::max(letter * (mWidestLine + 2),
                                      width() / 2 - numbers - view->verticalScrollBar()->sizeHint().width() - 2));
        view->doItemsLayout();
    }
}

void SideBySideView::resizeEvent(QResizeEvent*) {
    fitColumns();
}

void SideBySideView::goTo(SideBySide::Side side, std::string_view pointer) {
    if (mTexts)
        goToRow(mTexts->rowOf(side, pointer));
}

void SideBySideView::goToRow(std::size_t row) {
    const QModelIndex index = mTables[After]->index(int(row), NumberColumn);
    mViews[After]->setCurrentIndex(index);
    mViews[After]->scrollTo(index, QAbstractItemView::PositionAtCenter);
}

} // namespace maeul::editor
