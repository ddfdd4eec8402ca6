#pragma once

#include "pictures.hpp"

#include <maeul/display/display.hpp>
#include <maeul/workshop/catalogue.hpp>

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace maeul::editor {

/// The open pack, in the chosen language, with its problems. It follows the files on disk.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Shows the pack at once, and checks it in the background.
    void open(const std::filesystem::path& folder);
    void reload();
    void setLocale(const QString& locale);

    const DiskFiles& files() const { return mFiles; }
    const PackPtr& packPtr() const { return mPack; }
    const Pack& pack() const { return *mPack; }
    const Display& display() const { return mDisplay; }
    const Pictures& pictures() const { return mPictures; }
    const Problems& problems() const { return mProblems; }

    bool isChecking() const { return mIsChecking; }
    /// A file that was readable no longer is, perhaps because it is half written, so the pack from before stays.
    bool isShowingLastGood() const { return mIsShowingLastGood; }
    /// The worst of a record's problems; Off if it has none.
    Severity severityOf(TableKind table, const std::string& id) const;
    /// A candidate's portrait, or any other record's icon.
    const QIcon& iconOf(workshop::RecordRef record) const;

Q_SIGNALS:
    /// Every Id and pointer from before is void.
    void packChanged();
    void localeChanged();
    void problemsChanged();
    /// Asks the window to go to a record.
    void revealRequested(maeul::workshop::RecordRef record);

private:
    struct Checked {
        PackPtr pack;
        Problems problems;
        QStringList watched;
        QDateTime started;
    };

    void show(PackPtr pack);
    void setProblems(Problems problems);
    void finishReload(Checked checked);

    DiskFiles mFiles{"."};
    PackPtr mPack = std::make_shared<const Pack>();
    Display mDisplay{mPack};
    Pictures mPictures{mPack, mFiles};
    std::string mLocale;
    Problems mProblems;
    std::map<std::pair<std::string, std::string>, Severity> mWorst;
    bool mIsChecking = false;
    bool mIsShowingLastGood = false;

    /// Tells the latest reload's result from those that it overtook.
    int mGeneration = 0;
    QFileSystemWatcher mWatcher;
    QTimer mSettle;
    QThreadPool mWorker;
};

} // namespace maeul::editor
