#include "grid_view.hpp"

#include "grid_painting.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <QScrollBar>

#include <set>

namespace maeul::editor {

GridView::GridView(GridModel& model) : mModel(model), mCorner(makeButton({}, "ids", tr("Sort by this column"))) {
    setObjectName("table");
    setAccessibleName(tr("Table"));
    setFrameShape(QFrame::NoFrame);
    setStyleSheet("QTableView::corner { border: none; background: palette(window) }");
    setWordWrap(false);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setItemDelegate(new CellDelegate(this));
    setVerticalHeader(new IdHeader(this));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    mCorner->setParent(this);
    mCorner->setFocusPolicy(Qt::NoFocus);
    mCorner->setStyleSheet("QToolButton { border: none; border-bottom: 1px solid palette(mid); border-radius: 0; "
                           "background: palette(window) }");
    connect(&model, &GridModel::modelAboutToBeReset, this, &GridView::rememberPosition);
    setModel(&model);
    connect(&model, &GridModel::modelReset, this, &GridView::restorePosition);

    // A click on a header sorts, and Ctrl+Space selects a column.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &GridView::sortBy);
    connect(mCorner, &QToolButton::clicked, this, [this] { sortBy(GridModel::byId); });
}

std::vector<int> GridView::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    return {rows.begin(), rows.end()};
}

void GridView::sortBy(int column) {
    const bool isAgain = column == mSortedBy;
    mSortedBy = isAgain && mOrder == Qt::DescendingOrder ? GridModel::unsorted : column;
    mOrder = isAgain ? Qt::DescendingOrder : Qt::AscendingOrder;
    mModel.sort(mSortedBy, mOrder);
}

void GridView::showSorting() {
    if (!mModel.isSorted())
        mSortedBy = GridModel::unsorted;
    horizontalHeader()->setSortIndicatorShown(mSortedBy >= 0);
    horizontalHeader()->setSortIndicator(std::max(-1, mSortedBy), mOrder);
    const QString arrow = mSortedBy != GridModel::byId ? "" : mOrder == Qt::AscendingOrder ? " ↑" : " ↓";
    mCorner->setText(mModel.grid() ? qt(mModel.grid()->columns().front().name) + arrow : QString());
}

void GridView::rememberPosition() {
    mIsResetting = true;
    mPosition = {.grid = mModel.grid() ? mModel.grid()->name() : "",
                 .columns = mModel.columnCount(),
                 .current = currentIndex().isValid() ? mModel.cellAt(currentIndex()) : mPosition.current,
                 .row = currentIndex().row(),
                 .scrolled = {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            mPosition.selected.emplace_back(mModel.cellAt(mModel.index(row, 0)).id, range.left(), range.right());
    for (int column = 0; column < mModel.columnCount(); ++column)
        mPosition.widths << columnWidth(column);
}

void GridView::restorePosition() {
    if (!mModel.grid() || mModel.grid()->name() != mPosition.grid)
        mPosition = {};
    showSorting();
    if (mPosition.columns == mModel.columnCount()) {
        for (int column = 0; column + 1 < mPosition.columns; ++column)
            setColumnWidth(column, mPosition.widths[column]);
    } else {
        mPosition.selected.clear();
        fitColumns();
    }
    restoreSelection();
    updateGeometries();
    horizontalScrollBar()->setValue(mPosition.scrolled.x());
    verticalScrollBar()->setValue(mPosition.scrolled.y());
    mIsResetting = false;
    Q_EMIT currentRowChanged();
}

void GridView::restoreSelection() {
    if (mModel.rowCount() == 0)
        return;
    GridModel::Cell current = mPosition.current;
    if (mModel.rowOf(current.id) < 0) {
        // The next row takes the place of one that was deleted, and the best match that of one that a search hides.
        const int row = mModel.grid()->find(current.id) ? 0 : std::clamp(mPosition.row, 0, mModel.rowCount() - 1);
        current.id = mModel.cellAt(mModel.index(row, 0)).id;
    }
    std::vector<std::tuple<int, int, int>> runs;
    for (const auto& [id, left, right] : mPosition.selected)
        if (const int row = mModel.rowOf(id); row >= 0)
            runs.emplace_back(left, right, row);
    std::ranges::sort(runs);
    // Neighbours become one range, since Qt is slow with thousands.
    QItemSelection selection;
    for (const auto& [left, right, row] : runs) {
        const QModelIndex last = mModel.index(row, right);
        if (!selection.isEmpty() && selection.back().left() == left &&
            selection.back().bottomRight() == mModel.index(row - 1, right))
            selection.back() = {selection.back().topLeft(), last};
        else
            selection.select(mModel.index(row, left), last);
    }
    selectionModel()->setCurrentIndex(mModel.indexOf(current), QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void GridView::fitColumns() {
    constexpr int sampledRows = 100;
    const int step = std::max(1, mModel.rowCount() / sampledRows);
    const auto widest = [&](const auto& textAt) {
        int width = 0;
        for (int row = 0; row < mModel.rowCount(); row += step)
            width = std::max(width, fontMetrics().horizontalAdvance(textAt(row).toString()));
        return width;
    };
    const bool hasIcons = mModel.grid() && mModel.grid()->table();
    const int ids = widest([&](int row) { return mModel.headerData(row, Qt::Vertical, Qt::DisplayRole); });
    verticalHeader()->setFixedWidth(std::clamp(ids + 28 + (hasIcons ? IdHeader::iconSize + 6 : 0), 110, 250));
    for (int column = 0; column < mModel.columnCount(); ++column) {
        const Field* field = mModel.columnAt(column).field;
        const int icon = field && !field->type.targets.empty() ? 28 : 0;
        const int cells = widest([&](int row) { return mModel.index(row, column).data(); });
        // A new language has no texts to be measured by.
        const int least = !field && cells == 0 ? 200 : 56;
        setColumnWidth(column, std::max({std::min(cells + icon + 16, 260),
                                         horizontalHeader()->sectionSizeHint(column) + 6, least}));
    }
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    verticalHeader()->viewport()->update();
    if (!mIsResetting && current.row() != previous.row())
        Q_EMIT currentRowChanged();
}

void GridView::updateGeometries() {
    QTableView::updateGeometries();
    mCorner->setGeometry(0, 0, verticalHeader()->width(), horizontalHeader()->height());
    mCorner->raise();
}

} // namespace maeul::editor
