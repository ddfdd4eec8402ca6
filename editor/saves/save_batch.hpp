#pragma once

#include "common/latest_job.hpp"

#include <maeul/workshop/save_summary.hpp>

#include <atomic>

namespace maeul::editor {

struct CheckedSaves {
    /// For each review, its file from the folder that was opened.
    QStringList names{};
    std::vector<workshop::SaveReview> reviews{};
    std::vector<workshop::Cause> causes{};
    /// Those that a stopped check did not reach.
    std::size_t unchecked = 0;
    std::size_t passedOver = 0;
    Problems ofFolders{};
};

/// Finds and reviews the saves in some files and folders, in the background.
class SaveBatch {
public:
    struct Progress {
        std::atomic<int> done = 0;
        std::atomic<int> total = 0;
        std::atomic<bool> isStopped = false;
    };

    ~SaveBatch() { stop(); }

    void check(const QStringList& paths, const PackPtr& pack, const std::function<void(CheckedSaves)>& finish);
    /// The check finishes with the saves that are done.
    void stop() { mProgress->isStopped = true; }

    bool isChecking() const { return mJob.isRunning(); }
    const Progress& progress() const { return *mProgress; }

private:
    std::shared_ptr<Progress> mProgress = std::make_shared<Progress>();
    LatestJob mJob;
};

} // namespace maeul::editor
