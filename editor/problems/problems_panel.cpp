#include "problems_panel.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QDesktopServices>
#include <QFileInfo>
#include <QFontDatabase>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>
#include <QTimer>
#include <QUrl>

namespace maeul::editor {

namespace {

/// Those from `first` to `last` that the text has, counted from 1. A large file is never decoded whole.
QStringList linesOf(std::string_view text, int first, int last) {
    if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    QStringList lines;
    for (int line = 1; line <= last; ++line) {
        const std::size_t end =
            std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
        if (line >= first)
            lines << qt(text.substr(0, end));
        if (end == text.size())
            break;
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
    }
    return lines;
}

} // namespace

/// The worst first.
class ProblemModel : public QAbstractTableModel {
public:
    enum Column { SeverityColumn, MessageColumn, PlaceColumn, CodeColumn, ColumnCount };

    ProblemModel(ProblemsPanel::Scope scope, QObject* parent) : QAbstractTableModel(parent), mScope(scope) {}

    const Problem& at(int row) const { return mProblems[row]; }

    /// Lines move with an edit, so they do not tell one problem from another.
    std::optional<int> rowOf(const Problem& sought) const {
        const auto found = std::ranges::find_if(mProblems, [&](const Problem& one) {
            return one.message == sought.message && one.subject == sought.subject &&
                   one.location.file == sought.location.file;
        });
        return found == mProblems.end() ? std::nullopt : std::optional(int(found - mProblems.begin()));
    }

    /// False if they are the same as before, so that the view can stay as it is.
    bool setProblems(Problems problems) {
        std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
        if (problems == mProblems)
            return false;
        beginResetModel();
        mProblems = std::move(problems);
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(mProblems.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Problem& problem = at(index.row());
        const Location& place = problem.location;
        if (role == Qt::ForegroundRole && index.column() != MessageColumn)
            return index.column() == SeverityColumn ? theme().of(problem.severity) : theme().muted;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString where = mScope == ProblemsPanel::Scope::OneFile
                                  ? ProblemsPanel::tr("line %1, column %2").arg(place.line).arg(place.column)
                                  : qt(place.file) + QString(":%1:%2").arg(place.line).arg(place.column);
        const QStringList cells{translated(nameOf(problem.severity)), qt(problem.message), where, qt(problem.code)};
        return role == Qt::DisplayRole ? cells[index.column()] : toolTipOf(cells[index.column()]);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{ProblemsPanel::tr("Severity"), ProblemsPanel::tr("Problem"), ProblemsPanel::tr("Place"),
                           ProblemsPanel::tr("Code")}[section];
    }

private:
    ProblemsPanel::Scope mScope;
    Problems mProblems;
};

ProblemsPanel::ProblemsPanel(Scope scope) : mModel(new ProblemModel(scope, this)) {
    const bool isOneFile = scope == Scope::OneFile;
    mList->setModel(mModel);
    mList->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    mList->horizontalHeader()->setStretchLastSection(false);
    mList->horizontalHeader()->setSectionResizeMode(ProblemModel::MessageColumn, QHeaderView::Stretch);
    for (int column = 0; const int letters : {10, 0, isOneFile ? 21 : 30, 18})
        mList->setColumnWidth(column++, letters * fontMetrics().height() / 2);
    mSource->setObjectName("source");
    mSource->setAccessibleName(tr("The file at the problem"));
    mSource->setReadOnly(true);
    mSource->setFrameShape(QFrame::NoFrame);
    mSource->setLineWrapMode(QPlainTextEdit::NoWrap);
    mSource->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 6, 8, 0);
    top->addWidget(mMessage, 1);
    top->addWidget(mOpen, 0, Qt::AlignTop);
    auto* cause = new QWidget;
    cause->setLayout(mCause);
    mCause->setContentsMargins({});
    mCause->addLayout(top);
    mCause->addWidget(mSource, 1);
    auto* splitter = new QSplitter(isOneFile ? Qt::Vertical : Qt::Horizontal);
    splitter->addWidget(mList);
    splitter->addWidget(cause);
    splitter->setSizes(isOneFile ? QList{400, 600} : QList{791, 488});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(mList);

