#include "save_batch.hpp"

#include "common/strings.hpp"

namespace maeul::editor {
namespace {

CheckedSaves checkAll(const QStringList& named, const Pack& pack, SaveBatch::Progress& progress) {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(named, std::back_inserter(paths), toPath);
    const workshop::FoundSaves found = workshop::findSaves(paths);
    progress.total = int(found.files.size());
    std::vector<workshop::SaveReview> reviews = workshop::reviewSaves(found, pack, [&](std::size_t done) {
        progress.done = int(done);
        return !progress.isStopped;
    });

    CheckedSaves checked{.passedOver = found.passedOver, .ofFolders = found.problems};
    for (std::size_t i = 0; i < reviews.size(); ++i) {
        // A review that was never made names no file.
        if (reviews[i].file.empty())
            continue;
        checked.names << fromPath(found.files[i].relative);
        checked.reviews.push_back(std::move(reviews[i]));
    }
    checked.unchecked = reviews.size() - checked.reviews.size();
    checked.causes = workshop::causesOf(checked.reviews);
    return checked;
}

} // namespace

void SaveBatch::check(const QStringList& paths, const PackPtr& pack, const std::function<void(CheckedSaves)>& finish) {
    stop();
    mProgress = std::make_shared<Progress>();
    mJob.start([paths, pack, progress = mProgress] { return checkAll(paths, *pack, *progress); }, finish);
}

} // namespace maeul::editor
