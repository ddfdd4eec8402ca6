#include "tables_page.hpp"

#include "text_dialogs.hpp"

#include "common/find_key.hpp"
#include "common/strings.hpp"
#include "records/record_actions.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QSplitter>

namespace maeul::editor {

TablesPage::TablesPage(Workspace& workspace) : mWorkspace(workspace) {
    setStyleSheet(emptyBoxStyle);
    layOut();
    focusOnFind(mWords);
    new QShortcut(QKeySequence::Cancel, this, [this] { mTable->isTyping() ? mTable->stopTyping() : mWords->clear(); });
    connect(mWords, &QLineEdit::textChanged, this, [this](const QString& words) {
        mModel->search(words);
        mTable->scrollTo(mTable->currentIndex());
    });
    connect(mWords, &QLineEdit::returnPressed, mTable, qOverload<>(&QWidget::setFocus));
    connect(mList, &SourceList::chosen, this, [this](const std::string& name) {
        // The click has yet to select its row, so that is taken back afterwards.
        if (!open(name))
            QTimer::singleShot(0, this, [this] {
                mList->select(mName);
                mTable->startTyping();
            });
    });
    connect(mTable, &GridView::currentRowChanged, this, &TablesPage::showForm);
    connect(mTable, &EditableGrid::refusalChanged, this, &TablesPage::showHint);
    connect(mTable->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!mTable->isTyping())
            showHint();
    });
    connect(mActions, &TableActions::rowWanted, this, [this](const std::string& id) {
        reveal(Place{mName, id});
        setFocus();
    });
    connect(mForm, &Form::foldsChanged, this, &TablesPage::showForm);
    connect(mCreate, &QToolButton::clicked, this, &TablesPage::create);
    connect(&workspace, &Workspace::problemsChanged, this,
            [this] { isVisible() ? showProblems() : mWhileShown->update(); });
    showHint();
}

