#include "script_editor.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/workshop/editing.hpp>

#include <QBoxLayout>
#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace maeul::editor {
namespace {

constexpr int pauseMs = 500;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The typed text, with the mark and the line ends that the file had.
std::string inStyleOf(const std::string& old, QString typed) {
    // Shift+Enter types a line separator.
    typed.replace(QChar::LineSeparator, QChar::ParagraphSeparator);
    typed.replace(QChar::ParagraphSeparator, old.contains("\r\n") ? "\r\n" : "\n");
    return std::string(old.starts_with(byteOrderMark) ? byteOrderMark : "") + typed.toStdString();
}

} // namespace

ScriptEditor::ScriptEditor(StoryModel& model) : mModel(model), mText(new QPlainTextEdit), mProblems(new QListWidget) {
    mText->setObjectName("script");
    mText->setAccessibleName(tr("The story's script"));
    mText->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    mText->setLineWrapMode(QPlainTextEdit::NoWrap);
    mText->setTabChangesFocus(true);
    mProblems->setObjectName("storyProblems");
    mProblems->setAccessibleName(tr("The story's problems"));
    mProblems->setMaximumHeight(fontMetrics().height() * 5);
    mProblems->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mText, 1);
    layout->addWidget(mProblems);

    mPause.setSingleShot(true);
    mPause.setInterval(pauseMs);
    connect(mText, &QPlainTextEdit::textChanged, &mPause, qOverload<>(&QTimer::start));
    connect(&mPause, &QTimer::timeout, this, &ScriptEditor::commit);
    connect(&model.workspace, &Workspace::typingMustEnd, this, &ScriptEditor::commit);
    connect(&model, &StoryModel::reloaded, this, &ScriptEditor::showText);
    connect(&model.workspace, &Workspace::problemsChanged, this, &ScriptEditor::showProblems);
    connect(mProblems, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        const QPoint place = item->data(Qt::UserRole).toPoint();
        goTo({mPath, place.y(), place.x()});
    });
    connect(mProblems, &QListWidget::itemClicked, mProblems, &QListWidget::itemActivated);
}

void ScriptEditor::commit() {
    mPause.stop();
    if (!mText->document()->isModified())
        return;
    mText->document()->setModified(false);
    mBase = inStyleOf(mBase, mText->document()->toRawText());
    mModel.workspace.edit(workshop::makeEdit(mModel.workspace.working(), "Change the story in " + mPath,
                                             [&](workshop::Editing& editing) { editing.write(mPath, mBase); }));
}

void ScriptEditor::showText() {
    const json::DocumentPtr document = mModel.workspace.files().parse(mModel.path());
    const bool isSameFile = std::exchange(mPath, mModel.path()) == mModel.path();
    // What is being typed stays, and Undo brings back what it replaces.
    if (!isSameFile || (document->text() != mBase && !mText->document()->isModified())) {
        const int cursor = isSameFile ? mText->textCursor().position() : 0;
        const int scrolled = isSameFile ? mText->verticalScrollBar()->value() : 0;
        mBase = document->text();
        mText->setPlainText(
            qt(std::string_view(mBase).substr(mBase.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)));
        QTextCursor restored = mText->textCursor();
        restored.setPosition(std::min(cursor, mText->document()->characterCount() - 1));
        mText->setTextCursor(restored);
        mText->verticalScrollBar()->setValue(scrolled);
    }
    // Bytes that are no UTF-8 would not come back as they are.
    mText->setReadOnly(mModel.workspace.isReadOnly() || qt(mBase).contains(QChar::ReplacementCharacter));
    showProblems();
}

void ScriptEditor::showProblems() {
    mProblems->clear();
    QList<QTextEdit::ExtraSelection> marks;
    for (const Problem& problem : mModel.workspace.problems()) {
        if (problem.location.file != mPath)
            continue;
        auto* item =
            new QListWidgetItem(tr("Line %1: %2").arg(problem.location.line).arg(qt(problem.message)), mProblems);
        item->setForeground(theme().of(problem.severity));
        item->setData(Qt::UserRole, QPoint(problem.location.column, problem.location.line));
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(mText->document()->findBlockByNumber(problem.location.line - 1));
        mark.format.setBackground(faint(theme().of(problem.severity)));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    mText->setExtraSelections(marks);
    mProblems->setVisible(!marks.isEmpty());
}

void ScriptEditor::goTo(const Location& place) {
    QTextCursor cursor(mText->document()->findBlockByNumber(std::min(place.line, mText->blockCount()) - 1));
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor,
                        std::min(place.column, cursor.block().length()) - 1);
    mText->setTextCursor(cursor);
    mText->centerCursor();
    mText->setFocus();
}

} // namespace maeul::editor
