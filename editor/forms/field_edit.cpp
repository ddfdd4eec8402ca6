#include "field_edit.hpp"

#include "choices.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QtMath>

namespace maeul::editor {

bool isFlag(const Field* field) {
    return field && field->type.kind == FieldType::Kind::Flag && field->type.containers.empty();
}

QString flagText(bool isSet, const QString& placeholder) {
    const QString text = isSet ? "true" : "false";
    return text == placeholder ? QString() : text;
}

FieldEdit::FieldEdit(const Workspace& workspace, QWidget* parent) : QTextEdit(parent), mWorkspace(workspace) {
    setFrameShape(QFrame::NoFrame);
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(40);
    setFixedHeight(fontMetrics().height() + 8);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(std::max(fontMetrics().height() + 8, qCeil(size.height()))); });
}

void FieldEdit::showValue(const QString& value) {
    hideChoices();
    if (value != text() || isComposing())
        setTyped(value);
    document()->clearUndoRedoStacks();
    mValue = text();
}

void FieldEdit::setTyped(const QString& text) {
    finishComposing();
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

void FieldEdit::setSeverity(Severity severity) {
    mSeverity = severity;
    viewport()->update();
}

QString FieldEdit::text() const {
    // `toPlainText` would lose no-break spaces.
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void FieldEdit::finishComposing() {
    if (isComposing())
        QGuiApplication::inputMethod()->commit();
    if (!isComposing())
        return;
    QInputMethodEvent commit;
    commit.setCommitString(std::exchange(mComposing, {}));
    QTextEdit::inputMethodEvent(&commit);
    // Or the syllable would come again, wherever the focus is by then.
    QGuiApplication::inputMethod()->reset();
}

bool FieldEdit::hasChoices() const {
    return mField && isPicked(*mField) &&
           (mField->type.containers.empty() || mField->type.containers == std::vector{FieldType::Container::List});
}

bool FieldEdit::isChoice(const QString& word) const {
    return choicesFor(*mField, mWorkspace).contains(word);
}

QStringList FieldEdit::entries() const {
    static const QRegularExpression separator(R"(\s*[;,]\s*)");
    return (text() + mComposing).trimmed().split(separator, Qt::SkipEmptyParts);
}

void FieldEdit::offerChoices() {
    if (!hasChoices())
        return;
    if (!mChoices) {
        mChoices = new ChoiceList(mWorkspace, *this);
        connect(mChoices, &QListView::clicked, this, [this] {
            if (takeChoice() && !isChecklist())
                Q_EMIT accepted();
        });
    }
    const QStringList typed = entries();
    const bool isSearching = isTyped() && !typed.isEmpty() && !isChoice(typed.back());
    mChoices->offer(*mField, isSearching ? typed.back() : QString(),
                    isChecklist() ? std::optional(typed) : std::nullopt);
}

bool FieldEdit::takeChoice() {
    const QString choice = mChoices ? mChoices->highlighted() : QString();
    if (choice.isEmpty())
        return false;
    QStringList chosen = isChecklist() ? entries() : QStringList();
    const bool wasSearching = isTyped() && !chosen.isEmpty() && !isChoice(chosen.back());
    if (wasSearching)
        chosen.removeLast();
    if (chosen.removeAll(choice) == 0 || wasSearching)
        chosen << choice;
    setTyped(chosen.join("; "));
    isChecklist() ? offerChoices() : hideChoices();
    return true;
}

void FieldEdit::hideChoices() {
    if (mChoices)
        mChoices->hide();
}

bool FieldEdit::event(QEvent* event) {
    if (event->type() == QEvent::Hide)
        hideChoices();
    if (event->type() != QEvent::ShortcutOverride)
        return QTextEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    // With no typing to take back, Undo is the pack's.
    if (!isTyped() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    if (!key->matches(QKeySequence::Cancel))
        return QTextEdit::event(event);
    event->accept();
    return true;
}

void FieldEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isUpOrDown = key == Qt::Key_Up || key == Qt::Key_Down;
    if (isEnter && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else if (isEnter) {
        if (!takeChoice() || !isChecklist())
            Q_EMIT accepted();
    } else if (key == Qt::Key_Escape) {
        Q_EMIT cancelled();
    } else if (isUpOrDown && hasChoices()) {
        isOffering() ? mChoices->step(key == Qt::Key_Up ? -1 : 1) : offerChoices();
    } else if (isUpOrDown && height() < 2 * fontMetrics().height() + 8) {
        event->ignore();
    } else {
        const QString before = text();
        QTextEdit::keyPressEvent(event);
        if (text() != before)
            offerChoices();
    }
}

void FieldEdit::inputMethodEvent(QInputMethodEvent* event) {
    const QString before = text() + mComposing;
    mComposing = event->preeditString();
    QTextEdit::inputMethodEvent(event);
    if (text() + mComposing != before)
        offerChoices();
}

void FieldEdit::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    if (hasChoices() && !isChecklist() && !isTyped())
        selectAll();
    offerChoices();
}

void FieldEdit::focusOutEvent(QFocusEvent* event) {
    finishComposing();
    QTextEdit::focusOutEvent(event);
    hideChoices();
    viewport()->update();
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        Q_EMIT left();
}

bool FieldEdit::focusNextPrevChild(bool next) {
    takeChoice();
    return QTextEdit::focusNextPrevChild(next);
}

void FieldEdit::insertFromMimeData(const QMimeData* source) {
    // A spreadsheet ends even one cell with a line break.
    static const QRegularExpression lastBreak(R"(\r?\n\z)");
    insertPlainText(source->text().remove(lastBreak));
}

void FieldEdit::paintEvent(QPaintEvent* event) {
    QTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mSeverity > Severity::Note ? theme().of(mSeverity) : hasFocus() ? theme().accent : theme().border);
    painter.drawRoundedRect(QRectF(viewport()->rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (!hasChoices())
        return;
    const QPointF tip(viewport()->width() - 10, viewport()->height() - 10);
    painter.setPen(QPen(theme().muted, 1.3));
    painter.drawPolyline(QPolygonF({tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)}));
}

} // namespace maeul::editor
