#include <maeul/workshop/working_copy.hpp>

#include <maeul/base/words.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/parts.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace maeul::workshop {
namespace {

using PlainJson = nlohmann::json;

/// Lines move with an edit, so they do not tell one problem from another.
Problems without(Problems problems, const Problems& known) {
    const auto identityOf = [](const Problem& problem) {
        return concat(problem.code, problem.location.file, problem.subject.id, '\n', problem.message);
    };
    std::multiset<std::string> identities;
    for (const Problem& problem : known)
        identities.insert(identityOf(problem));
    std::erase_if(problems, [&](const Problem& problem) { return !identities.extract(identityOf(problem)).empty(); });
    return problems;
}

} // namespace

LoadedPackPtr loadForEditing(const PackFiles& files, const LoadedPack* earlier) {
    return std::make_shared<const LoadedPack>(
        loadPack(files, {.forEach = forEachInParallel, .parts = everyPart(), .earlier = earlier}));
}

const LoadedPackPtr& WorkingCopy::loaded() const {
    if (!mIsLoadedCurrent)
        mLoaded = load(mFiles);
    mIsLoadedCurrent = true;
    return mLoaded;
}

json::DocumentPtr WorkingCopy::inOurShape(const std::string& path) const {
    const std::vector<json::DocumentPtr>& documents = loaded()->origins.documents;
    const auto view = std::ranges::find_if(
        documents, [&](const json::DocumentPtr& one) { return one->source() && one->path() == path; });
    return view == documents.end() ? mFiles.parse(path) : *view;
}

PackPtr WorkingCopy::savedPack() const {
    PackFiles saved = mFiles;
    for (const auto& [path, buffer] : mBuffers)
        saved.lay(path, contentOf(*buffer.disk));
    return load(saved)->pack;
}

bool WorkingCopy::isModified(const std::string& path, const Buffer& buffer) const {
    const json::DocumentPtr now = mFiles.parse(path);
    return now->isMissing() != buffer.disk->isMissing() || now->text() != buffer.disk->text();
}

bool WorkingCopy::isModified() const {
    return std::ranges::any_of(mBuffers, [&](const auto& entry) { return isModified(entry.first, entry.second); });
}

Edit WorkingCopy::unsaved() const {
    Edit edit{"Save"};
    for (const auto& [path, buffer] : mBuffers)
        if (isModified(path, buffer))
            edit.files.push_back(FileEdit::between(path, contentOf(*buffer.disk), contentOf(*mFiles.parse(path))));
    return edit;
}

std::size_t WorkingCopy::change(const FileEdit& edit) {
    const json::DocumentPtr now = mFiles.parse(edit.path);
    std::vector<FileEdit>& log = mBuffers.try_emplace(edit.path, Buffer{now}).first->second.log;
    mFiles.lay(edit.path, edit.appliedTo(contentOf(*now)));
    log.push_back(edit);
    mIsLoadedCurrent = false;
    return log.size();
}

WorkingCopy::Step WorkingCopy::apply(const Edit& edit) {
    Step step;
    for (const FileEdit& file : edit.files)
        step.emplace_back(file.path, change(file));
    return step;
}

json::DocumentPtr WorkingCopy::revision(const std::string& path, std::size_t number) const {
    const std::vector<FileEdit>& log = mBuffers.at(path).log;
    Content content = contentOf(*mFiles.parse(path));
    for (std::size_t undone = log.size(); undone > number; --undone)
        content = log[undone - 1].inverse().appliedTo(content);
    return documentOf(path, std::move(content));
}

std::vector<Collision> WorkingCopy::replay(const Step& step, bool isUndo) {
    std::vector<Collision> collisions;
    for (const auto& [path, number] : step) {
        const json::DocumentPtr now = mFiles.parse(path);
        const json::DocumentPtr from = revision(path, isUndo ? number : number - 1);
        const FileEdit& made = mBuffers.at(path).log[number - 1];
        const FileEdit wanted = isUndo ? made.inverse() : made;
        if (contentOf(*from) == contentOf(*now)) {
            change(wanted);
            continue;
        }
        const Merged merged = merge(from, documentOf(path, wanted.appliedTo(contentOf(*from))), now);
        change(FileEdit::between(path, contentOf(*now), merged.content));
        std::ranges::copy(merged.collisions, std::back_inserter(collisions));
    }
    return collisions;
}

std::vector<Collision> WorkingCopy::undo(const Step& step) {
    return replay(step, true);
}

std::vector<Collision> WorkingCopy::redo(const Step& step) {
    return replay(step, false);
}

