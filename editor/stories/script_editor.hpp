#pragma once

#include "story_model.hpp"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;

namespace maeul::editor {

/// The story's text, with its problems below. A pause in typing makes it an edit of the pack.
class ScriptEditor : public QWidget {
    Q_OBJECT

public:
    explicit ScriptEditor(StoryModel& model);

    void goTo(const Location& place);
    /// Makes an edit of what has been typed.
    void commit();

private:
    void showText();
    void showProblems();

    StoryModel& mModel;
    QPlainTextEdit* mText;
    QListWidget* mProblems;
    QTimer mPause;
    /// The file that is shown, and what it held when it was last shown or committed.
    std::string mPath;
    std::string mBase;
};

} // namespace maeul::editor
