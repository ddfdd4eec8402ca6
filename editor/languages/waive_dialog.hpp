#pragma once

#include "records/edit_dialog.hpp"

class QCheckBox;
class QLineEdit;

namespace maeul::editor {

/// Asks why a check should be off for one text.
class WaiveDialog : public EditDialog {
    Q_OBJECT

public:
    WaiveDialog(QWidget* parent, Workspace& workspace, Waiver waiver, std::string_view message);

private:
    Result<workshop::Edit> makeEdit() const override;

    Waiver mWaiver;
    QLineEdit* mReason;
    QCheckBox* mIsForAll;
};

} // namespace maeul::editor
