#include "problems_panel.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QFontDatabase>
#include <QHeaderView>
#include <QRegularExpression>
#include <QSplitter>
#include <QTextBlock>
#include <QTimer>
#include <QUrl>

namespace maeul::editor {

/// The worst first.
class ProblemModel : public QAbstractTableModel {
public:
    enum Column { SeverityColumn, MessageColumn, PlaceColumn, CodeColumn, ColumnCount };

    ProblemModel(ProblemsPanel::Scope scope, QObject* parent) : QAbstractTableModel(parent), mScope(scope) {}

    const Problem& at(int row) const { return mProblems[row]; }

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
        const QStringList cells{qt(nameOf(problem.severity)), qt(problem.message), where, qt(problem.code)};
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
    auto* causeLayout = new QVBoxLayout(cause);
    causeLayout->setContentsMargins({});
    causeLayout->addLayout(top);
    causeLayout->addWidget(mSource, 1);
    auto* splitter = new QSplitter(isOneFile ? Qt::Vertical : Qt::Horizontal);
    splitter->addWidget(mList);
    splitter->addWidget(cause);
    splitter->setSizes(isOneFile ? QList{400, 600} : QList{791, 488});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(mList);

    const auto choose = [this](const QModelIndex& index) {
        showCause(index.row());
        if (index.isValid())
            Q_EMIT problemChosen(mModel->at(index.row()));
    };
    connect(mList->selectionModel(), &QItemSelectionModel::currentRowChanged, this, choose);
    connect(mList, &QAbstractItemView::clicked, this, choose);
    connect(mList, &QAbstractItemView::activated, this, choose);
    connect(mOpen, &QToolButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(mFile)); });
    showCause(-1);
}

void ProblemsPanel::setProblems(Problems problems, DiskFiles files) {
    mFiles = std::move(files);
    if (!mModel->setProblems(std::move(problems)))
        return;
    // With no current row, the list would choose one, and leave the page, whenever the focus passed through it.
    const QSignalBlocker quiet(this);
    showCause(-1);
    mList->setCurrentIndex(mModel->index(0, 0));
}

void ProblemsPanel::showCause(int row) {
    mSource->clear();
    mMessage->setText(row < 0 ? tr("Choose a problem to go to its cause.") : qt(mModel->at(row).message));
    mFile = row < 0 ? QString() : fromPath(mFiles.pathOf(mModel->at(row).location.file));
    // A stranger's pack could name a program, which must not be started.
    mOpen->setEnabled((mFile.endsWith(".json") || mFile.endsWith(".png")) && QFileInfo(mFile).isFile());
    if (row >= 0 && !mFile.endsWith(".png"))
        showSource(mModel->at(row).location);
}

void ProblemsPanel::showSource(const Location& location) {
    constexpr int linesAround = 200;
    constexpr qsizetype charactersAround = 400;
    const QString text = qt(mFiles.read(location.file).bytes);
    const QStringList lines = text.mid(text.startsWith(QChar::ByteOrderMark)).split(QRegularExpression("\r\n|\r|\n"));
    if (text.isEmpty() || location.line > lines.size())
        return;
    const int first = std::max(1, location.line - linesAround);
    const int last = std::min(int(lines.size()), location.line + linesAround);
    // A minified file is one line, of which only the part near the problem is of use.
    const qsizetype skipped = std::max<qsizetype>(0, location.column - charactersAround);
    const int margin = int(QString::number(last).size()) + 2;
    QStringList excerpt;
    for (int line = first; line <= last; ++line)
        excerpt << QString::number(line).rightJustified(margin - 2) + "  " +
                       lines[line - 1].mid(skipped, 2 * charactersAround);
    mSource->setPlainText(excerpt.join('\n'));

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
    mSource->setTextCursor(cursor);
    // The panel may not have its size yet.
    QTimer::singleShot(0, mSource, &QPlainTextEdit::centerCursor);
}

} // namespace maeul::editor
