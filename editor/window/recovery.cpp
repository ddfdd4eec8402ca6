#include "recovery.hpp"

#include "common/strings.hpp"

#include <maeul/workshop/disk.hpp>

#include <QCryptographicHash>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace maeul::editor {
namespace {

constexpr int delayMs = 500;

QDir keepingFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

QString fileNameFor(const Workspace& workspace, const QString& window) {
    const QString pack = QFileInfo(fromPath(workspace.files().root())).canonicalFilePath();
    return QString("%1-%2.work").arg(QCryptographicHash::hash(pack.toUtf8(), QCryptographicHash::Sha1).toHex(), window);
}

} // namespace

Recovery::Recovery(Workspace& workspace) : mWorkspace(workspace) {
    mDelay.setSingleShot(true);
    mDelay.setInterval(delayMs);
    mDelay.callOnTimeout(this, &Recovery::write);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!mWorkspace.working().isModified())
            forget();
        // Not started anew, or steady editing would never be written.
        else if (!mDelay.isActive())
            mDelay.start();
    });
}

bool Recovery::claim(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    // A window may be open for weeks. Its lock is stale only when its process is gone.
    lock->setStaleLockTime(0);
    if (!lock->tryLock(0))
        return false;
    mFile = file;
    mLock = std::move(lock);
    return true;
}

void Recovery::write() {
    const QDir folder = keepingFolder();
    if (!mLock && folder.mkpath("."))
        claim(folder.filePath(fileNameFor(mWorkspace, QUuid::createUuid().toString(QUuid::Id128))));
    if (!mLock || !workshop::writeFile(toPath(mFile), mWorkspace.working().unsavedWork()))
        Q_EMIT mWorkspace.refused(
            tr("Unsaved work would not survive a crash: %1 cannot be written.").arg(folder.path()));
}

void Recovery::forget() {
    mDelay.stop();
    if (mLock)
        QFile::remove(std::exchange(mFile, {}));
    mLock.reset();
}

void Recovery::offer(QWidget* parent) {
    const QFileInfoList kept = keepingFolder().entryInfoList({fileNameFor(mWorkspace, "*")}, QDir::Files, QDir::Time);
    const auto left = std::ranges::find_if(kept, [this](const QFileInfo& one) { return claim(one.filePath()); });
    if (left == kept.end())
        return;
    // While the question is open, the pack is unmodified, and that must not delete the file.
    std::unique_ptr<QLockFile> lock = std::move(mLock);
    QMessageBox box(QMessageBox::Question, tr("Recover unsaved work"),
                    tr("The editor stopped with unsaved changes to this pack, from %1.")
                        .arg(QLocale().toString(left->lastModified(), QLocale::ShortFormat)),
                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.button(QMessageBox::Yes)->setText(tr("Recover"));
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.button(QMessageBox::Cancel)->setText(tr("Ask Next Time"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    if (answer == QMessageBox::Cancel)
        return;
    mLock = std::move(lock);
    if (answer == QMessageBox::Discard)
        return forget();
    QFile file(mFile);
    const std::string work = file.open(QFile::ReadOnly) ? file.readAll().toStdString() : std::string();
    file.close();
    if (const auto recovered = mWorkspace.recover(work); !recovered) {
        forget();
        Q_EMIT mWorkspace.refused(tr("Nothing was recovered: %1.").arg(qt(recovered.error())));
    }
}

} // namespace maeul::editor
