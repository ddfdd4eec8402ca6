#include "dialogs.hpp"

#include "strings.hpp"

#include <QFileDialog>
#include <QMessageBox>

namespace maeul::editor {

QString saveFileFilter() {
    return QFileDialog::tr("JSON (*.json *.sav *.save);;Every file (*)");
}

QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggested) {
    QFileDialog dialog(parent, title, {}, saveFileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    dialog.selectFile(suggested);
    return dialog.exec() ? dialog.selectedFiles().front() : QString();
}

void tellOfFailure(QWidget* parent, const QString& title, std::string_view reason) {
    QMessageBox box(QMessageBox::Warning, title, QMessageBox::tr("Nothing was written: %1").arg(qt(reason)),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace maeul::editor
