#include <maeul/workshop/save_batch.hpp>

#include "../flush.hpp"

#include <maeul/base/draft.hpp>
#include <maeul/workshop/parallel.hpp>

#include <atomic>

namespace maeul::workshop {
namespace {

namespace fs = std::filesystem;

/// False if it is left to `storeMigrated`, which knows the limits and words the errors.
bool copiedUnsynced(const OpenedSave& opened, const fs::path& file) {
    const std::string text = opened.save && !opened.losesSomething ? opened.text() : "";
    return !text.empty() && text.size() < limits::valuesInFile && !Draft(file, text, Durability::Cached).commit();
}

} // namespace

MigratedSaves migrateSaves(const FoundSaves& found, const std::optional<fs::path>& out, const Pack& pack,
                           const OnProgress& onProgress) {
    // A new folder has nothing to lose in a power cut, so it need not wait for the disk after each file.
    std::error_code error;
    const bool flushesAtOnce = canFlushAtOnce && out && (!fs::exists(*out, error) || fs::is_empty(*out, error));
    MigratedSaves result{std::vector<SaveReview>(found.files.size())};
    std::atomic<std::size_t> written = 0;
    const auto migrate = [&](std::size_t i) {
        const fs::path target = out ? *out / found.files[i].relative : found.files[i].path;
        OpenedSave opened = openSave(found.files[i].path, pack, WithLedger::No);
        written += (flushesAtOnce && copiedUnsynced(opened, target)) || storeMigrated(opened, target, pack) ? 1 : 0;
        result.reviews[i] = std::move(opened.review);
    };
    forEachSave(found.files.size(), migrate, onProgress, flushesAtOnce ? 1 : writersPerCore);
    result.written = written;
    if (flushesAtOnce && result.written > 0)
        result.flushError = flush(*out);
    return result;
}

} // namespace maeul::workshop
