#include "text_dialogs.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <maeul/workshop/records.hpp>

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace maeul::editor {
namespace {

/// Asks for a few lines, and stays open until the edit that they make is accepted.
class LinesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LinesDialog)

public:
    LinesDialog(QWidget* parent, const QString& title) : QDialog(parent), mLayout(new QFormLayout(this)) {
        setWindowTitle(title);
        setMinimumWidth(440);
    }

    QLineEdit* addLine(const QString& label) {
        auto* line = new QLineEdit;
        line->setObjectName(label);
        mLayout->addRow(withoutMnemonic(label), line);
        return line;
    }

    bool ask(Workspace& workspace, const std::function<Result<workshop::Edit>()>& makeEdit) {
        QLabel* refusal = makeParagraph({});
        refusal->setProperty("tone", "error");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        mLayout->addRow(refusal);
        mLayout->addRow(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [&] {
            QApplication::inputMethod()->commit();
            const Result<workshop::Edit> edit = makeEdit();
            edit ? done(workspace.edit(edit) ? Accepted : Rejected) : refusal->setText(qt(edit.error()));
        });
        return exec() == Accepted;
    }

private:
    QFormLayout* mLayout;
};

} // namespace

std::optional<std::string> askToAddKey(QWidget* parent, Workspace& workspace, const std::string& like) {
    LinesDialog dialog(parent, LinesDialog::tr("Add a key"));
    QLineEdit* keyLine = dialog.addLine(LinesDialog::tr("key"));
    keyLine->setText(qt(like.substr(0, like.rfind('.') + 1)));
    std::map<std::string, QLineEdit*> texts;
    for (const Language& language : workspace.working().pack().texts.languages)
        texts[language.locale()] = dialog.addLine(qt(language.locale()));
    std::string key;
    const bool isAdded = dialog.ask(workspace, [&]() -> Result<workshop::Edit> {
        key = keyLine->text().trimmed().toStdString();
        std::vector<workshop::CellChange> changes;
        for (const auto& [locale, line] : texts)
            if (!line->text().isEmpty())
                changes.push_back({key, locale, line->text().toStdString()});
        if (key.empty() || changes.empty())
            return Failure(LinesDialog::tr("Write a key, and its text in at least one language.").toStdString());
        if (workspace.pack().texts.find(key))
            return Failure(LinesDialog::tr("That key is there already.").toStdString());
        return workshop::setCells(workspace.working(), "texts", changes);
    });
    return isAdded ? std::optional(key) : std::nullopt;
}

void askToAddLanguage(QWidget* parent, Workspace& workspace) {
    LinesDialog dialog(parent, LinesDialog::tr("Add a language"));
    QLineEdit* tag = dialog.addLine(LinesDialog::tr("tag"));
    tag->setPlaceholderText(LinesDialog::tr("such as ja or en-GB"));
    dialog.ask(workspace,
               [&] { return workshop::addLanguage(workspace.working(), tag->text().trimmed().toStdString()); });
}

} // namespace maeul::editor
