#pragma once

#include <QAbstractTableModel>
#include <QColor>

class QTableView;

namespace maeul::editor {

/// A table whose cells are asked for only when they are in sight, so that its length costs nothing.
class TextTable : public QAbstractTableModel {
public:
    struct Cell {
        QString text{};
        QColor color{};
        QColor ground{};
    };
    using CellAt = std::function<Cell(std::size_t row, int column)>;

    TextTable(QStringList headings, CellAt cellAt, QObject* parent);

    /// Call it whenever what `cellAt` reads has changed.
    void reset(std::size_t rows);
    /// Widths are in letters; the column with none takes what is left.
    void showIn(QTableView& view, std::initializer_list<int> widths);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : mRows; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(mHeadings.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList mHeadings;
    CellAt mCellAt;
    int mRows = 0;
};

} // namespace maeul::editor
