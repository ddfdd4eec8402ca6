#include "unwritten.hpp"

#include "form.hpp"

#include <QMessageBox>
#include <QPushButton>

namespace maeul::editor {

bool askToDropUnwritten(QWidget* window) {
    QList<FieldEdit*> boxes = window->findChildren<FieldEdit*>();
    boxes.removeIf([](const FieldEdit* box) { return !box->isTyped(); });
    const QList<Form*> forms = window->findChildren<Form*>();
    QStringList lines;
    for (const FieldEdit* box : boxes)
        lines << Form::tr("“%1” in %2").arg(box->text(), box->accessibleName());
    for (const Form* form : forms)
        lines << form->waitingDrafts();
    if (lines.isEmpty())
        return true;

    QMessageBox question(QMessageBox::Warning, Form::tr("Not written"),
                         Form::tr("This was typed but refused, so it is not in the pack:") + "\n\n" + lines.join('\n'),
                         QMessageBox::Discard | QMessageBox::Cancel, window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Discard)->setText(Form::tr("Drop it and go on"));
    question.button(QMessageBox::Cancel)->setText(Form::tr("Go back"));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Discard)
        return false;
    // A change on disk may have replaced the boxes meanwhile.
    for (FieldEdit* box : window->findChildren<FieldEdit*>())
        if (box->isTyped())
            Q_EMIT box->cancelled();
    for (Form* form : forms)
        form->dropWaitingDrafts();
    return true;
}

} // namespace maeul::editor
