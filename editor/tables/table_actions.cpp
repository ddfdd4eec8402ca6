#include "table_actions.hpp"

#include "import_dialog.hpp"
#include "text_dialogs.hpp"

#include "records/action_button.hpp"
#include "records/record_actions.hpp"

#include <maeul/content/shapes.hpp>
#include <maeul/workshop/records.hpp>

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>

namespace maeul::editor {

TableActions::TableActions(Workspace& workspace, GridModel& model, EditableGrid& table)
    : mWorkspace(workspace), mModel(model), mTable(table), mButtons(new QHBoxLayout(this)) {
    constexpr auto shifted = Qt::CTRL | Qt::SHIFT;
    mButtons->setContentsMargins({});
    mButtons->setSpacing(4);
    add("add", tr("Add…"), Qt::CTRL | Qt::Key_N, Needs::Table,
        [this] { goTo(askToAdd(this, mWorkspace, *mModel.grid()->table(), currentId())); });
    add("addKey", tr("Add key…"), Qt::CTRL | Qt::Key_N, Needs::Texts,
        [this] { goTo(askToAddKey(this, mWorkspace, currentId())); });
    add("addLanguage", tr("Add language…"), {}, Needs::Texts, [this] { askToAddLanguage(this, mWorkspace); });
    add("duplicate", tr("Duplicate…"), shifted | Qt::Key_D, Needs::Record,
        [this] { goTo(askToDuplicate(this, mWorkspace, currentRecord())); });
    add("rename", tr("Rename…"), Qt::CTRL | Qt::Key_R, Needs::Record,
        [this] { goTo(askToRename(this, mWorkspace, currentRecord())); });
    add("delete", tr("Delete"), Qt::CTRL | Qt::Key_Delete, Needs::Row, [this] { deleteRows(); });
    add("references", tr("Find references"), Qt::SHIFT | Qt::Key_F12, Needs::Record,
        [this] { showReferences(this, mWorkspace, currentRecord()); });
    add("up", tr("Move up"), Qt::ALT | Qt::Key_Up, Needs::Order, [this] { moveRow(-1); })->setIconText("↑");
    add("down", tr("Move down"), Qt::ALT | Qt::Key_Down, Needs::Order, [this] { moveRow(1); })->setIconText("↓");
    mButtons->addSpacing(10);
    add("import", tr("Import…"), shifted | Qt::Key_I, Needs::Grid,
        [this] { askToImport(this, mWorkspace, std::string(mModel.grid()->name())); });
    // The pack may change while the dialog is open, so it gets a copy.
    add("export", tr("Export…"), shifted | Qt::Key_E, Needs::Grid,
        [this] { askToExport(this, workshop::Grid(*mModel.grid())); });

    for (QWidget* part : std::initializer_list<QWidget*>{&table, table.verticalHeader()}) {
        part->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(part, &QWidget::customContextMenuRequested, this, &TableActions::showMenu);
    }
}

QAction* TableActions::add(const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                           const std::function<void()>& act) {
    QAction* action = addActionButton(*mButtons, text, name, text, keys);
    connect(action, &QAction::triggered, this, [this, action, act] {
        mWorkspace.finishTyping();
        if (mTable.finishTyping() && action->isEnabled())
            act();
    });
    mActions.emplace_back(action, qobject_cast<QToolButton*>(action->parent()), needs);
    return action;
}

void TableActions::refresh() {
    const std::optional<workshop::Grid>& grid = mModel.grid();
    const bool isTable = grid && grid->table();
    const bool isTexts = grid && grid->name() == "texts";
    for (const auto& [action, button, needs] : mActions) {
        const bool suits = needs == Needs::Grid    ? grid.has_value()
                           : needs == Needs::Texts ? isTexts
                           : needs == Needs::Row   ? isTable || isTexts
                           : needs == Needs::Order ? isTable && !listKeyOf(*grid->table()).empty()
                                                   : isTable;
        const bool needsRow = needs == Needs::Record || needs == Needs::Row || needs == Needs::Order;
        action->setVisible(suits);
        action->setEnabled(suits && (!needsRow || mTable.currentIndex().isValid()) &&
                           !(needs == Needs::Order && mModel.isSorted()));
        button->setVisible(suits);
    }
}

workshop::RecordRef TableActions::recordAt(int row) const {
    return {*mModel.grid()->table(), std::uint32_t(mModel.gridRow(row))};
}

void TableActions::goTo(const std::optional<std::string>& id) {
    if (id)
        Q_EMIT rowWanted(*id);
}

void TableActions::deleteRows() {
    std::vector<workshop::RecordRef> records;
    std::vector<workshop::CellChange> texts;
    for (const int row : mTable.selectedRows()) {
        if (mModel.grid()->table())
            records.push_back(recordAt(row));
        // A key lasts as long as some language has it.
        for (int column = 0; records.empty() && column < mModel.columnCount(); ++column)
            texts.push_back({mModel.cellAt(mModel.index(row, 0)).id, mModel.columnAt(column).name, {}});
    }
    records.empty() ? mWorkspace.edit(mModel.editFor(texts)) : askToDelete(this, mWorkspace, records);
}

void TableActions::moveRow(int rows) {
    const int other = mTable.currentIndex().row() + rows;
    if (other >= 0 && other < mModel.rowCount())
        mWorkspace.edit(workshop::swapRecords(mWorkspace.working(), currentRecord(), recordAt(other)));
    mTable.scrollTo(mTable.currentIndex());
}

void TableActions::showMenu(QPoint position) {
    const int row = mTable.rowAt(position.y());
    if (row >= 0 && !mTable.selectionModel()->rowIntersectsSelection(row))
        mTable.selectRow(row);
    QMenu menu(this);
    menu.addAction(tr("Copy"), QKeySequence::Copy, this, [this] { mTable.copy(); });
    menu.addAction(tr("Copy with ids and headers"), this, [this] { mTable.copy(true); });
    menu.addAction(tr("Paste"), QKeySequence::Paste, &mTable, &EditableGrid::paste);
    menu.addAction(tr("Clear"), QKeySequence::Delete, &mTable, &EditableGrid::clearCells);
    menu.addSeparator();
    for (const auto& [action, button, needs] : mActions)
        if (needs != Needs::Grid)
            menu.addAction(action);
    const QWidget* clicked = sender() == &mTable ? mTable.viewport() : mTable.verticalHeader();
    menu.exec(clicked->mapToGlobal(position));
}

} // namespace maeul::editor
