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
    ImportDialog(Workspace& workspace, std::string grid, QString path, QWidget* parent);

    void accept() override;

private:
    void preview();

    Workspace& mWorkspace;
    std::string mGrid;
    QString mPath;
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
