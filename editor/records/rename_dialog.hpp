#pragma once

#include "edit_dialog.hpp"

class QLineEdit;
class QListWidget;

namespace maeul::editor {

/// Tries the new id as it is typed, and lists the files that it would change.
class RenameDialog : public EditDialog {
    Q_OBJECT

public:
    RenameDialog(QWidget* parent, Workspace& workspace, TableKind table, std::string from);
    std::string id() const;

private:
    Result<workshop::Edit> makeEdit() const override;
    void preview();

    TableKind mTable;
    std::string mFrom;
    QLineEdit* mId;
    QListWidget* mFiles;
    QLabel* mAlias = makeNote("alias");
    QTimer mPause;
};

} // namespace maeul::editor
