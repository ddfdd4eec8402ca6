#pragma once

#include "grid_model.hpp"

#include <QTableView>

class QToolButton;

namespace maeul::editor {

/// Shows a GridModel, sorts it by its headers, and keeps the user's place when its rows change.
class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(GridModel& model);

    /// From the top.
    std::vector<int> selectedRows() const;

Q_SIGNALS:
    void currentRowChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void updateGeometries() override;

    GridModel& mModel;

private:
    struct Position {
        std::string grid{};
        int columns = 0;
        GridModel::Cell current{};
        int row = 0;
        /// A row's id, and the first and last of its selected columns.
        std::vector<std::tuple<std::string, int, int>> selected{};
        QList<int> widths{};
        QPoint scrolled{};
    };

    void rememberPosition();
    void restorePosition();
    void restoreSelection();
    void fitColumns();
    void sortBy(int column);
    void showSorting();

    QToolButton* mCorner;
    Position mPosition;
    bool mIsResetting = false;
    int mSortedBy = GridModel::unsorted;
    Qt::SortOrder mOrder = Qt::AscendingOrder;
};

} // namespace maeul::editor
