#pragma once

#include "common/workspace.hpp"

#include <maeul/text/search.hpp>

#include <QDialog>

class QLineEdit;
class QTableView;

namespace maeul::editor {

class TextTable;

/// Finds any record by its id, or by its name in any language.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    GoToDialog(const Workspace& workspace, QWidget* parent);

    /// Nothing if no record matches.
    std::optional<workshop::RecordRef> chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        workshop::RecordRef record;
        text::Searchable words;
    };

    void listRecords();
    void search();

    const Workspace& mWorkspace;
    std::vector<Entry> mEntries;
    std::vector<workshop::RecordRef> mMatches;
    QLineEdit* mWords;
    QTableView* mList;
    TextTable* mRows;
};

} // namespace maeul::editor