    const auto choose = [this](const QModelIndex& index) {
        if (mIsRefilling)
            return;
        showCause();
        // A copy, since leaving a page may end its typing, and that changes the problems.
        if (index.isValid() && current())
            Q_EMIT problemChosen(Problem(*current()));
    };
    connect(mList->selectionModel(), &QItemSelectionModel::currentRowChanged, this, choose);
    connect(mList, &QAbstractItemView::clicked, this, choose);
    connect(mList, &QAbstractItemView::activated, this, choose);
    connect(mOpen, &QToolButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(mFile)); });
    showCause();
}

const Problem* ProblemsPanel::current() const {
    return mList->currentIndex().isValid() ? &mModel->at(mList->currentIndex().row()) : nullptr;
}

void ProblemsPanel::setProblems(Problems problems, workshop::PackFiles files) {
    mFiles = std::move(files);
    const std::optional<Problem> chosen = current() ? std::optional(*current()) : std::nullopt;
    const int row = std::max(0, mList->currentIndex().row());
    const int scrolled = mList->verticalScrollBar()->value();
    if (const QScopedValueRollback refilling(mIsRefilling, true); mModel->setProblems(std::move(problems))) {
        // With no current row, the list would choose one, and leave the page, whenever the focus passed through it.
        const int next = std::min(row, mModel->rowCount({}) - 1);
        mList->setCurrentIndex(mModel->index(chosen ? mModel->rowOf(*chosen).value_or(next) : next, 0));
        mList->verticalScrollBar()->setValue(scrolled);
    }
    showCause();
}

void ProblemsPanel::showCause() {
    const Problem* problem = current();
    mMessage->setText(problem ? qt(problem->message) : tr("There is nothing to mend."));
    mFile = problem ? fromPath(mFiles.pathOf(problem->location.file)) : QString();
    // A stranger's pack could name a program, which must not be started.
    mOpen->setEnabled((mFile.endsWith(".json") || mFile.endsWith(".png")) && QFileInfo(mFile).isFile());
    if (problem && !mFile.endsWith(".png"))
        showSource(problem->location);
    else
        mSource->clear();
    Q_EMIT causeShown();
}

void ProblemsPanel::showSource(const Location& location) {
    constexpr int linesAround = 200;
    constexpr qsizetype charactersAround = 400;
    const std::string text = mFiles.read(location.file).bytes;
    const int first = std::max(1, location.line - linesAround);
    const QStringList lines = linesOf(text, first, location.line + linesAround);
    const int last = first + int(lines.size()) - 1;
    if (text.empty() || location.line > last)
        return mSource->clear();
    // A minified file is one line, of which only the part near the problem is of use.
    const qsizetype skipped = std::max<qsizetype>(0, location.column - charactersAround);
    const int margin = int(QString::number(last).size()) + 2;
    QStringList excerpt;
    for (int line = first; line <= last; ++line)
        excerpt << QString::number(line).rightJustified(margin - 2) + "  " +
                       lines[line - first].mid(skipped, 2 * charactersAround);
    if (const QString shown = excerpt.join('\n'); shown != mSource->toPlainText())
        mSource->setPlainText(shown);

    QTextCursor cursor(mSource->document()->findBlockByNumber(location.line - first));
    cursor.setPosition(cursor.position() +
                       std::min(cursor.block().length() - 1, int(margin + location.column - 1 - skipped)));
    QTextEdit::ExtraSelection line{cursor, {}};
    line.format.setBackground(faint(theme().warning, 40));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    QTextEdit::ExtraSelection spot{cursor, {}};
    spot.format.setBackground(faint(theme().error, 130));
    spot.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    mSource->setExtraSelections({line, spot});
    if (cursor == mSource->textCursor())
        return;
    mSource->setTextCursor(cursor);
    // The panel may not have its size yet.
    QTimer::singleShot(0, mSource, &QPlainTextEdit::centerCursor);
}

} // namespace maeul::editor
