#include "waive_dialog.hpp"

#include "common/strings.hpp"
#include "forms/choice_list.hpp"

#include <maeul/workshop/translations.hpp>

#include <QCheckBox>
#include <QLineEdit>

namespace maeul::editor {

WaiveDialog::WaiveDialog(QWidget* parent, Workspace& workspace, Waiver waiver, std::string_view message)
    : EditDialog(parent, workspace, tr("Waive %1").arg(qt(waiver.code)), tr("Waive")),
      mWaiver(std::move(waiver)),
      mReason(new QLineEdit),
      mIsForAll(new QCheckBox(tr("In every language, and not only in %1").arg(withoutMnemonic(qt(mWaiver.locale))))) {
    setStyleSheet(emptyBoxStyle);
    mReason->setObjectName("reason");
    mReason->setPlaceholderText(tr("Why the text is right as it is"));
    mReason->setAccessibleName(tr("Reason"));
    body().addWidget(makeNote("message", qt(message)));
    body().addWidget(mReason);
    body().addWidget(mIsForAll);
    mReason->setFocus();
}

Result<workshop::Edit> WaiveDialog::makeEdit() const {
    return workshop::waive(workspace().working(),
                           {mWaiver.key, mWaiver.code, mIsForAll->isChecked() ? "" : mWaiver.locale,
                            mReason->text().trimmed().toStdString()});
}

} // namespace maeul::editor
