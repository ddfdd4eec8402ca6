#pragma once

#include "common/text_table.hpp"
#include "save_batch.hpp"

#include <QWidget>

class QButtonGroup;

namespace maeul::editor {

/// The saves with their verdicts, narrowed by a verdict or by a cause.
class SaveList : public QWidget {
    Q_OBJECT

public:
    SaveList();

    /// The filters and the chosen save stay, as far as they still apply.
    void setSaves(CheckedSaves saves);
    void clearFilters();
    /// Its verdict filter and its chosen save, for the next `setSaves`.
    void takeOver(const SaveList& other);

Q_SIGNALS:
    /// Empty if no save is listed.
    void chosen(const std::filesystem::path& file);

private:
    QLayout* makeVerdictButtons();
    TextTable::Cell saveCell(std::size_t row, int column) const;
    TextTable::Cell causeCell(std::size_t row, int column) const;
    /// Null for "any cause".
    const workshop::Cause* chosenCause() const;
    void showCounts();
    void filter();

    CheckedSaves mSaves;
    /// Indices of the reviews that pass the filters.
    std::vector<std::size_t> mListed;
    std::filesystem::path mChosen;
    QButtonGroup* mVerdicts;
    QTableView* mSaveView;
    QTableView* mCauseView;
    TextTable* mSaveTable;
    TextTable* mCauseTable;
};

} // namespace maeul::editor
