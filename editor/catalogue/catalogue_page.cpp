#include "catalogue_page.hpp"

#include "common/find_key.hpp"
#include "common/link_list.hpp"
#include "common/strings.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

namespace maeul::editor {

CataloguePage::CataloguePage(Workspace& workspace)
    : mWorkspace(workspace), mModel(new CatalogueModel(workspace, this)), mSorted(new SortedModel(mModel, this)) {
    mKind->setObjectName("kind");
    mKind->setAccessibleName(tr("Kind"));
    mKind->addItems(
        {tr("Everything"), tr("Items"), tr("Worksites"), tr("Mines"), tr("Recipes"), tr("Projects"), tr("Dungeons")});
    mTable->setModel(mSorted);
    mTable->setSortingEnabled(true);
    mTable->setIconSize({32, 32});
    mTable->verticalHeader()->setDefaultSectionSize(36);
    for (int column = 0; const int letters : {24, 17, 17, 7, 9, 27})
        mTable->setColumnWidth(column++, letters * fontMetrics().height() / 2);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 10, 16, 8);
    bar->setSpacing(6);
    bar->addWidget(mWords, 1);
    bar->addWidget(mKind);
    bar->addWidget(mCount);
    auto* browser = new QVBoxLayout;
    browser->addLayout(bar);
    browser->addWidget(mTable);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addLayout(browser, 1);
    layout->addWidget(mDetail);
    setFocusProxy(mTable);

    focusOnFind(mWords);
    new QShortcut(QKeySequence::Cancel, this, this, &CataloguePage::clearFilter);
    connect(mWords, &QLineEdit::textChanged, this, &CataloguePage::applyFilter);
    connect(mWords, &QLineEdit::returnPressed, mTable, qOverload<>(&QWidget::setFocus));
    connect(mKind, &QComboBox::currentIndexChanged, this, &CataloguePage::applyFilter);
    connect(mTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CataloguePage::showEntry);
    connect(&workspace, &Workspace::problemsChanged, mTable->viewport(), qOverload<>(&QWidget::update));
}

void CataloguePage::refresh() {
    const int scrolled = mTable->verticalScrollBar()->value();
    mModel->load();
    mSorted->setLanguage(qt(mWorkspace.display().locale()));
    applyFilter();
    mTable->verticalScrollBar()->setValue(scrolled);
}

void CataloguePage::applyFilter() {
    const int kind = mKind->currentIndex();
    mModel->filter(kind > 0 ? std::optional(workshop::catalogueTables[kind - 1]) : std::nullopt, mWords->text());
    mCount->setText(tr("%1 shown").arg(mModel->rowCount()));
    const QModelIndex selected = mSorted->mapFromSource(mModel->indexOf(mSelectedTable, mSelectedId));
    mTable->setCurrentIndex(selected.isValid() ? selected : mSorted->index(0, 0));
    if (mModel->rowCount() == 0)
        mDetail->setWidget(new QWidget);
}

void CataloguePage::clearFilter() {
    mWords->clear();
    mKind->setCurrentIndex(0);
}

void CataloguePage::showEntry(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const workshop::CatalogueEntry& entry = mModel->entryAt(mSorted->mapToSource(index).row());
    mSelectedTable = entry.record.table;
    mSelectedId = idOf(mWorkspace.pack(), entry.record);
    mDetail->setWidget(makeDetail(entry));
}

QWidget* CataloguePage::makeDetail(const workshop::CatalogueEntry& entry) {
    QLabel* name = makeLabel(qt(nameOf(mWorkspace.display(), entry.record)), 1.4, true);
    name->setObjectName("name");
    name->setMinimumWidth(1);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(name);
    titles->addWidget(makeMutedLabel(CatalogueModel::kindOf(entry)));
    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(makeIcon(mWorkspace.iconOf(entry.record), 48));
    header->addLayout(titles, 1);
    QToolButton* edit = makeButton(tr("Edit"), "edit", tr("Edit it on the Tables page"));
    connect(edit, &QToolButton::clicked, this,
            [this, record = entry.record] { Q_EMIT mWorkspace.editRequested(record); });
    header->addWidget(edit, 0, Qt::AlignTop);

    QStringList facts{qt(mSelectedId)};
    if (entry.level)
        facts << tr("from level %1").arg(*entry.level);
    if (entry.seconds)
        facts << tr("takes %1 s").arg(locale().toString(*entry.seconds));
    if (entry.sell)
        facts << tr("sells for %1 gold").arg(locale().toString(qint64(*entry.sell)));

    auto* detail = new QWidget;
    auto* layout = new QVBoxLayout(detail);
    layout->setContentsMargins(16, 12, 13, 14);
    layout->setSpacing(9);
    layout->addLayout(header);
    layout->addWidget(makeParagraph(facts.join(" · ").toStdString()));
    const std::array captions{tr("Yields"),  tr("Needs"),      tr("Comes from"),
                              tr("Used in"), tr("Yielded by"), tr("Worked by")};
    for (std::size_t relation = 0; relation < entry.links.size(); ++relation)
        if (!entry.links[relation].empty()) {
            layout->addWidget(makeHeading(captions.at(relation)));
            layout->addWidget(new LinkList(mWorkspace, entry.links[relation]));
        }
    layout->addStretch();
    return detail;
}

void CataloguePage::reveal(workshop::RecordRef record) {
    mWhileShown->catchUp();
    const std::string_view id = idOf(mWorkspace.pack(), record);
    if (!mModel->indexOf(record.table, id).isValid())
        clearFilter();
    mTable->setCurrentIndex(mSorted->mapFromSource(mModel->indexOf(record.table, id)));
    mTable->scrollTo(mTable->currentIndex());
}

void CataloguePage::takeOver(Page& replaced) {
    const auto& old = static_cast<const CataloguePage&>(replaced);
    mWords->setText(old.mWords->text());
    mKind->setCurrentIndex(old.mKind->currentIndex());
    if (const auto index = mWorkspace.pack().table(old.mSelectedTable).ids.find(old.mSelectedId))
        reveal({old.mSelectedTable, *index});
}

} // namespace maeul::editor
