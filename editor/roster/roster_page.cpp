#include "roster_page.hpp"

#include "candidate_detail.hpp"
#include "card_view.hpp"
#include "roster_actions.hpp"

#include "common/find_key.hpp"

#include <maeul/display/villager.hpp>

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QShortcut>

namespace maeul::editor {

RosterPage::RosterPage(Workspace& workspace)
    : mWhileShown(new WhileShown(
          this, workspace, [this] { refresh(); }, [this] { forget(); })),
      mWorkspace(workspace),
      mModel(new RosterModel(workspace, this)),
      mCards(new CardView(workspace, *mModel)),
      mDetail(makeDetailPane(CandidateDetail::paneWidth)),
      mCandidate(new CandidateDetail(workspace)),
      mActions(new RosterActions(workspace)) {
    mDetail->setWidget(mCandidate);
    offerActionsIn(*mCards);
    mViews->addWidget(mCards);
    auto* browser = new QVBoxLayout;
    browser->addLayout(makeFilterBar());
    browser->addWidget(mViews);
    auto* panes = new QHBoxLayout;
    panes->addLayout(browser, 1);
    panes->addWidget(mDetail);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(panes, 1);
    layout->addWidget(mActions);
    setFocusProxy(mCards);

    focusOnFind(mWords);
    new QShortcut(QKeySequence::Cancel, this, this, &RosterPage::clearFilter);
    connect(mCards->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            select(mModel->candidateAt(index.row()).id);
    });
    connect(mActions, &RosterActions::candidateAdded, this, [this](const std::string& id) {
        bringIntoView(id);
        currentView()->setFocus();
    });
    connect(&workspace, &Workspace::problemsChanged, this, [this] { currentView()->viewport()->update(); });
}

QLayout* RosterPage::makeFilterBar() {
    mCurrency->setObjectName("currency");
    mCurrency->setAccessibleName(tr("Currency"));
    mCurrency->addItems({tr("Any price"), tr("Gold"), tr("Seals")});
    mCount->setObjectName("count");
    QToolButton* asTable = makeButton(tr("Table"), "asTable", tr("Show a sortable table instead of cards (Ctrl+T)"));
    asTable->setCheckable(true);
    clickOn(asTable, Qt::CTRL | Qt::Key_T);
    connect(asTable, &QToolButton::toggled, this, [this](bool isTable) {
        // A view that gets the focus with no current row picks its first.
        const std::string selected = mSelected.id;
        isTable ? showTable() : mViews->setCurrentWidget(mCards);
        setFocusProxy(currentView());
        select(selected);
        currentView()->setFocus();
    });
    connect(mWords, &QLineEdit::textChanged, this, &RosterPage::applyFilter);
    connect(mWords, &QLineEdit::returnPressed, this, [this] { currentView()->setFocus(); });
    for (QComboBox* box : std::array<QComboBox*, 3>{mRole, mPersona, mCurrency})
        connect(box, &QComboBox::currentIndexChanged, this, &RosterPage::applyFilter);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 10, 16, 4);
    bar->setSpacing(6);
    bar->addWidget(mWords, 1);
    for (QWidget* widget : std::array<QWidget*, 5>{mRole, mPersona, mCurrency, asTable, mCount})
        bar->addWidget(widget);
    return bar;
}

void RosterPage::showTable() {
    if (!mTable) {
        mTable = makeTable("table", tr("Candidates"));
        mSorted = new SortedModel(mModel, this);
        mSorted->setLanguage(qt(mWorkspace.display().locale()));
        mTable->setModel(mSorted);
        mTable->setSortingEnabled(true);
        mTable->setIconSize({cardPortraitSize, cardPortraitSize});
        mTable->verticalHeader()->setDefaultSectionSize(cardPortraitSize + 4);
        for (int column = 0; const int letters : {18, 17, 18, 13, 16})
            mTable->setColumnWidth(column++, letters * fontMetrics().height() / 2);
        offerActionsIn(*mTable);
        mViews->addWidget(mTable);
        connect(mTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) {
                    if (index.isValid())
                        select(mModel->candidateAt(mSorted->mapToSource(index).row()).id);
                });
    }
    mViews->setCurrentWidget(mTable);
}

