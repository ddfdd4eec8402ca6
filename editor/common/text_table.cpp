#include "text_table.hpp"

#include "common/strings.hpp"

#include <QHeaderView>
#include <QTableView>

namespace maeul::editor {

TextTable::TextTable(QStringList headings, CellAt cellAt, QObject* parent)
    : QAbstractTableModel(parent), mHeadings(std::move(headings)), mCellAt(std::move(cellAt)) {}

void TextTable::reset(std::size_t rows) {
    beginResetModel();
    mRows = int(rows);
    endResetModel();
}

void TextTable::showIn(QTableView& view, std::initializer_list<int> widths) {
    const int line = view.fontMetrics().height();
    view.setModel(this);
    view.verticalHeader()->setMinimumSectionSize(line);
    view.verticalHeader()->setDefaultSectionSize(line + 9);
    view.horizontalHeader()->setStretchLastSection(false);
    view.horizontalHeader()->setSectionsClickable(false);
    for (int column = 0; const int letters : widths) {
        if (letters == 0)
            view.horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        view.setColumnWidth(column++, letters * line / 2);
    }
}

QVariant TextTable::data(const QModelIndex& index, int role) const {
    const auto cell = [&] { return mCellAt(std::size_t(index.row()), index.column()); };
    const auto ifValid = [](const QColor& color) { return color.isValid() ? QVariant(color) : QVariant(); };
    switch (role) {
    case Qt::DisplayRole: return cell().text;
    case Qt::ToolTipRole: return cell().text.isEmpty() ? QString() : toolTipOf(cell().text);
    case Qt::ForegroundRole: return ifValid(cell().color);
    case Qt::BackgroundRole: return ifValid(cell().ground);
    default: return {};
    }
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? mHeadings[section] : QVariant();
}

} // namespace maeul::editor
