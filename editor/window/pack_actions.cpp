#include "pack_actions.hpp"

#include "adoption_dialog.hpp"
#include "collision_dialog.hpp"
#include "recent_packs.hpp"
#include "review_dialog.hpp"

#include "common/dialogs.hpp"
#include "common/strings.hpp"
#include "forms/unwritten.hpp"

#include <maeul/workshop/new_pack.hpp>

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>

namespace maeul::editor {

PackActions::PackActions(Workspace& workspace, QWidget* window)
    : QObject(window), mWorkspace(workspace), mWindow(window), mRecovery(workspace) {}

bool PackActions::save() {
    mWorkspace.finishTyping();
    if (!askToDropUnwritten(mWindow) || !settleCollisions())
        return false;
    if (!mWorkspace.working().isModified())
        return true;
    ReviewDialog review(mWorkspace, mWindow);
    return review.askIfHarmful() && write(review.effectsInBrief());
}

void PackActions::review() {
    mWorkspace.finishTyping();
    if (!askToDropUnwritten(mWindow))
        return;
    if (ReviewDialog review(mWorkspace, mWindow); review.exec())
        write({});
}

bool PackActions::write(const QString& effects) {
    const std::size_t files = mWorkspace.working().unsaved().files.size();
    const Result<void> saved = mWorkspace.save();
    if (saved)
        Q_EMIT done((tr("Saved %n file(s).", nullptr, int(files)) + ' ' + effects).trimmed());
    else if (!mWorkspace.working().collisions().empty())
        return save();
    else
        tellOfFailure(mWindow, tr("Save"), saved.error());
    return saved.has_value();
}

void PackActions::revert() {
    mWorkspace.finishTyping();
    workshop::Edit edit{"Revert"};
    for (const workshop::FileEdit& file : mWorkspace.working().unsaved().files)
        edit.files.push_back(file.inverse());
    if (mWorkspace.edit(edit))
        Q_EMIT done(tr("Reverted to what is saved. Undo brings the changes back."));
}

bool PackActions::settleCollisions() {
    while (!mWorkspace.working().collisions().empty()) {
        const std::vector<workshop::Collision> shown = mWorkspace.working().collisions();
        CollisionDialog dialog(shown, mWindow);
        if (!dialog.exec())
            return false;
        // If the disk changed again meanwhile, the answer is to another question.
        if (shown == mWorkspace.working().collisions())
            mWorkspace.resolve(dialog.keptMine());
    }
    return true;
}

bool PackActions::mayLeave() {
    mWorkspace.finishTyping();
    if (!askToDropUnwritten(mWindow))
        return false;
    if (!mWorkspace.working().isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"), tr("The pack has changes that are not saved."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, mWindow);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void PackActions::askToOpen() {
    const QString folder = QFileDialog::getExistingDirectory(mWindow, tr("Open the folder that holds data/ and i18n/"),
                                                             fromPath(mWorkspace.files().root()));
    if (!folder.isEmpty())
        open(folder);
}

void PackActions::open(const QString& folder) {
    const workshop::WorkingCopy repository(toPath(folder));
    if (repository.files().read(Paths().roster).isMissing() && workshop::proposeAdoption(repository))
        adopt(folder);
    else if (mayLeave())
        switchTo(folder);
}

void PackActions::askForNewPack() {
    const QString folder =
        QFileDialog::getExistingDirectory(mWindow, tr("Choose an empty folder for a copy of this pack"));
    if (folder.isEmpty() || !mayLeave())
        return;
    workshop::WorkingCopy copy(toPath(folder));
    const Result<void> written = workshop::newPack(copy, workshop::WorkingCopy(mWorkspace.files().root()))
                                     .and_then([&](const workshop::Edit& edit) {
                                         copy.apply(edit);
                                         return copy.save();
                                     });
    if (written)
        switchTo(folder);
    else
        tellOfFailure(mWindow, tr("New Pack"), written.error());
}

void PackActions::askToAdopt() {
    if (const QString folder = QFileDialog::getExistingDirectory(mWindow, tr("Choose your game's repository"));
        !folder.isEmpty())
        adopt(folder);
}

void PackActions::adopt(const QString& folder) {
    workshop::WorkingCopy repository(toPath(folder));
    const Result<workshop::Adoption> adoption = workshop::proposeAdoption(repository);
    if (!adoption)
        return tellOfFailure(mWindow, tr("Adopt a Game"), adoption.error());
    if (!AdoptionDialog(*adoption, mWindow).exec() || !mayLeave())
        return;
    repository.apply(adoption->edit);
    if (const Result<void> written = repository.save())
        switchTo(folder);
    else
        tellOfFailure(mWindow, tr("Adopt a Game"), written.error());
}

void PackActions::switchTo(const QString& folder) {
    leave();
    mWorkspace.open(toPath(folder));
    welcome();
}

void PackActions::welcome() {
    if (mWorkspace.isReadOnly())
        return;
    noteRecentPack(fromPath(mWorkspace.files().root()));
    mRecovery.offer(mWindow);
}

} // namespace maeul::editor
