#include "form.hpp"

#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QScrollBar>

namespace maeul::editor {

Form::Form(Workspace& workspace)
    : mWorkspace(workspace),
      mIcon(new Painted({52, 52}, [this](QPainter& painter) { paintPortrait(painter, {}, mSubject.icon, 48); })),
      mTitle(makeLabel({}, 1.4, true)),
      mId(makeMutedLabel({})),
      mMessage(makeParagraph({})),
      mRows(new QVBoxLayout) {
    setObjectName("detail");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mTitle->setObjectName("name");
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (QLabel* label : {mTitle, mId}) {
        label->setMinimumWidth(1);
        titles->addWidget(label);
    }
    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(mIcon);
    header->addLayout(titles, 1);
    mRows->setSpacing(4);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(16, 12, 12, 14);
    layout->addLayout(header);
    layout->addWidget(mMessage);
    layout->addLayout(mRows);
    layout->addStretch(1);
    setWidget(content);

    connect(&workspace, &Workspace::typingMustEnd, this, [this] {
        // Each edit may change the lines.
        for (FormLine* line : std::vector(mOrder))
            if (std::ranges::contains(mOrder, line) && isVisible())
                line->finishTyping();
    });
}

void Form::showRows(const Subject& subject, std::vector<FormRow> rows, const ProblemIndex& problems) {
    const bool isSameSource = subject.source == mSubject.source;
    if (!isSameSource || subject.id != mSubject.id)
        keepDrafts();
    if (!isSameSource)
        verticalScrollBar()->setValue(0);
    mSubject = subject;
    mTitle->setText(subject.title);
    mId->setText(subject.id == subject.title ? QString() : subject.id);
    const ProblemIndex::Found ofWhole = problems.at(subject.value);
    mMessage->setText(qt(ofWhole.messages));
    mMessage->setVisible(ofWhole.worst != Severity::Off);
    setTone(*mMessage, ofWhole.worst);
    mIcon->setVisible(!subject.icon.isNull());
    mIcon->update();

    std::map<QString, FormLine*> unused = std::exchange(mLines, {});
    std::vector<FormLine*> lines;
    for (FormRow& row : rows) {
        const auto old = unused.find(row.key);
        const bool stays = isSameSource && old != unused.end() && old->second->suits(row);
        FormLine* line = stays ? unused.extract(old).mapped() : makeLine(row);
        lines.push_back(mLines[row.key] = line);
        const auto draft = mDrafts.extract({subject.source, subject.id, row.key});
        // An open group leaves its problems to the rows inside it.
        ProblemIndex::Found found = row.write || !row.isOpen ? problems.within(row.value) : problems.at(row.value);
        line->showRow(std::move(row), std::move(found));
        if (draft)
            line->restoreDraft(draft.mapped());
    }
    for (const auto& [key, line] : unused) {
        if (const auto draft = line->takeDraft())
            mDrafts[{subject.source, subject.id, key}] = *draft;
        line->hide();
        line->deleteLater();
    }
    if (lines != mOrder)
        arrange(lines);
}

void Form::keepDrafts() {
    for (const auto& [key, line] : mLines)
        if (const auto draft = line->takeDraft()) {
            mDrafts[{mSubject.source, mSubject.id, key}] = *draft;
            Q_EMIT mWorkspace.refused(
                tr("“%1” was not written to %2 of %3. It waits in that form.").arg(*draft, key, mSubject.id));
        }
}

QStringList Form::waitingDrafts() const {
    QStringList lines;
    for (const auto& [place, draft] : mDrafts)
        lines << tr("“%1” in %2 of %3").arg(draft, place[2], place[1]);
    return lines;
}

FormLine* Form::makeLine(const FormRow& row) {
    auto* line = new FormLine(mWorkspace, row, mIsWide, widget());
    connect(line, &FormLine::foldClicked, this, [this, key = row.key] {
        if (!mOpened.remove(key))
            mOpened.insert(key);
        Q_EMIT foldsChanged();
    });
    return line;
}

void Form::arrange(const std::vector<FormLine*>& lines) {
    for (FormLine* line : std::exchange(mOrder, lines))
        mRows->removeWidget(line);
    QWidget* previous = nullptr;
    for (FormLine* line : lines) {
        mRows->addWidget(line);
        line->show();
        for (QWidget* control : line->findChildren<QWidget*>())
            if ((control->focusPolicy() & Qt::TabFocus) != 0 && !control->focusProxy()) {
                if (previous)
                    setTabOrder(previous, control);
                previous = control;
            }
    }
}

void Form::reveal(std::span<const std::string> path) {
    for (std::size_t size = 1; size <= path.size(); ++size)
        mOpened.insert(rowKeyOf(path.first(size)));
    Q_EMIT foldsChanged();
    for (; !path.empty(); path = path.first(path.size() - 1))
        if (const auto found = mLines.find(rowKeyOf(path)); found != mLines.end()) {
            // The line has no place until the layout has run.
            QTimer::singleShot(0, found->second, [this, line = found->second] { ensureWidgetVisible(line); });
            return;
        }
}

} // namespace maeul::editor
