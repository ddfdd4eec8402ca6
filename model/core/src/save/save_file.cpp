#include <maeul/save/save_file.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/base/draft.hpp>
#include <maeul/base/words.hpp>
#include <maeul/save/migration.hpp>

namespace maeul {

namespace fs = std::filesystem;

namespace {

/// A link to a save stays a link, and the backups are beside the real file.
fs::path realFile(const fs::path& file) {
    std::error_code error;
    const fs::path target = fs::is_symlink(file, error) ? fs::weakly_canonical(file, error) : file;
    return error && target.empty() ? file : target;
}

fs::path backupOf(fs::path file, const std::string& tag) {
    return file += concat('.', tag, ".bak");
}

std::string bytesOf(const fs::path& file) {
    return DiskFiles({}).read(toUtf8(file)).bytes;
}

/// `tag`, then `tag-2`, and so on.
fs::path copyOf(const fs::path& file, const std::string& tag, int copy) {
    return backupOf(file, copy == 1 ? tag : concat(tag, '-', copy));
}

bool isThere(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

/// We make no links, so one in a backup's place could lead anywhere.
bool isOurs(const fs::path& backup) {
    std::error_code ignored;
    return !fs::is_symlink(backup, ignored);
}

/// A backup is as private as its save.
std::error_code commitLike(const fs::path& file, Draft& draft, const fs::path& backup) {
    const std::error_code error = draft.commit();
    std::error_code ignored;
    if (const fs::file_status original = fs::status(file, ignored); !error && fs::is_regular_file(original))
        fs::permissions(backup, original.permissions() | fs::perms::owner_write, ignored);
    return error;
}

/// Keeps bytes under a name that is never reused.
std::error_code keepForGood(const fs::path& file, const std::string& tag, const std::string& bytes) {
    for (int copy = 1;; ++copy) {
        const fs::path backup = copyOf(file, tag, copy);
        if (!isThere(backup)) {
            Draft draft(backup, bytes);
            return commitLike(file, draft, backup);
        }
        if (isOurs(backup) && bytesOf(backup) == bytes)
            return {};
    }
}

std::error_code rotate(const fs::path& file, const std::string& bytes) {
    // It is written before any backup moves, so that a full disk costs none of them.
    Draft newest(backupOf(file, "1"), bytes);
    std::error_code absent;
    for (int age = rotatingBackups; age > 1 && !newest.error(); --age)
        fs::rename(backupOf(file, std::to_string(age - 1)), backupOf(file, std::to_string(age)), absent);
    return commitLike(file, newest, backupOf(file, "1"));
}

std::optional<Problem> cannotWrite(const fs::path& file, std::error_code error) {
    if (!error)
        return std::nullopt;
    return Problem(codes::cannotWrite, {toUtf8(file)},
                   concat("the save cannot be written: ", error.message(), "; the file is as it was"));
}

/// A save can outgrow the limits on a file, and must not replace one that opens.
std::optional<Problem> unreadable(const fs::path& file, std::string_view bytes) {
    // Each value takes a byte at least.
    if (bytes.size() < limits::valuesInFile)
        return std::nullopt;
    const std::string name = toUtf8(file);
    const json::Document written(name, bytes.size() > limits::fileBytes ? FileContent::tooLarge(name)
                                                                        : FileContent{std::string(bytes)});
    if (written.root())
        return std::nullopt;
    return Problem(codes::cannotWrite, {name},
                   "the save is not written, since it would not open again: " + written.problems().front().message);
}

} // namespace

json::Document readSaveFile(const fs::path& file) {
    const std::string name = toUtf8(file);
    FileContent content = DiskFiles({}).read(name);
    // The usual advice is about a pack's files.
    if (content.isMissing())
        content.problem->message = "there is no such file";
    return {name, std::move(content)};
}

std::optional<fs::path> newestGoodBackup(const fs::path& named, const Pack& pack) {
    const fs::path file = realFile(named);
    std::vector<fs::path> backups;
    for (int age = 1; age <= rotatingBackups; ++age)
        backups.push_back(backupOf(file, std::to_string(age)));
    // An original is also the first rotating backup when it is made, so those are never older.
    constexpr int mostVersionsBack = 1000;
    const int newest = pack.migrations.version;
    for (int version = newest; version >= std::max(0, newest - mostVersionsBack); --version) {
        const auto newer = std::ssize(backups);
        for (int copy = 1; isThere(copyOf(file, concat('v', version), copy)); ++copy)
            backups.insert(backups.begin() + newer, copyOf(file, concat('v', version), copy));
    }
    for (const fs::path& backup : backups)
        if (Problems ignored; isOurs(backup) && readSave(readSaveFile(backup), pack, ignored))
            return backup;
    return std::nullopt;
}

std::optional<Problem> storeSave(const fs::path& named, std::string_view bytes, const Pack& pack) {
    if (auto problem = unreadable(named, bytes))
        return problem;
    const fs::path file = realFile(named);
    json::Document old = readSaveFile(file);
    // An empty file holds nothing to lose, unless it is what a crash left of a save.
    if (old.isMissing() ||
        (old.text().empty() && old.problems().front().code == codes::emptyFile.name && !newestGoodBackup(file, pack)))
        return cannotWrite(named, Draft(file, bytes).commit());

    Problems problems = old.root() ? Problems() : old.problems();
    const auto version = old.root() ? versionOf(old.root(), pack, problems) : std::nullopt;
    std::size_t changes = 0;
    for (const Stage& stage : version ? stagesFrom(pack, *version) : std::vector<Stage>())
        changes += Migrator{old, old.root(), pack, problems}.apply(stage);
    if (!version || !readMigratedSave(old, old.root(), pack, problems)) {
        Problem& cause = *std::ranges::find(problems, Severity::Error, &Problem::severity);
        return Problem(codes::cannotWrite, cause.location, "this file is not replaced, since " + cause.message);
    }
    if (old.text() == bytes)
        return std::nullopt;

    Draft draft(file, bytes);
    std::error_code error = draft.error();
    if (!error && changes > 0)
        error = keepForGood(file, concat('v', *version), old.text());
    if (!error)
        error = rotate(file, old.text());
    return cannotWrite(named, error ? error : draft.commit());
}

std::optional<Problem> restoreBackup(const fs::path& named, const fs::path& backup) {
    const fs::path file = realFile(named);
    const FileContent good = DiskFiles({}).read(toUtf8(backup));
    const FileContent replaced = DiskFiles({}).read(toUtf8(file));
    if (good.problem || (replaced.problem && !replaced.isMissing()))
        return good.problem ? good.problem : replaced.problem;
    const std::error_code error =
        replaced.isMissing() ? std::error_code() : keepForGood(file, "replaced", replaced.bytes);
    return cannotWrite(named, error ? error : Draft(file, good.bytes).commit());
}

} // namespace maeul
