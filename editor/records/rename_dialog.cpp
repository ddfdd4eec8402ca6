#include "rename_dialog.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <maeul/workshop/records.hpp>

#include <QListWidget>

namespace maeul::editor {
namespace {

/// A rename of a large pack takes longer than a key stroke.
constexpr int pauseMs = 120;

} // namespace

RenameDialog::RenameDialog(QWidget* parent, Workspace& workspace, TableKind table, std::string from)
    : EditDialog(parent, workspace, tr("Rename the %1 %2").arg(translated(nounOf(table)), qt(from)), tr("Rename")),
      mTable(table),
      mFrom(std::move(from)),
      mId(new QLineEdit(qt(mFrom))),
      mFiles(new QListWidget) {
    mId->setObjectName("id");
    mId->setAccessibleName(tr("New id"));
    mId->selectAll();
    mFiles->setObjectName("files");
    mFiles->setAccessibleName(tr("Files that change"));
    mFiles->setSelectionMode(QAbstractItemView::NoSelection);
    mFiles->setMinimumHeight(fontMetrics().height() * 14);
    body().addWidget(mId);
    body().addWidget(makeHeading(tr("Files that change")));
    body().addWidget(mFiles, 1);
    body().addWidget(mAlias);
    mId->setFocus();

    mPause.setSingleShot(true);
    mPause.setInterval(pauseMs);
    connect(mId, &QLineEdit::textChanged, &mPause, qOverload<>(&QTimer::start));
    connect(&mPause, &QTimer::timeout, this, &RenameDialog::preview);
    preview();
}

std::string RenameDialog::id() const {
    return mId->text().trimmed().toStdString();
}

Result<workshop::Edit> RenameDialog::makeEdit() const {
    return workshop::renameId(workspace().working(), mFrom, id(), mTable);
}

void RenameDialog::preview() {
    const Result<workshop::Edit> edit = makeEdit();
    showRefusal(edit ? "" : edit.error());
    mFiles->clear();
    mAlias->setText(edit && edit->files.empty() ? tr("Type the new id. The name that players see stays as it is.")
                                                : "");
    if (!edit)
        return;
    for (const workshop::FileEdit& file : edit->files) {
        const QString line = !file.exists ? tr("%1 (deleted)") : !file.existed ? tr("%1 (new)") : "%1";
        mFiles->addItem(line.arg(qt(file.path)));
        if (file.path == pack().settings.paths.migrations)
            mAlias->setText(tr("An alias from %1 to %2 is recorded, so that players' saves keep working.")
                                .arg(qt(mFrom), qt(id())));
    }
}

} // namespace maeul::editor
