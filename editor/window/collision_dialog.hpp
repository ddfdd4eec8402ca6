#pragma once

#include <maeul/workshop/merge.hpp>

#include <QDialog>

class QTableWidget;

namespace maeul::editor {

/// Mine or theirs, for each value that was changed both here and on disk.
class CollisionDialog : public QDialog {
    Q_OBJECT

public:
    CollisionDialog(std::vector<workshop::Collision> collisions, QWidget* parent);

    std::vector<workshop::Collision> keptMine() const;

private:
    enum Column { Place, Mine, Theirs, ColumnCount };

    void choose(int row, int side);

    std::vector<workshop::Collision> mCollisions;
    QTableWidget* mTable;
};

} // namespace maeul::editor
