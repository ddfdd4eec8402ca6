#pragma once

#include "editable_grid.hpp"

class QBoxLayout;

namespace maeul::editor {

/// What can be done to a table's rows, as buttons, keys and a context menu.
class TableActions : public QWidget {
    Q_OBJECT

public:
    TableActions(Workspace& workspace, GridModel& model, EditableGrid& table);

    /// Offers those that suit the table and its current row.
    void refresh();

Q_SIGNALS:
    /// A row that was added or renamed.
    void rowWanted(const std::string& id);

private:
    enum class Needs { Grid, Table, Record, Order, Row, Texts };

    QAction* add(const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                 const std::function<void()>& act);
    std::string currentId() const { return mModel.cellAt(mTable.currentIndex()).id; }
    workshop::RecordRef recordAt(int row) const;
    workshop::RecordRef currentRecord() const { return recordAt(mTable.currentIndex().row()); }
    void goTo(const std::optional<std::string>& id);
    void deleteRows();
    void moveRow(int rows);
    void showMenu(QPoint position);

    Workspace& mWorkspace;
    GridModel& mModel;
    EditableGrid& mTable;
    QBoxLayout* mButtons;
    std::vector<std::tuple<QAction*, QWidget*, Needs>> mActions;
};

} // namespace maeul::editor
