#pragma once

#include "common/text_table.hpp"

#include <maeul/save/migration.hpp>

#include <QWidget>

class QComboBox;

namespace maeul::editor {

/// What became of each field, narrowed by its fate.
class LedgerView : public QWidget {
    Q_OBJECT

public:
    LedgerView();

    /// The entries point into a save and its pack, which must stay until the next call.
    void setLedger(Ledger ledger);

Q_SIGNALS:
    void entryChosen(const maeul::LedgerEntry& entry);

private:
    TextTable::Cell cellAt(std::size_t row, int column) const;
    void filter();

    Ledger mLedger;
    std::vector<const LedgerEntry*> mListed;
    QComboBox* mFate;
    TextTable* mTable;
};

} // namespace maeul::editor
