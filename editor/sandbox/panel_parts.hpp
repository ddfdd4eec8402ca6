#pragma once

#include "row_list.hpp"
#include "sandbox.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

class QSpinBox;
class QTabWidget;

/// What the sandbox's panels are put together from.
namespace maeul::editor {

/// Carries out the command that `command` gives at the time of the click. A refusal is the model's to give.
QToolButton* makeCommandButton(Sandbox& sandbox, const QString& text, const QString& objectName,
                               std::function<Command()> command);
QSpinBox* makeCountBox(const QString& objectName, const QString& accessibleName);
QTabWidget* makeTabs(const QString& objectName);
/// Puts a list over a row of controls.
void layOutList(QWidget* panel, RowList* list, std::initializer_list<QWidget*> controls);

/// As in "+15% gathering, +10% health".
QString bonusText(const Bonus& bonus);
/// With what it does and how many are in store.
Row itemRow(const Sandbox& sandbox, const Item& item);
QIcon currencyIcon(const Sandbox& sandbox, Currency currency);
QIcon portraitOf(const Sandbox& sandbox, std::size_t villager);
/// As in "Farmer · Level 3".
QString roleAndLevel(const Sandbox& sandbox, std::size_t villager);

template <class Record>
Row recordRow(const Sandbox& sandbox, const Table<Record>& table, const Record& record) {
    return {record.id, sandbox.workspace().iconOf(workshop::refTo(table.idOf(record))),
            qt(sandbox.game().display().name(record))};
}

} // namespace maeul::editor
