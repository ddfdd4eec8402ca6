#include <maeul/workshop/save_review.hpp>

#include <maeul/base/codes.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/save_diff.hpp>

#include <atomic>
#include <mutex>

namespace maeul::workshop {
namespace {

void migrate(OpenedSave& opened, const Pack& pack, WithLedger ledger) {
    const auto document = std::make_shared<json::Document>(*opened.before);
    const Migrator migrator{*document, document->root(), pack, opened.review.problems,
                            ledger == WithLedger::Yes ? &opened.ledger : nullptr};
    for (const Stage& stage : opened.stages)
        opened.isChanged |= migrator.apply(stage) > 0;
    if (!opened.isChanged)
        return;
    opened.after = document;
    Problems losses = lossesAmong(compareSaves(opened.before->root(), document->root(), pack.migrations));
    opened.losesSomething = !losses.empty();
    append(opened.review.problems, std::move(losses));
}

void judge(OpenedSave& opened, const Pack& pack) {
    SaveReview& review = opened.review;
    // The settings may quieten a problem, but never the reason for a refusal.
    if (opened.save)
        pack.settings.apply(review.problems);
    review.verdict = !opened.save                                      ? Verdict::Refused
                     : countOf(review.problems, Severity::Error) > 0   ? Verdict::Damaged
                     : countOf(review.problems, Severity::Warning) > 0 ? Verdict::Warnings
                                                                       : Verdict::Fine;
}

} // namespace

std::string OpenedSave::text() const {
    return isChanged ? json::textOf(after->root()) : before->text();
}

OpenedSave openSave(const std::filesystem::path& file, const Pack& pack, WithLedger ledger) {
    OpenedSave opened{{file}};
    SaveReview& review = opened.review;
    opened.after = opened.before = std::make_shared<json::Document>(readSaveFile(file));
    if (opened.before->root())
        review.version = versionOf(opened.before->root(), pack, review.problems);
    else
        review.problems = opened.before->problems();

    if (review.version) {
        opened.stages = stagesFrom(pack, *review.version);
        if (!opened.stages.empty())
            migrate(opened, pack, ledger);
        opened.save = readMigratedSave(*opened.after, opened.after->root(), pack, review.problems);
    }
    // A newer save is not damaged, and going back to a backup would lose the player's progress.
    if (opened.save)
        review.villagers = opened.save->villagers.size() + opened.save->damaged.size();
    else if (!std::ranges::contains(review.problems, codes::newerSave.name, &Problem::code))
        review.backup = newestGoodBackup(file, pack);
    else if (Problems alreadyKnown; pack.migrations.versionIn(opened.before->root()))
        review.version = Reader(alreadyKnown).whole(pack.migrations.versionIn(opened.before->root()), {});
    judge(opened, pack);
    return opened;
}

std::string textAfterStages(const OpenedSave& opened, const Pack& pack, std::size_t count) {
    if (!opened.before->root())
        return {};
    json::Document document = *opened.before;
    Problems alreadyKnown;
    for (const Stage& stage : std::span(opened.stages).first(std::min(count, opened.stages.size())))
        Migrator{document, document.root(), pack, alreadyKnown}.apply(stage);
    return json::textOf(document.root());
}

bool storeMigrated(OpenedSave& opened, const std::filesystem::path& file, const Pack& pack) {
    if (!opened.save || opened.losesSomething)
        return false;
    auto failure = storeSave(file, opened.text(), pack);
    if (failure) {
        opened.review.problems.push_back(std::move(*failure));
        opened.review.verdict = Verdict::Refused;
    }
    return !failure;
}

void forEachSave(std::size_t count, const std::function<void(std::size_t)>& job, const OnProgress& onProgress,
                 std::size_t threadsPerCore) {
    std::mutex mutex;
    std::size_t done = 0;
    std::atomic<bool> isWanted = true;
    forEachOnThreads(threadsPerCore, count, [&](std::size_t index) {
        if (!isWanted)
            return;
        job(index);
        const std::scoped_lock lock(mutex);
        if (onProgress && !onProgress(++done))
            isWanted = false;
    });
}

std::vector<SaveReview> reviewSaves(const FoundSaves& found, const Pack& pack, const OnProgress& onProgress) {
    std::vector<SaveReview> reviews(found.files.size());
    forEachSave(
        reviews.size(), [&](std::size_t i) { reviews[i] = openSave(found.files[i].path, pack, WithLedger::No).review; },
        onProgress);
    return reviews;
}

} // namespace maeul::workshop
