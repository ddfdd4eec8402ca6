#pragma once

#include "common/latest_job.hpp"
#include "common/workspace.hpp"

#include <maeul/workshop/impact.hpp>

#include <QDialog>

#include <atomic>

class QLabel;

namespace maeul::editor {

class TextTable;

/// What saving would do: to the files, and to the team's sample saves, which are tried in the background.
/// It is accepted to save.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(const Workspace& workspace, QWidget* parent);
    ~ReviewDialog() override { mIsAbandoned = true; }

    /// True without a question if no sample save loses anything. It shows itself also while that takes long to tell.
    bool askIfHarmful();
    /// One sentence; empty if players would notice nothing.
    QString effectsInBrief() const;

Q_SIGNALS:
    void assessed();

private:
    struct Assessment {
        std::size_t saves = 0;
        workshop::Impact impact{};
    };

    QWidget* makeFiles();
    QWidget* makeEffects();
    void assess();
    void showAssessment();
    bool isHarmless() const;

    const Workspace& mWorkspace;
    QLabel* mVerdict;
    TextTable* mEffects = nullptr;
    Assessment mAssessment;
    std::atomic<bool> mIsAbandoned = false;
    LatestJob mJob;
};

} // namespace maeul::editor
