#include "exchange_dialogs.hpp"

#include "common/dialogs.hpp"
#include "common/strings.hpp"
#include "forms/choice_list.hpp"
#include "tables/import_dialog.hpp"

#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/exchange.hpp>

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>

namespace maeul::editor {
namespace {

using workshop::ExchangeFormat;

class AssignmentDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AssignmentDialog)

public:
    AssignmentDialog(QWidget* parent, const Pack& pack, const QString& locale) : QDialog(parent) {
        setWindowTitle(tr("Export for a translator"));
        setStyleSheet(emptyBoxStyle);
        mLanguage->setObjectName("locale");
        mLanguage->setEditable(true);
        mLanguage->setToolTip(tr("One of the pack's languages, or the tag of a new one"));
        for (const Language& language : pack.texts.languages)
            if (&language != pack.sourceLanguage())
                mLanguage->addItem(qt(language.locale()));
        mLanguage->setCurrentIndex(std::max(0, mLanguage->findText(locale)));
        mFormat->setObjectName("format");
        mFormat->addItem(tr("XLIFF, for translation tools"), int(ExchangeFormat::Xliff));
        mFormat->addItem(tr("CSV, for spreadsheets"), int(ExchangeFormat::Csv));
        mIsOnlyNeeded->setObjectName("needed");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* next = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
        next->setObjectName("ok");
        buttons->button(QDialogButtonBox::Cancel)->setIcon({});
        auto* form = new QFormLayout(this);
        form->addRow(tr("Language"), mLanguage);
        form->addRow(tr("Format"), mFormat);
        form->addRow(QString(), mIsOnlyNeeded);
        form->addRow(buttons);
        const auto offer = [this, next] { next->setEnabled(!assignment().locale.empty()); };
        offer();
        connect(mLanguage, &QComboBox::currentTextChanged, this, offer);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    workshop::Assignment assignment() const {
        return {mLanguage->currentText().trimmed().toStdString(), ExchangeFormat(mFormat->currentData().toInt()),
                mIsOnlyNeeded->isChecked()};
    }

private:
    QComboBox* mLanguage = new QComboBox;
    QComboBox* mFormat = new QComboBox;
    QCheckBox* mIsOnlyNeeded = new QCheckBox(tr("Only what is missing, empty or stale"));
};

} // namespace

QString askWhereToExport(QWidget* parent, const Workspace& workspace, const QString& suggested, const QString& filter) {
    QFileDialog dialog(parent, AssignmentDialog::tr("Export"), {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    dialog.selectFile(suggested);
    if (!dialog.exec())
        return {};
    QString path = dialog.selectedFiles().front();
    if (!workshop::isPartOfPack(workspace.files(), workspace.pack().settings.paths, toPath(path)))
        return path;
    tellOfFailure(parent, dialog.windowTitle(),
                  AssignmentDialog::tr("%1 would be among the pack's own files.").arg(path).toStdString());
    return {};
}

void askToExportLanguage(QWidget* parent, const Workspace& workspace, const QString& locale) {
    AssignmentDialog dialog(parent, workspace.working().pack(), locale);
    if (!dialog.exec())
        return;
    const workshop::Assignment assignment = dialog.assignment();
    const bool isCsv = assignment.format == ExchangeFormat::Csv;
    const QString path = askWhereToExport(parent, workspace, qt(assignment.locale) + (isCsv ? ".csv" : ".xlf"),
                                          isCsv ? "CSV (*.csv)" : "XLIFF (*.xlf *.xliff)");
    if (path.isEmpty())
        return;
    const LoadedPack& loaded = *workspace.working().loaded();
    const Result<void> written =
        loaded.origins.isLanguageLost || !loaded.pack->sourceLanguage()
            ? Failure(AssignmentDialog::tr("The languages cannot all be read.").toStdString())
            : workshop::writeFile(toPath(path), workshop::exportTranslations(loaded, assignment));
    if (!written)
        tellOfFailure(parent, dialog.windowTitle(), written.error());
}

void askToImportLanguage(QWidget* parent, Workspace& workspace, const std::string& locale) {
    const QString path =
        QFileDialog::getOpenFileName(parent, AssignmentDialog::tr("Import a translator's file"), {},
                                     AssignmentDialog::tr("Translations (*.xlf *.xliff *.csv);;Every file (*)"));
    const auto read = [&](const std::string& name, std::string_view bytes, std::string_view encoding) {
        // The file's own word comes first: a filter that was left on must not send it into another language.
        workshop::Import own = workshop::importTranslations(workspace.working(), name, bytes, {}, encoding);
        return own.edit || locale.empty()
                   ? own
                   : workshop::importTranslations(workspace.working(), name, bytes, locale, encoding);
    };
    if (!path.isEmpty())
        ImportDialog(workspace, "texts", path, parent, read).exec();
}

} // namespace maeul::editor
