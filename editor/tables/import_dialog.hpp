#pragma once

#include "common/workspace.hpp"

#include <maeul/workshop/spreadsheet.hpp>

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTableView;

namespace maeul::editor {

/// What a spreadsheet would change, or why it cannot be imported. Accepting it makes one edit.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    using Reader =
        std::function<workshop::Import(const std::string& name, std::string_view bytes, std::string_view encoding)>;

    /// Without a reader, the file is a spreadsheet of the grid.
    ImportDialog(Workspace& workspace, std::string grid, QString path, QWidget* parent, Reader read = {});

    void accept() override;

private:
    void preview();

    Workspace& mWorkspace;
    std::string mGrid;
    QString mPath;
    Reader mRead;
    workshop::Import mImport;

    QLabel* mSummary;
    QWidget* mEncodingRow;
    QComboBox* mEncoding;
    QTableView* mChanges;
    QTableView* mProblems;
    QPushButton* mApply;
};

/// These ask for the file first.
void askToImport(QWidget* parent, Workspace& workspace, const std::string& grid);
void askToExport(QWidget* parent, const workshop::Grid& grid);

} // namespace maeul::editor
