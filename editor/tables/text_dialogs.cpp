#include "text_dialogs.hpp"

#include "common/strings.hpp"
#include "records/edit_dialog.hpp"

#include <maeul/workshop/records.hpp>

#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>

namespace maeul::editor {
namespace {

/// Asks for a few lines, and makes an edit of them.
class LinesDialog : public EditDialog {
    Q_DECLARE_TR_FUNCTIONS(LinesDialog)

public:
    LinesDialog(QWidget* parent, Workspace& workspace, const QString& title)
        : EditDialog(parent, workspace, title, tr("Add")) {
        body().addLayout(mLines);
    }

    QLineEdit* addLine(const QString& label) {
        auto* line = new QLineEdit;
        line->setObjectName(label);
        mLines->addRow(withoutMnemonic(label), line);
        if (mLines->rowCount() == 1)
            line->setFocus();
        return line;
    }

    bool ask(std::function<Result<workshop::Edit>()> makeEdit) {
        mMakeEdit = std::move(makeEdit);
        return exec() == Accepted;
    }

private:
    Result<workshop::Edit> makeEdit() const override { return mMakeEdit(); }

    QFormLayout* mLines = new QFormLayout;
    std::function<Result<workshop::Edit>()> mMakeEdit;
};

} // namespace

std::optional<std::string> askToAddKey(QWidget* parent, Workspace& workspace, const std::string& like) {
    LinesDialog dialog(parent, workspace, LinesDialog::tr("Add a key"));
    QLineEdit* keyLine = dialog.addLine(LinesDialog::tr("key"));
    keyLine->setText(qt(like.substr(0, like.rfind('.') + 1)));
    std::map<std::string, QLineEdit*> texts;
    for (const Language& language : workspace.working().pack().texts.languages)
        texts[language.locale()] = dialog.addLine(qt(language.locale()));
    std::string key;
    const bool isAdded = dialog.ask([&]() -> Result<workshop::Edit> {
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
    LinesDialog dialog(parent, workspace, LinesDialog::tr("Add a language"));
    QLineEdit* tag = dialog.addLine(LinesDialog::tr("tag"));
    tag->setPlaceholderText(LinesDialog::tr("such as ja or en-GB"));
    dialog.ask([&] { return workshop::addLanguage(workspace.working(), tag->text().trimmed().toStdString()); });
}

} // namespace maeul::editor
