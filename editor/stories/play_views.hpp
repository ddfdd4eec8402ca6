#pragma once

#include "story_model.hpp"

#include <QTabWidget>

class QListWidget;
class QPlainTextEdit;
class QTreeWidget;

namespace maeul::editor {

/// What a play-test has come to: its scenes, the journal, why each event waits, and the Game Master's briefing.
class PlayViews : public QTabWidget {
    Q_OBJECT

public:
    explicit PlayViews(StoryModel& model);

    void explain(int event);

private:
    void showScenes();
    void addToScenes(const Event& event);
    void showJournal();
    void showObstacles();
    QString reasonOf(const json::Tree& event) const;

    StoryModel& mModel;
    QListWidget* mScenes;
    QListWidget* mJournal;
    QTreeWidget* mObstacles;
    QPlainTextEdit* mBriefing;
};

} // namespace maeul::editor
