#pragma once

#include <maeul/workshop/save_review.hpp>

namespace maeul::workshop {

struct MigratedSaves {
    std::vector<SaveReview> reviews;
    std::size_t written = 0;
    /// Why what was written may not be on the disk yet.
    std::error_code flushError{};
};

/// Into a folder, or without one in place. Each is written only if nothing of it is lost.
MigratedSaves migrateSaves(const FoundSaves& found, const std::optional<std::filesystem::path>& out, const Pack& pack,
                           const OnProgress& onProgress = {});

} // namespace maeul::workshop
