#pragma once

#include "common/workspace.hpp"
#include "forms/problem_index.hpp"

#include <maeul/text/search.hpp>
#include <maeul/workshop/grid.hpp>

#include <QAbstractTableModel>

namespace maeul::editor {

/// A Grid, searched and sorted. The ids are its vertical header, which keeps them in view.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role { SeverityRole = Qt::UserRole, IsDefaultRole };
    /// For `sort`, besides the columns.
    static constexpr int unsorted = -1;
    static constexpr int byId = -2;

    /// A cell by names, which outlast changes to the pack.
    struct Cell {
        std::string id;
        std::string column;
    };

    GridModel(Workspace& workspace, const ProblemIndex& problems, QObject* parent)
        : QAbstractTableModel(parent), mWorkspace(workspace), mProblems(problems) {}

    /// While the ids are the same, rows stay where they are, so that none jumps or vanishes as it is edited.
    void setGrid(std::optional<workshop::Grid> grid);
    void search(const QString& words);
    void sort(int column, Qt::SortOrder order) override;

    const std::optional<workshop::Grid>& grid() const { return mGrid; }
    std::size_t gridRow(int row) const { return mRows[row]; }
    const workshop::Column& columnAt(int column) const { return mGrid->columns()[column + 1]; }
    bool isSorted() const { return !mSortedBy.empty(); }
    Cell cellAt(const QModelIndex& index) const;
    /// The first column stands in for one that is not there.
    QModelIndex indexOf(const Cell& cell) const;
    /// -1 if it is not on show.
    int rowOf(std::string_view id) const;
    /// Refuses a row that has gone meanwhile, which `setCells` would add again.
    virtual Result<workshop::Edit> editFor(std::span<const workshop::CellChange> changes) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Only for check boxes.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    /// May drop and reorder the rows of the grid that the search found, before they are sorted.
    virtual void arrange(std::vector<std::size_t>&) {}

private:
    ProblemIndex::Found problemsOf(std::size_t row, const workshop::Column& column) const;
    void chooseRows();
    void sortRows(const workshop::Column& column);
    QVariant rowHeader(std::size_t row, int role) const;

    Workspace& mWorkspace;
    const ProblemIndex& mProblems;
    std::optional<workshop::Grid> mGrid;
    QString mWords;
    std::string mSortedBy;
    Qt::SortOrder mOrder = Qt::AscendingOrder;
    /// The grid's rows that are on show.
    std::vector<std::size_t> mRows;
    /// By row of the grid: where it is shown, or -1.
    std::vector<int> mShownAt;
    /// Made at the first search after a change.
    std::vector<text::Searchable> mSearchable;
};

} // namespace maeul::editor
