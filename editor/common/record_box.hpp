#pragma once

#include "strings.hpp"
#include "workspace.hpp"

#include <QComboBox>

namespace maeul::editor {

/// Chooses a record by name. It remembers the id, so the choice outlasts a reload or another language.
class RecordBox : public QComboBox {
public:
    RecordBox(const QString& objectName, const QString& accessibleName) {
        setObjectName(objectName);
        setAccessibleName(accessibleName);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(9);
        setMaxVisibleItems(20);
    }

    /// `none`, unless it is empty, is a first entry that stands for no record.
    void fill(const Workspace& workspace, const QString& none, std::span<const workshop::RecordRef> records) {
        const QSignalBlocker quiet(this);
        const QVariant chosen = currentData();
        clear();
        if (!none.isEmpty())
            addItem(none, QString());
        for (const workshop::RecordRef record : records)
            addItem(qt(nameOf(workspace.display(), record)), qt(idOf(workspace.pack(), record)));
        setCurrentIndex(std::max(0, findData(chosen)));
    }

    template <class Record>
    void fill(const Workspace& workspace, const QString& none, const Table<Record>& table) {
        std::vector<workshop::RecordRef> records;
        for (const Record& record : table)
            records.push_back(workshop::refTo(table.idOf(record)));
        fill(workspace, none, records);
    }

    std::string chosenId() const { return currentData().toString().toStdString(); }
    void choose(std::string_view id) { setCurrentIndex(std::max(0, findData(qt(id)))); }
};

} // namespace maeul::editor