QAbstractItemView* RosterPage::currentView() const {
    return static_cast<QAbstractItemView*>(mViews->currentWidget());
}

void RosterPage::offerActionsIn(QWidget& view) const {
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    view.addActions(mActions->actions());
}

void RosterPage::forget() {
    mScrolled = currentView()->verticalScrollBar()->value();
    mModel->setCandidates({});
}

void RosterPage::refresh() {
    const Pack& pack = mWorkspace.pack();
    mSearch.emplace(mWorkspace.packPtr());
    mRole->fill(mWorkspace, tr("All roles"), pack.roles);
    mPersona->fill(mWorkspace, tr("All personas"), pack.personas);
    mPersona->setHidden(!pack.personas.isLoaded());
    if (mSorted)
        mSorted->setLanguage(qt(mWorkspace.display().locale()));
    QScrollBar* list = currentView()->verticalScrollBar();
    const int scrolled = std::exchange(mScrolled, {}).value_or(list->value());

    mSelected.follow(pack, TableKind::Roster, TableKind::Roster);
    const std::string selected = mSelected.id;
    applyFilter();
    if (mSelected.id == selected)
        showDetail();
    // A table finds its length only later, and could not be scrolled until then.
    currentView()->doItemsLayout();
    list->setValue(scrolled);
}

void RosterPage::applyFilter() {
    const Pack& pack = mWorkspace.pack();
    const int currency = mCurrency->currentIndex();
    mModel->setCandidates(mSearch->find({pack.roles.find(mRole->chosenId()), pack.personas.find(mPersona->chosenId()),
                                         currency > 0 ? std::optional(Currency(currency - 1)) : std::nullopt,
                                         mWords->text().toStdString()}));
    mCount->setText(tr("%1 of %2").arg(mModel->rowCount()).arg(pack.candidates.size()));
    const bool staysSelected = mModel->indexOf(mSelected.id).isValid() || mModel->rowCount() == 0;
    select(staysSelected ? mSelected.id : mModel->candidateAt(0).id);
}

void RosterPage::clearFilter() {
    mWords->clear();
    for (QComboBox* box : std::array<QComboBox*, 3>{mRole, mPersona, mCurrency})
        box->setCurrentIndex(0);
}

void RosterPage::select(const std::string& id) {
    if (mSelected.id != id) {
        mSelected.set(mWorkspace.pack().candidates, id);
        showDetail();
        mDetail->verticalScrollBar()->setValue(0);
    }
    const QModelIndex index = mModel->indexOf(mSelected.id);
    const QModelIndex shown = currentView() == mTable ? mSorted->mapFromSource(index) : index;
    if (currentView()->currentIndex().row() != shown.row())
        currentView()->setCurrentIndex(shown);
}

void RosterPage::showDetail() {
    const Candidate* candidate = mWorkspace.pack().candidates.get(mSelected.id);
    mActions->setCandidate(mSelected.id);
    if (candidate)
        mCandidate->setCandidate(*candidate);
    mCandidate->setHidden(!candidate);
}

void RosterPage::reveal(workshop::RecordRef record) {
    mWhileShown->catchUp();
    bringIntoView(std::string(idOf(mWorkspace.pack(), record)));
}

void RosterPage::bringIntoView(const std::string& id) {
    if (!mModel->indexOf(id).isValid())
        clearFilter();
    select(id);
    currentView()->scrollTo(currentView()->currentIndex());
}

void RosterPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const RosterPage&>(replaced);
    mWhileShown->catchUp();
    mWords->setText(old.mWords->text());
    mRole->choose(old.mRole->currentData().toString().toStdString());
    mPersona->choose(old.mPersona->currentData().toString().toStdString());
    mCurrency->setCurrentIndex(old.mCurrency->currentIndex());
    findChild<QToolButton*>("asTable")->setChecked(old.currentView() != old.mCards);
    if (const Id<Candidate> selected = mWorkspace.pack().candidates.find(old.mSelected.id))
        reveal(workshop::refTo(selected));
}

} // namespace maeul::editor
