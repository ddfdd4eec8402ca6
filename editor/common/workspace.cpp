#include "workspace.hpp"

#include "model_words.hpp"
#include "strings.hpp"

#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/parts.hpp>

#include <QDirIterator>
#include <QGuiApplication>
#include <QSet>

#include <future>
#include <utility>

namespace maeul::editor {
namespace {

/// Programs save in several steps, and several files at a time.
constexpr int settleMs = 120;
/// Systems limit how many files can be watched. Past this, folders still tell of files that are replaced.
constexpr qsizetype mostWatched = 4000;

QStringList pathsToWatch(const DiskFiles& files, const Paths& paths) {
    QStringList watched;
    const auto addWithFolders = [&](const std::string& path) {
        for (std::filesystem::path part = pathFromUtf8(path); !part.empty(); part = part.parent_path())
            watched << fromPath(files.root() / part);
    };
    watched << fromPath(files.root());
    for (std::size_t table = 0; table < tableCount; ++table)
        addWithFolders(paths.of(TableKind(table)));
    const std::array folders{paths.i18n,   paths.backgrounds, paths.creatures, paths.icons,  paths.characters,
                             paths.sheets, paths.layers,      paths.overlays,  paths.stories};
    for (const std::string& path : folders)
        addWithFolders(path);
    addWithFolders(std::string(settingsFile));
    addWithFolders(paths.substitutes);
    addWithFolders(paths.economy);
    for (const std::string& path :
         {paths.migrations, paths.translations, recordPathOf(paths), paths.screens, paths.village})
        addWithFolders(path);
    for (const std::string& folder : folders)
        for (QDirIterator entry(fromPath(files.pathOf(folder)), {"*.json", "*.png"},
                                QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entry.hasNext() && watched.size() < mostWatched;)
            watched << entry.next();
    watched.removeDuplicates();
    watched.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return watched;
}

bool bearsOnPictures(const std::string& file, const Paths& paths) {
    return !file.ends_with(".json") || file == settingsFile || file.starts_with(paths.sheets + '/') ||
           file.starts_with(paths.characters + '/');
}

} // namespace

class Workspace::Command : public QUndoCommand {
public:
    Command(Workspace& workspace, std::string title, workshop::WorkingCopy::Step step)
        : mWorkspace(workspace), mTitle(std::move(title)), mStep(std::move(step)) {
        retitle();
    }

    void retitle() { setText(withoutMnemonic(translatedPhrase(mTitle))); }
    void undo() override { finish(mWorkspace.mWorking->undo(mStep)); }
    /// The stack calls this first for an edit that is already applied.
    void redo() override {
        finish(std::exchange(mIsNew, false) ? std::vector<workshop::Collision>() : mWorkspace.mWorking->redo(mStep));
    }

private:
    void finish(const std::vector<workshop::Collision>& leftAlone) {
        for (const auto& [file, revision] : mStep)
            mWorkspace.mMayPicturesDiffer |= bearsOnPictures(file, mWorkspace.pack().settings.paths);
        if (!leftAlone.empty())
            Q_EMIT mWorkspace.refused(Workspace::tr("%1 was changed on disk since, and stays so.")
                                          .arg(qt(leftAlone.front().file + leftAlone.front().place)));
    }