void WorkingCopy::mergeDisk(std::span<const Collision> seen, std::span<const Collision> keepMine) {
    std::vector<Collision> open;
    for (auto& [path, buffer] : mBuffers) {
        const auto disk = std::make_shared<const json::Document>(path, DiskFiles(mFiles.root()).read(path));
        const json::DocumentPtr now = mFiles.parse(path);
        const bool isBroken = !disk->root() && !disk->isMissing() && buffer.disk->root();
        buffer.problemsOnDisk = isBroken ? disk->problems() : Problems();
        if (contentOf(*disk) == contentOf(*buffer.disk) || (isBroken && !isModified(path, buffer)))
            continue;
        const Merged merged = merge(buffer.disk, now, disk, keepMine);
        if (std::ranges::all_of(merged.collisions,
                                [&](const Collision& one) { return std::ranges::contains(seen, one); })) {
            change(FileEdit::between(path, contentOf(*now), merged.content));
            buffer.disk = disk;
            buffer.problemsOnDisk.clear();
        } else {
            std::ranges::copy(merged.collisions, std::back_inserter(open));
        }
    }
    mCollisions = std::move(open);
}

void WorkingCopy::sync() {
    mergeDisk({}, {});
}

void WorkingCopy::sync(const PackFiles& scanned) {
    mProblemsOnDisk = mFiles.takeDiskFrom(scanned);
    mIsLoadedCurrent = false;
    sync();
}

void WorkingCopy::resolve(std::span<const Collision> keepMine) {
    mergeDisk(std::vector(mCollisions), keepMine);
}

Problems WorkingCopy::problemsOnDisk() const {
    Problems problems = mProblemsOnDisk;
    std::erase_if(problems, [&](const Problem& problem) { return mBuffers.contains(problem.location.file); });
    for (const auto& [path, buffer] : mBuffers)
        append(problems, buffer.problemsOnDisk);
    return problems;
}

Result<void> WorkingCopy::save() {
    sync();
    if (!mCollisions.empty())
        return Failure(concat(mCollisions.front().file, " was also changed on disk, so nothing was saved"));
    std::vector<Replacement> replacements;
    for (const auto& [path, buffer] : mBuffers)
        if (isModified(path, buffer))
            replacements.push_back({path, contentOf(*buffer.disk), contentOf(*mFiles.parse(path))});
    return replaceTogether(mFiles, replacements).transform([&] {
        for (const Replacement& replacement : replacements)
            mBuffers.at(replacement.path).disk = mFiles.parse(replacement.path);
    });
}

std::string WorkingCopy::unsavedWork() const {
    const auto bytesOf = [](const json::Document& document) {
        return document.isMissing() ? PlainJson() : PlainJson::binary({document.text().begin(), document.text().end()});
    };
    PlainJson work = PlainJson::object();
    for (const auto& [path, buffer] : mBuffers)
        if (isModified(path, buffer))
            work[path] = PlainJson::array({bytesOf(*buffer.disk), bytesOf(*mFiles.parse(path))});
    std::string bytes;
    PlainJson::to_cbor(work, bytes);
    return bytes;
}

Result<WorkingCopy::Step> WorkingCopy::recover(std::string_view work) {
    const PlainJson files = PlainJson::from_cbor(work, true, false);
    const auto isContent = [](const PlainJson& content) { return content.is_null() || content.is_binary(); };
    bool isSound = files.is_object();
    for (const auto& [path, pair] : files.items())
        isSound =
            isSound && staysInside(path) && pair.is_array() && pair.size() == 2 && std::ranges::all_of(pair, isContent);
    if (!isSound)
        return Failure("the record of the unsaved work is damaged");

    const auto read = [](const PlainJson& bytes) {
        return bytes.is_null() ? Content() : std::string(bytes.get_binary().begin(), bytes.get_binary().end());
    };
    Step step;
    for (const auto& [path, pair] : files.items()) {
        mFiles.lay(path, read(pair[0]));
        mBuffers.erase(path);
        step.emplace_back(path, change(FileEdit::between(path, read(pair[0]), read(pair[1]))));
    }
    sync();
    return step;
}

Consequences consequencesOf(const Edit& edit, const WorkingCopy& working) {
    PackFiles files = working.files();
    for (const FileEdit& file : edit.files)
        files.lay(file.path, file.appliedTo(contentOf(*files.parse(file.path))));
    const LoadedPackPtr& before = working.loaded();
    const LoadedPackPtr after = working.load(files);
    return {without(after->problems, before->problems),
            without(without(checkRules(*after), after->problems), checkRules(*before))};
}

} // namespace maeul::workshop
