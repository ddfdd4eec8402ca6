#pragma once

#include "common/workspace.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>

namespace maeul::editor {

/// A dialog whose OK makes one edit. If that is refused, it says why and stays as it is.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    EditDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb);

    /// The files may change on disk while the dialog is open, so it must go by ids.
    virtual Result<workshop::Edit> makeEdit() const = 0;
    /// An empty reason takes the last one away.
    void showRefusal(std::string_view reason);
    QPushButton& okButton() const { return *mButtons->button(QDialogButtonBox::Ok); }
    QBoxLayout& body() const { return *mBody; }
    Workspace& workspace() const { return mWorkspace; }
    const Pack& pack() const { return mWorkspace.working().pack(); }

private:
    Workspace& mWorkspace;
    QBoxLayout* mBody = new QVBoxLayout;
    QLabel* mRefusal;
    QDialogButtonBox* mButtons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

/// A paragraph of the editor's own, which is muted unless it has a tone: "good", "warning" or "error".
QLabel* makeNote(const QString& objectName, const QString& text = {}, const char* tone = nullptr);

} // namespace maeul::editor
