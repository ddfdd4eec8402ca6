#include "workspace.hpp"

#include "strings.hpp"

#include <maeul/workshop/check.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/parallel.hpp>

#include <QDirIterator>
#include <QSet>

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
    const std::array folders{paths.i18n,       paths.backgrounds, paths.creatures, paths.icons,
                             paths.characters, paths.sheets,      paths.layers};
    for (const std::string& path : folders)
        addWithFolders(path);
    addWithFolders(std::string(settingsFile));
    addWithFolders(paths.substitutes);
    addWithFolders(paths.economy);
    addWithFolders(paths.migrations);
    for (const std::string& folder : folders)
        for (QDirIterator entry(fromPath(files.pathOf(folder)), {"*.json", "*.png"},
                                QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entry.hasNext() && watched.size() < mostWatched;)
            watched << entry.next();
    watched.removeDuplicates();
    watched.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return watched;
}

bool losesAFile(const Pack& before, const LoadedPack& after) {
    for (std::size_t table = 0; table < tableCount; ++table)
        if (before.table(TableKind(table)).isLoaded() &&
            after.pack->table(TableKind(table)).state == TableState::Broken)
            return true;
    if (before.economy && !after.pack->economy && countOf(after.problems, Severity::Error) > 0)
        return true;
    return after.origins.isLanguageLost && after.pack->texts.languages.size() < before.texts.languages.size();
}

} // namespace

Workspace::Workspace() {
    mWorker.setMaxThreadCount(1);
    mSettle.setSingleShot(true);
    mSettle.setInterval(settleMs);
    connect(&mSettle, &QTimer::timeout, this, &Workspace::reload);
    connect(&mWatcher, &QFileSystemWatcher::fileChanged, &mSettle, qOverload<>(&QTimer::start));
    connect(&mWatcher, &QFileSystemWatcher::directoryChanged, &mSettle, qOverload<>(&QTimer::start));
}

Workspace::~Workspace() {
    mWorker.clear();
    mWorker.waitForDone();
}

void Workspace::open(const std::filesystem::path& folder) {
    ++mGeneration;
    mFiles = DiskFiles(toPath(QDir(fromPath(folder)).absolutePath()));
    LoadedPack loaded = loadPack(mFiles, {.characters = false, .forEach = workshop::forEachInParallel});
    mIsShowingLastGood = false;
    mIsChecking = true;
    show(loaded.pack);
    setProblems(std::move(loaded.problems));
    // The check waits, so that it does not compete with the first paint.
    mSettle.start();
}

void Workspace::reload() {
    mIsChecking = true;
    mWorker.clear();
    mWorker.start([this, files = mFiles, shown = mPack, generation = ++mGeneration] {
        const QDateTime started = QDateTime::currentDateTimeUtc();
        const LoadedPack loaded = loadPack(files, {.forEach = workshop::forEachInParallel});
        Checked checked{losesAFile(*shown, loaded) ? nullptr : loaded.pack,
                        workshop::checkEverything(loaded, files, workshop::cacheFileFor(files.root())),
                        pathsToWatch(files, loaded.pack->settings.paths), started};
        QMetaObject::invokeMethod(this, [this, generation, checked = std::move(checked)]() mutable {
            if (generation == mGeneration)
                finishReload(std::move(checked));
        });
    });
    Q_EMIT problemsChanged();
}

void Workspace::finishReload(Checked checked) {
    const QStringList before = mWatcher.files() + mWatcher.directories();
    const QSet<QString> watched(before.begin(), before.end());
    const QSet<QString> wanted(checked.watched.begin(), checked.watched.end());
    if (const auto stale = watched - wanted; !stale.isEmpty())
        mWatcher.removePaths(stale.values());
    if (const auto fresh = wanted - watched; !fresh.isEmpty()) {
        mWatcher.addPaths(fresh.values());
        // A file may have changed after it was read and before it was watched.
        if (std::ranges::any_of(fresh,
                                [&](const QString& path) { return QFileInfo(path).lastModified() >= checked.started; }))
            mSettle.start();
    }
    mIsChecking = false;
    mIsShowingLastGood = !checked.pack;
    if (checked.pack)
        show(std::move(checked.pack));
    setProblems(std::move(checked.problems));
}

void Workspace::show(PackPtr pack) {
    // Views may look at the old pack until they have heard of the new one.
    const PackPtr old = std::exchange(mPack, std::move(pack));
    mDisplay = Display(mPack, mLocale);
    mPictures = Pictures(mPack, mFiles);
    Q_EMIT packChanged();
}

void Workspace::setProblems(Problems problems) {
    mProblems = std::move(problems);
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
    mLocale = locale.toStdString();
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
