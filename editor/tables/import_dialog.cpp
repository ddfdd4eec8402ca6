#include "import_dialog.hpp"

#include "common/dialogs.hpp"
#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/base/codes.hpp>

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QSaveFile>
#include <QStandardItemModel>

namespace maeul::editor {
namespace {

/// Nobody reads more, and the summary counts them all.
constexpr int mostListed = 5000;

QTableView* makeList(const QString& name, const QString& title, const QStringList& headers, const QList<int>& widths) {
    QTableView* table = makeTable(name, title);
    auto* model = new QStandardItemModel(table);
    model->setHorizontalHeaderLabels(headers);
    table->setModel(model);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
    for (int column = 0; const int width : widths)
        table->setColumnWidth(column++, width);
    return table;
}

void addLine(QTableView& table, const QStringList& cells, const QColor& firstColor) {
    if (table.model()->rowCount() >= mostListed)
        return;
    QList<QStandardItem*> items;
    for (const QString& cell : cells) {
        items << new QStandardItem(cell);
        items.back()->setToolTip(toolTipOf(cell));
    }
    items.front()->setForeground(firstColor);
    static_cast<QStandardItemModel*>(table.model())->appendRow(items);
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, std::string grid, QString path, QWidget* parent, Reader read)
    : QDialog(parent),
      mWorkspace(workspace),
      mGrid(std::move(grid)),
      mPath(std::move(path)),
      mRead(read ? std::move(read) : std::bind_front(workshop::importGrid, std::cref(workspace.working()), mGrid)),
      mSummary(makeLabel({}, 1.15, true)),
      mEncodingRow(new QWidget),
      mEncoding(new QComboBox),
      mChanges(
          makeList("changes", tr("Changes"), {tr("Row"), tr("Column"), tr("Before"), tr("After")}, {190, 130, 240})),
      mProblems(makeList("importProblems", tr("Problems"), {tr("Severity"), tr("Place"), tr("Problem")}, {80, 140})) {
    setWindowTitle(tr("Import %1 into %2").arg(QFileInfo(mPath).fileName(), qt(mGrid)));
    mSummary->setObjectName("summary");
    mProblems->setWordWrap(true);
    mProblems->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    mEncoding->setObjectName("encoding");
    for (const auto& [title, name] : {std::pair(tr("Unicode"), "UTF-8"),
                                      {tr("Korean"), "windows-949"},
                                      {tr("Japanese"), "Shift_JIS"},
                                      {tr("Simplified Chinese"), "GB18030"},
                                      {tr("Traditional Chinese"), "Big5"},
                                      {tr("Western"), "windows-1252"},
                                      {tr("Central European"), "windows-1250"},
                                      {tr("Cyrillic"), "windows-1251"},
                                      {tr("Unicode"), "UTF-16LE"}})
        mEncoding->addItem(QString("%1 (%2)").arg(title, name), name);
    auto* encoding = new QHBoxLayout(mEncodingRow);
    encoding->setContentsMargins({});
    encoding->addWidget(makeLabel(tr("The file is not UTF-8. Read it as")));
    encoding->addWidget(mEncoding);
    encoding->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    mApply = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    mApply->setObjectName("apply");
    QPushButton* again = buttons->addButton(tr("Read the file again"), QDialogButtonBox::ResetRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(mSummary);
    layout->addWidget(mEncodingRow);
    layout->addWidget(mChanges, 3);
    layout->addWidget(mProblems, 2);
    layout->addWidget(buttons);
    mEncodingRow->hide();
    mApply->setDefault(true);
    resize(860, 500);

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(again, &QPushButton::clicked, this, &ImportDialog::preview);
    connect(mEncoding, &QComboBox::currentIndexChanged, this, &ImportDialog::preview);
    // An edit fits only the pack that it was made from.
    connect(&workspace, &Workspace::packChanged, this, &ImportDialog::preview);
    preview();
}

void ImportDialog::preview() {
    QFile file(mPath);
    const bool isRead = file.open(QIODevice::ReadOnly);
    mImport = !isRead ? workshop::Import()
                      : mRead(QFileInfo(mPath).fileName().toStdString(), file.readAll().toStdString(),
                              mEncoding->currentData().toString().toStdString());
    for (QTableView* table : {mChanges, mProblems})
        table->model()->removeRows(0, table->model()->rowCount());
    for (const auto& [id, column, before, after, isNewRow] : mImport.changes)
        addLine(*mChanges, {isNewRow ? tr("%1 (new)").arg(qt(id)) : qt(id), qt(column), qt(before), qt(after)},
                isNewRow ? theme().good : theme().text);
    const auto addProblem = [&](const Problem& problem, const QString& place) {
        addLine(*mProblems, {translated(nameOf(problem.severity)), place, qt(problem.message)},
                theme().of(problem.severity));
    };
    for (const Problem& problem : mImport.problems)
        addProblem(problem, tr("line %1, cell %2").arg(problem.location.line).arg(problem.location.column));
    for (const Problem& problem : mImport.consequences)
        addProblem(problem, tr("the pack, afterwards"));

    const bool changes = mImport.edit && !mImport.edit->files.empty();
    mSummary->setText(!isRead         ? tr("The file cannot be read: %1").arg(file.errorString())
                      : !mImport.edit ? tr("Nothing can be imported until the errors are mended")
                      : changes       ? tr("Cells that would change: %1").arg(mImport.changes.size())
                                      : tr("The table already has all that the file says"));
    mApply->setEnabled(changes);
    mProblems->setVisible(mProblems->model()->rowCount() > 0);
    mChanges->setVisible(!mImport.changes.empty() || mProblems->isHidden());
    if (std::ranges::contains(mImport.problems, codes::notUtf8.name, &Problem::code))
        mEncodingRow->show();
}

void ImportDialog::accept() {
    disconnect(&mWorkspace, nullptr, this, nullptr);
    if (mImport.edit)
        mWorkspace.edit(*mImport.edit);
    QDialog::accept();
}

void askToImport(QWidget* parent, Workspace& workspace, const std::string& grid) {
    const QString path =
        QFileDialog::getOpenFileName(parent, ImportDialog::tr("Import into %1").arg(qt(grid)), {},
                                     ImportDialog::tr("Spreadsheets (*.csv *.tsv *.txt);;Every file (*)"));
    if (!path.isEmpty())
        ImportDialog(workspace, grid, path, parent).exec();
}

void askToExport(QWidget* parent, const workshop::Grid& grid) {
    const QString title = ImportDialog::tr("Export %1").arg(qt(grid.name()));
    QFileDialog dialog(parent, title, {}, ImportDialog::tr("CSV (*.csv);;Tab-separated (*.tsv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    dialog.selectFile(qt(grid.name()) + ".csv");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("tsv") ? "tsv" : "csv"); });
    if (!dialog.exec())
        return;
    QSaveFile file(dialog.selectedFiles().front());
    const std::string bytes =
        workshop::exportGrid(grid, file.fileName().endsWith(".tsv", Qt::CaseInsensitive) ? '\t' : ',');
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), qint64(bytes.size())) < 0 || !file.commit())
        tellOfFailure(parent, title, file.errorString().toStdString());
}

} // namespace maeul::editor
