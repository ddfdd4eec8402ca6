#pragma once

#include <maeul/art/result.hpp>
#include <maeul/content/load.hpp>
#include <maeul/workshop/merge.hpp>
#include <maeul/workshop/pack_files.hpp>

namespace maeul::workshop {

using LoadedPackPtr = std::shared_ptr<const LoadedPack>;

LoadedPackPtr loadForEditing(const PackFiles& files, const LoadedPack* earlier = nullptr);

/// A pack that is being edited. Nothing reaches the disk before `save`. It is for one thread.
class WorkingCopy {
public:
    using Loader = std::function<LoadedPackPtr(const PackFiles&, const LoadedPack* earlier)>;

    explicit WorkingCopy(std::filesystem::path folder, Loader loader = loadForEditing)
        : mFiles(std::move(folder)), mLoader(std::move(loader)) {}

    /// With the unsaved changes. The pack is loaded when it is first asked for after a change.
    const PackFiles& files() const { return mFiles; }
    const LoadedPackPtr& loaded() const;
    const Pack& pack() const { return *loaded()->pack; }
    /// A file as the loader reads it, which for one in a game's own shape is its view.
    json::DocumentPtr inOurShape(const std::string& path) const;
    LoadedPackPtr load(const PackFiles& files) const { return mLoader(files, mLoaded.get()); }
    /// Without them.
    PackPtr savedPack() const;
    /// What saving would do; its files are those that are modified.
    Edit unsaved() const;
    bool isModified() const;

    /// An edit that was applied: each of its files, and which of that file's revisions it made.
    using Step = std::vector<std::pair<std::string, std::size_t>>;

    /// The edit must have been made from the working copy as it is now.
    Step apply(const Edit& edit);
    /// These give back the very bytes, unless a change on disk was merged since. That change then stays, and so does
    /// its side of any collision; those are returned.
    std::vector<Collision> undo(const Step& step);
    std::vector<Collision> redo(const Step& step);

    /// Merges what other programs did to the files that were edited here. Those with collisions wait for `resolve`.
    void sync();
    /// The same, and takes every other file from a fresh copy of `files()` that has been used to load the pack.
    void sync(const PackFiles& scanned);
    const std::vector<Collision>& collisions() const { return mCollisions; }
    /// Theirs is taken for the others. If the disk changed again meanwhile, there may be new ones.
    void resolve(std::span<const Collision> keepMine);
    /// Of files that have stopped parsing on disk, whose last good content is still in use.
    Problems problemsOnDisk() const;

    /// Syncs, and refuses if anything collides. Either every modified file is replaced or none is.
    Result<void> save();

    /// All that `recover` needs to bring the unsaved changes back in another run.
    std::string unsavedWork() const;
    /// For a working copy that has no changes yet. What has changed on disk since is merged as usual.
    Result<Step> recover(std::string_view work);

private:
    struct Buffer {
        /// What the disk held when it was last merged or saved.
        json::DocumentPtr disk;
        /// Every change since it was first edited, so that any revision can be had again.
        std::vector<FileEdit> log{};
        Problems problemsOnDisk{};
    };

    std::size_t change(const FileEdit& edit);
    json::DocumentPtr revision(const std::string& path, std::size_t number) const;
    std::vector<Collision> replay(const Step& step, bool isUndo);
    void mergeDisk(std::span<const Collision> seen, std::span<const Collision> keepMine);
    bool isModified(const std::string& path, const Buffer& buffer) const;

    PackFiles mFiles;
    Loader mLoader;
    std::map<std::string, Buffer> mBuffers;
    std::vector<Collision> mCollisions;
    Problems mProblemsOnDisk;
    mutable LoadedPackPtr mLoaded;
    mutable bool mIsLoadedCurrent = false;
};

/// The problems that an edit would add: those of loading, such as a wrong type, and those of every other rule.
struct Consequences {
    Problems ofLoading;
    Problems ofRules;
};

Consequences consequencesOf(const Edit& edit, const WorkingCopy& working);

} // namespace maeul::workshop
