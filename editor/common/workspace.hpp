#pragma once

#include "pictures.hpp"

#include <maeul/display/display.hpp>
#include <maeul/workshop/catalogue.hpp>
#include <maeul/workshop/working_copy.hpp>

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace maeul::editor {

/// The open pack, in the chosen language, with its unsaved edits and its problems. It follows the files on disk.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Shows the pack at once, and checks it in the background. Unsaved edits are dropped.
    void open(const std::filesystem::path& folder, bool isReadOnly = false);
    void reload();
    void setLocale(const QString& locale);

    /// Applies an edit as one step to undo. One that was refused is told through `refused`, and gives false.
    bool edit(const Result<workshop::Edit>& edit);
    void finishTyping();
    QUndoStack& history() { return mHistory; }
    /// Names each step again, in the interface's language.
    void retitleHistory();
    /// Fails, and emits `changed`, if it finds that something collides with a change on disk.
    Result<void> save();
    void resolve(std::span<const workshop::Collision> keepMine);
    Result<void> recover(std::string_view unsavedWork);

    const workshop::WorkingCopy& working() const { return *mWorking; }
    const workshop::PackFiles& files() const { return mWorking->files(); }
    const PackPtr& packPtr() const { return mPack; }
    const Pack& pack() const { return *mPack; }
    const Display& display() const { return mDisplay; }
    const Pictures& pictures() const { return mPictures; }
    const Problems& problems() const { return mProblems; }

    /// Every edit is refused.
    bool isReadOnly() const { return mIsReadOnly; }
    bool isChecking() const { return mIsChecking; }
    /// The problems are out of date until this check ends; after an edit, only those of pictures are.
    bool isReadingDisk() const { return mIsChecking && mHasDiskChanged; }
    /// A file that was readable no longer is, perhaps because it is half written, so its content from before stays.
    bool isShowingLastGood() const { return !mWorking->problemsOnDisk().empty(); }
    /// The worst of a record's problems; Off if it has none.
    Severity severityOf(TableKind table, const std::string& id) const;
    /// A candidate's portrait, or any other record's icon.
    const QIcon& iconOf(workshop::RecordRef record) const;

Q_SIGNALS:
    /// Every Id and pointer from before is void.
    void packChanged();
    /// After an edit, an undo, a save or a merge: what is modified or collides may be different.
    void changed();
    /// For the window to show: why an edit was not made, or what an undo left alone.
    void refused(const QString& reason);
    /// Whatever is being typed must become an edit now, as before a save. The input method has already committed.
    void typingMustEnd();
    void localeChanged();
    void problemsChanged();
    /// Asks the window to go to a record.
    void revealRequested(maeul::workshop::RecordRef record);
    /// Asks the window to go to a record's row on the Tables page.
    void editRequested(maeul::workshop::RecordRef record);

private:
    class Command;

    struct Checked {
        workshop::PackFiles scanned;
        Problems ofPictures;
        QStringList watched;
        QDateTime started;
    };

    void show(PackPtr pack);
    void showWorkingCopy();
    void setProblems(Problems ofRules);
    void check();
    void finishCheck(Checked checked);

    std::optional<workshop::WorkingCopy> mWorking{"."};
    QUndoStack mHistory;
    PackPtr mPack = std::make_shared<const Pack>();
    Display mDisplay{mPack};
    Pictures mPictures{mPack, files()};
    std::string mLocale;
    Problems mProblems;
    std::map<std::pair<std::string, std::string>, Severity> mWorst;
    bool mIsReadOnly = false;
    bool mIsOpening = false;
    bool mMayPicturesDiffer = true;
    bool mIsChecking = false;
    /// The rules follow each edit at once, and the pictures in the background.
    Problems mOfRules;
    Problems mOfPictures;
    bool mHasDiskChanged = false;

    /// Tells the latest check's result from those that it overtook.
    int mGeneration = 0;
    QFileSystemWatcher mWatcher;
    QTimer mSettle;
    QThreadPool mWorker;
};

} // namespace maeul::editor
