#pragma once

#include "sandbox.hpp"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace maeul::editor {

/// What has happened, in words: the last refusal, the event log, the summary of a skip, and a replay's problems.
class Journal : public QWidget {
    Q_OBJECT

public:
    explicit Journal(const Sandbox& sandbox);

    /// They come to the front, unless there are none.
    void showProblems(const Problems& problems);

private:
    QPlainTextEdit* addPage(const QString& objectName, const QString& title);
    void reword();
    void showLog();
    void showAway();
    void showRefusal();

    const Sandbox& mSandbox;
    QLabel* mRefusal;
    QTabWidget* mTabs;
    QPlainTextEdit* mLog;
    QPlainTextEdit* mAway;
    QPlainTextEdit* mProblems;

    /// Events are kept in place of their words, which another language changes.
    std::optional<Event> mRefused;
    std::optional<std::pair<Events, Duration>> mLastSkip;
    std::optional<std::size_t> mShownRevision;
};

} // namespace maeul::editor