void TablesPage::layOut() {
    auto* bar = new QHBoxLayout(mBar);
    bar->setContentsMargins(10, 10, 12, 8);
    bar->setSpacing(8);
    bar->addWidget(mWords, 100);
    bar->addWidget(mCount);
    bar->addStretch(1);
    bar->addWidget(mActions);
    mHint->setObjectName("hint");
    mHint->setContentsMargins(10, 5, 10, 6);
    auto* browser = new QVBoxLayout(mBrowser);
    browser->setContentsMargins({});
    browser->setSpacing(0);
    browser->addWidget(mTable, 1);
    browser->addWidget(mHint);
    mNoticeText->setObjectName("notice");
    auto* notice = new QVBoxLayout(mNotice);
    notice->addStretch();
    notice->addWidget(mNoticeText, 0, Qt::AlignCenter);
    notice->addWidget(mCreate, 0, Qt::AlignCenter);
    notice->addStretch();
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(mBrowser);
    splitter->addWidget(mNotice);
    splitter->addWidget(mForm);
    splitter->setStretchFactor(0, 1);
    mForm->setMinimumWidth(330);
    splitter->setSizes({10'000, 1, 330});
    auto* right = new QVBoxLayout;
    right->setSpacing(0);
    right->addWidget(mBar);
    right->addWidget(splitter, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(mList);
    layout->addLayout(right, 1);
    setFocusProxy(mTable);
}

bool TablesPage::open(const std::string& name) {
    mWorkspace.finishTyping();
    if (!mTable->isTyping() && name != mName) {
        mName = name;
        const QSignalBlocker quiet(mWords);
        mWords->clear();
        mWhileShown->update();
    }
    return name == mName;
}

void TablesPage::refresh() {
    mSources = sourcesOf(mWorkspace.working());
    const bool isReady = source().state == Source::State::Ready;
    const bool isTable = isReady && !source().isForm;
    auto grid = workshop::Grid::open(mWorkspace.working().loaded(), mName);
    mForm->setWide(!isTable);
    mModel->setGrid(grid ? std::optional(std::move(*grid)) : std::nullopt);
    showProblems();
    mList->select(mName);
    mBar->setVisible(mModel->grid().has_value());
    mWords->setVisible(isTable);
    mCount->setVisible(isTable);
    mBrowser->setVisible(isTable);
    mForm->setVisible(isReady);
    mNotice->setVisible(!isReady);
    mCreate->setVisible(source().state == Source::State::Absent);
    mNoticeText->setText((source().state == Source::State::Absent ? tr("This pack has no %1.")
                                                                  : tr("%1 cannot be read. The problems say why."))
                             .arg(qt(source().path)));
    setFocusProxy(isTable ? static_cast<QWidget*>(mTable) : mList);
}

void TablesPage::showProblems() {
    mProblems = ProblemIndex(mWorkspace.problems());
    mList->showSources(mSources, mWorkspace.pack(), mWorkspace.problems());
    mTable->viewport()->update();
    mTable->verticalHeader()->viewport()->update();
    showForm();
}

void TablesPage::showForm() {
    const std::optional<workshop::Grid>& grid = mModel->grid();
    Form::Subject subject{.source = qt(mName)};
    std::vector<FormRow> rows;
    if (source().isForm && source().state == Source::State::Ready) {
        subject.title = source().title;
        subject.id = qt(source().path);
        const json::Value root = mWorkspace.working().inOurShape(source().path)->root();
        rows = grid ? rowsOfRecord(mWorkspace, *grid, 0, mForm->opened())
                    : rowsOfFile(mWorkspace, root, source().fields, mForm->opened());
    } else if (const QModelIndex current = mTable->currentIndex(); current.isValid()) {
        const std::size_t row = mModel->gridRow(current.row());
        subject.id = qt(grid->id(row));
        subject.value = grid->recordOf(row);
        subject.title = grid->table() ? qt(workshop::nameOf(mWorkspace.display(), {*grid->table(), std::uint32_t(row)}))
                                      : tr("Text");
        subject.icon = mModel->headerData(current.row(), Qt::Vertical, Qt::DecorationRole).value<QIcon>();
        rows = rowsOfRecord(mWorkspace, *grid, row, mForm->opened());
    }
    mForm->showRows(subject, std::move(rows), mProblems);
    mActions->refresh();
    mCount->setText(tr("%1 shown").arg(mModel->rowCount()));
}

void TablesPage::showHint(const QString& refusal) {
    int cells = 0;
    for (const QItemSelectionRange& range : mTable->selectionModel()->selection())
        cells += range.width() * range.height();
    mHint->setText(!refusal.isEmpty() ? refusal
                   : cells > 1
                       ? tr("%1 cells: type to set them all. Numbers take *1.1, +=5 and -=5.").arg(cells)
                       : tr("Type to edit, or select many cells to set them at once. Numbers take *1.1, +=5 and -=5."));
    setTone(*mHint, refusal.isEmpty() ? Severity::Off : Severity::Error);
}

void TablesPage::create() {
    const Source wanted = source();
    if (wanted.shape)
        mWorkspace.edit(
            workshop::makeEdit(mWorkspace.working(), "Create " + wanted.path, [&](workshop::Editing& editing) {
                editing.write(wanted.path, blankOf(*wanted.shape, editing.pack()).text());
            }));
    else if (wanted.table)
        askToAdd(this, mWorkspace, *wanted.table, {});
    else
        askToAddLanguage(this, mWorkspace);
}

void TablesPage::reveal(workshop::RecordRef record) {
    if (record.table != TableKind::Sheets)
        reveal(Place{std::string(nameOf(record.table)), std::string(idOf(mWorkspace.pack(), record))});
}

void TablesPage::reveal(const Place& place) {
    if (!open(place.source) || !isVisible())
        return;
    if (!place.id.empty() && mModel->rowOf(place.id) < 0)
        mWords->clear();
    const std::string column = place.column.empty() ? mModel->cellAt(mTable->currentIndex()).column : place.column;
    if (const QModelIndex index = mModel->indexOf({place.id, column}); index.isValid()) {
        mTable->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        // A page that was only just made has no size yet.
        QTimer::singleShot(0, mTable, [this] { mTable->scrollTo(mTable->currentIndex()); });
    }
    mForm->reveal(place.path);
}

void TablesPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const TablesPage&>(replaced);
    if (!open(old.mName))
        return;
    mWords->setText(old.mWords->text());
    const auto cell = old.mModel->cellAt(old.mTable->currentIndex());
    reveal(Place{old.mName, cell.id, cell.column});
}

} // namespace maeul::editor
