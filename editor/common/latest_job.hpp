#pragma once

#include <QThreadPool>

namespace maeul::editor {

/// Work in the background, of which only the latest matters.
class LatestJob : public QObject {
public:
    LatestJob() { mWorker.setMaxThreadCount(1); }
    ~LatestJob() override {
        abandon();
        mWorker.waitForDone();
    }

    /// Hands the result of `work` to `finish` on this thread, unless another job has been started by then.
    void start(const auto& work, const auto& finish) {
        abandon();
        mIsRunning = true;
        mWorker.start([this, work, finish, generation = mGeneration] {
            QMetaObject::invokeMethod(this, [this, finish, generation, result = work()]() mutable {
                if (generation != mGeneration)
                    return;
                mIsRunning = false;
                finish(std::move(result));
            });
        });
    }

    void abandon() {
        mWorker.clear();
        ++mGeneration;
        mIsRunning = false;
    }

    bool isRunning() const { return mIsRunning; }

private:
    int mGeneration = 0;
    bool mIsRunning = false;
    QThreadPool mWorker;
};

} // namespace maeul::editor