    Workspace& mWorkspace;
    /// In English.
    std::string mTitle;
    workshop::WorkingCopy::Step mStep;
    bool mIsNew = true;
};

Workspace::Workspace() {
    mWorker.setMaxThreadCount(1);
    mSettle.setSingleShot(true);
    mSettle.setInterval(settleMs);
    const auto noteDisk = [this] {
        mHasDiskChanged = true;
        ++mGeneration;
        mSettle.start();
    };
    connect(&mSettle, &QTimer::timeout, this, &Workspace::check);
    connect(&mWatcher, &QFileSystemWatcher::fileChanged, this, noteDisk);
    connect(&mWatcher, &QFileSystemWatcher::directoryChanged, this, noteDisk);
    // A jump in the history takes many steps, and is shown once.
    connect(&mHistory, &QUndoStack::indexChanged, this, [this] {
        if (mIsOpening)
            return;
        ++mGeneration;
        mIsChecking = true;
        // The step may have settled a collision.
        mHasDiskChanged |= !mWorking->collisions().empty();
        showWorkingCopy();
        mSettle.start();
    });
}

Workspace::~Workspace() {
    mHistory.disconnect(this);
    mWorker.clear();
    mWorker.waitForDone();
}

void Workspace::open(const std::filesystem::path& folder, bool isReadOnly) {
    mIsReadOnly = isReadOnly;
    ++mGeneration;
    mWorking.emplace(toPath(QDir(fromPath(folder)).absolutePath()));
    mIsOpening = true;
    mHistory.clear();
    mIsOpening = false;
    LoadedPack loaded = loadPack(
        files(), {.characters = false, .forEach = workshop::forEachInParallel, .parts = workshop::everyPart()});
    mIsChecking = mHasDiskChanged = mMayPicturesDiffer = true;
    mOfPictures.clear();
    show(loaded.pack);
    mPictures.decodeAhead();
    setProblems(std::move(loaded.problems));
    Q_EMIT changed();
    // The check waits, so that it does not compete with the first paint.
    mSettle.start();
}

bool Workspace::edit(const Result<workshop::Edit>& edit) {
    if (mIsReadOnly) {
        Q_EMIT refused(tr("The installed pack is read-only. File › New Pack… makes a copy to edit."));
        return false;
    }
    if (!edit)
        Q_EMIT refused(qt(edit.error()));
    else if (!edit->files.empty())
        mHistory.push(new Command(*this, edit->title, mWorking->apply(*edit)));
    return edit.has_value();
}

void Workspace::retitleHistory() {
    // The stack lends its commands only as constants, and a title is no part of what they do.
    for (int step = 0; step < mHistory.count(); ++step)
        static_cast<Command*>(const_cast<QUndoCommand*>(mHistory.command(step)))->retitle();
}

void Workspace::finishTyping() {
    QGuiApplication::inputMethod()->commit();
    Q_EMIT typingMustEnd();
}

Result<void> Workspace::save() {
    finishTyping();
    const workshop::LoadedPackPtr before = mWorking->loaded();
    Result<void> saved = mWorking->save();
    if (before != mWorking->loaded()) {
        mMayPicturesDiffer = true;
        showWorkingCopy();
    }
    Q_EMIT changed();
    return saved;
}

void Workspace::resolve(std::span<const workshop::Collision> keepMine) {
    mWorking->resolve(keepMine);
    showWorkingCopy();
    reload();
}

Result<void> Workspace::recover(std::string_view unsavedWork) {
    return mWorking->recover(unsavedWork).transform([this](workshop::WorkingCopy::Step step) {
        mHistory.push(new Command(*this, "Recover unsaved work", std::move(step)));
    });
}

void Workspace::reload() {
    mHasDiskChanged = true;
    check();
}

void Workspace::check() {
    mIsChecking = true;
    mWorker.clear();
    mWorker.start([this, unsaved = files(), generation = ++mGeneration] {
        const QDateTime started = QDateTime::currentDateTimeUtc();
        const workshop::PackFiles scanned = unsaved.fresh();
        const workshop::LoadedPackPtr loaded = workshop::loadForEditing(scanned);
        Checked checked{scanned, workshop::checkPictures(*loaded, scanned, workshop::cacheFileFor(scanned.root())),
                        pathsToWatch(scanned, loaded->pack->settings.paths), started};
        QMetaObject::invokeMethod(this, [this, generation, checked = std::move(checked)]() mutable {
            if (generation == mGeneration)
                finishCheck(std::move(checked));
        });
    });
    Q_EMIT problemsChanged();
}

void Workspace::finishCheck(Checked checked) {
    const bool hadDiskChanged = std::exchange(mHasDiskChanged, false);
    const QStringList before = mWatcher.files() + mWatcher.directories();
    const QSet<QString> watched(before.begin(), before.end());
    const QSet<QString> wanted(checked.watched.begin(), checked.watched.end());
    if (const auto stale = watched - wanted; !stale.isEmpty())
        mWatcher.removePaths(stale.values());
    if (const auto fresh = wanted - watched; !fresh.isEmpty()) {
        mWatcher.addPaths(fresh.values());
        // A file may have changed after it was read and before it was watched.
        if (std::ranges::any_of(
                fresh, [&](const QString& path) { return QFileInfo(path).lastModified() >= checked.started; })) {
            mHasDiskChanged = true;
            mSettle.start();
        }
    }
    mIsChecking = false;
    mOfPictures = std::move(checked.ofPictures);
    if (!hadDiskChanged)
        return setProblems(mOfRules);
    mWorking->sync(checked.scanned);
    mMayPicturesDiffer = true;
    showWorkingCopy();
}

void Workspace::showWorkingCopy() {
    // The rules run while the views are filled.
    auto problems =
        std::async(std::launch::async, [loaded = mWorking->loaded()] { return workshop::checkRules(*loaded); });
    show(mWorking->loaded()->pack);
    setProblems(problems.get());
    Q_EMIT changed();
}

void Workspace::show(PackPtr pack) {
    // Views may look at the old pack until they have heard of the new one.
    pack = text::withPseudoLocale(pack, mLocale);
    const PackPtr old = std::exchange(mPack, std::move(pack));
    mDisplay = Display(mPack, mLocale);
    if (std::exchange(mMayPicturesDiffer, false))
        mPictures.renew(mPack, files());
    else
        mPictures.carryOver(mPack, files());
    Q_EMIT packChanged();
}

void Workspace::setProblems(Problems ofRules) {
    mProblems = mOfRules = std::move(ofRules);
    append(mProblems, mWorking->problemsOnDisk());
    // The picture check reads a broken file as it is on disk, and not as it is shown.
    if (!isShowingLastGood())
        append(mProblems, mOfPictures);
    mPack->settings.apply(mProblems);
    mWorst.clear();
    for (const Problem& problem : mProblems) {
        // A character or sheet is its candidate's, as far as a card is concerned.
        const bool isLook = problem.subject.table == nameOf(TableKind::Characters) ||
                            problem.subject.table == nameOf(TableKind::Sheets);
        Severity& worst =
            mWorst[{isLook ? std::string(nameOf(TableKind::Roster)) : problem.subject.table, problem.subject.id}];
        worst = std::max(worst, problem.severity);
    }
    Q_EMIT problemsChanged();
}

void Workspace::setLocale(const QString& locale) {
    const std::string before = std::exchange(mLocale, locale.toStdString());
    // A pseudo-locale is in a copy of the pack, which is only shown. Before a pack is open there is nothing to copy.
    if (mLocale != before && (text::pseudoNamed(before) || text::pseudoNamed(mLocale)) && mPack->sourceLanguage())
        show(mWorking->loaded()->pack);
    mDisplay.setLocale(mLocale);
    Q_EMIT localeChanged();
}

Severity Workspace::severityOf(TableKind table, const std::string& id) const {
    const auto found = mWorst.find({std::string(nameOf(table)), id});
    return found == mWorst.end() ? Severity::Off : found->second;
}

const QIcon& Workspace::iconOf(workshop::RecordRef record) const {
    return record.table == TableKind::Roster ? mPictures.portrait(mPack->candidates.records[record.index])
                                             : mPictures.icon(workshop::iconOf(*mPack, record));
}

} // namespace maeul::editor
