#include "edit_dialog.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <QPushButton>

namespace maeul::editor {

EditDialog::EditDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb)
    : QDialog(parent), mWorkspace(workspace), mRefusal(makeNote("refusal", {}, "error")) {
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().height() * 36);
    okButton().setText(verb);
    okButton().setObjectName("ok");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(title, 1.25, true));
    layout->addLayout(mBody, 1);
    layout->addWidget(mRefusal);
    layout->addWidget(mButtons);
    mRefusal->hide();
    connect(mButtons, &QDialogButtonBox::accepted, this, &EditDialog::accept);
    connect(mButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void EditDialog::accept() {
    // A Korean syllable is not in its box until the input method commits it.
    mWorkspace.finishTyping();
    const Result<workshop::Edit> edit = makeEdit();
    if (!edit)
        return showRefusal(edit.error());
    mWorkspace.edit(edit);
    QDialog::accept();
}

void EditDialog::showRefusal(std::string_view reason) {
    mRefusal->setText(qt(reason));
    mRefusal->setHidden(reason.empty());
    // It must not push the last rows out of sight.
    if (isVisible())
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

QLabel* makeNote(const QString& objectName, const QString& text, const char* tone) {
    QLabel* note = makeParagraph(text.toStdString());
    note->setObjectName(objectName);
    tone ? note->setProperty("tone", tone) : note->setProperty("muted", true);
    return note;
}

} // namespace maeul::editor
