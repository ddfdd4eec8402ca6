#include "journal.hpp"

#include "panel_parts.hpp"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>

namespace maeul::editor {

Journal::Journal(const Sandbox& sandbox)
    : mSandbox(sandbox),
      mRefusal(makeParagraph({})),
      mTabs(makeTabs("journal")),
      mLog(addPage("log", tr("Events"))),
      mAway(addPage("away", tr("While you were away"))),
      mProblems(addPage("replayProblems", tr("Replay problems"))) {
    mRefusal->setObjectName("banner");
    mTabs->setFixedHeight(fontMetrics().lineSpacing() * 8 + 36);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(mRefusal);
    layout->addWidget(mTabs);
    showProblems({});

    connect(&sandbox, &Sandbox::changed, this, &Journal::reword);
    connect(&sandbox, &Sandbox::ticked, this, &Journal::showLog);
    connect(&sandbox, &Sandbox::restarted, this, [this] {
        mRefused.reset();
        mLastSkip.reset();
    });
    connect(&sandbox, &Sandbox::happened, this, [this](const Events& events) {
        if (events.empty())
            return;
        mRefused = events.back().reason ? std::optional(events.back()) : std::nullopt;
        showRefusal();
        mTabs->setCurrentWidget(mLog);
    });
    connect(&sandbox, &Sandbox::skipped, this, [this](const Events& events, qint64 ms) {
        mLastSkip = {events, {ms}};
        mRefused.reset();
        showRefusal();
        showAway();
        mTabs->setCurrentWidget(mAway);
    });
}

QPlainTextEdit* Journal::addPage(const QString& objectName, const QString& title) {
    auto* page = new QPlainTextEdit;
    page->setObjectName(objectName);
    page->setAccessibleName(title);
    page->setReadOnly(true);
    page->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(8);
    mTabs->addTab(page, title);
    return page;
}

void Journal::reword() {
    mShownRevision.reset();
    showAway();
    showRefusal();
}

void Journal::showLog() {
    const Recording& recording = mSandbox.recording();
    if (std::exchange(mShownRevision, recording.logRevision()) == recording.logRevision())
        return;
    QStringList lines;
    for (const auto& [at, event] : recording.log())
        lines << mSandbox.timeText(at) + "   " + mSandbox.words(event);
    // The newest is on top, where it is seen without scrolling. One who is reading further down stays there.
    std::ranges::reverse(lines);
    const int scrolled = mLog->verticalScrollBar()->value();
    mLog->setPlainText(lines.join('\n'));
    mLog->verticalScrollBar()->setValue(scrolled);
}

void Journal::showAway() {
    QStringList lines;
    if (mLastSkip)
        for (const Message& line : awaySummary(mSandbox.game().display(), mLastSkip->first, mLastSkip->second))
            lines << mSandbox.words(line);
    mAway->setPlainText(lines.join('\n'));
    mTabs->setTabVisible(mTabs->indexOf(mAway), mLastSkip.has_value());
}

void Journal::showRefusal() {
    mRefusal->setText(mRefused ? mSandbox.words(*mRefused) : QString());
    mRefusal->setVisible(mRefused.has_value());
}

void Journal::showProblems(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << qt(toString(problem));
    mProblems->setPlainText(lines.join('\n'));
    mTabs->setTabVisible(mTabs->indexOf(mProblems), !problems.empty());
    mTabs->setCurrentWidget(problems.empty() ? mLog : mProblems);
}

} // namespace maeul::editor
