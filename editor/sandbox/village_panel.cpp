#include "village_panel.hpp"

#include <maeul/display/villager.hpp>

#include <QGridLayout>
#include <QSpinBox>
#include <QTabWidget>

namespace maeul::editor {

VillagePanel::VillagePanel(Sandbox& sandbox) : mSandbox(sandbox) {
    setObjectName("inspector");
    setFixedWidth(292);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 8, 10);
    layout->addLayout(makePurse());
    layout->addWidget(mTabs, 1);
    auto* projects = new QWidget;
    layOutList(projects, mProjects, {});
    mTabs->addTab(makeRecruiting(), tr("Recruit"));
    mTabs->addTab(makeStore(), tr("Inventory"));
    mTabs->addTab(projects, tr("Projects"));
    setFocusProxy(mCandidates);
    connect(&sandbox, &Sandbox::changed, this, &VillagePanel::refresh);
}

QLayout* VillagePanel::makePurse() {
    mBuySeal = makeCommandButton(mSandbox, {}, "buySeal", [] { return Command{Verb::BuySeal}; });
    auto* purse = new QGridLayout;
    purse->setContentsMargins(8, 0, 0, 0);
    purse->setVerticalSpacing(2);
    for (const Currency currency : {Currency::Gold, Currency::Seals}) {
        QLabel* amount = currency == Currency::Gold ? mGold : mSeals;
        amount->setObjectName(qt(nameOf(currency)));
        amount->setToolTip(currency == Currency::Gold ? tr("Gold") : tr("Seals"));
        amount->setMinimumWidth(1);
        const auto paint = [this, currency](QPainter& painter) {
            currencyIcon(mSandbox, currency).paint(&painter, 0, 0, 32, 32);
        };
        purse->addWidget(new Painted({32, 32}, paint), int(currency), 0);
    }
    purse->addWidget(mGold, 0, 1, 1, 2);
    purse->addWidget(mSeals, 1, 1);
    purse->addWidget(mBuySeal, 1, 2);
    purse->setColumnStretch(1, 1);
    return purse;
}

QWidget* VillagePanel::makeRecruiting() {
    mRecruit = makeCommandButton(mSandbox, tr("Recruit"), "recruit",
                                 [this] { return Command{Verb::Recruit, {}, mCandidates->currentId()}; });
    mRole->setMinimumContentsLength(14);
    connect(mCandidates, &RowList::triggered, mRecruit, &QToolButton::click);
    connect(mRole, &QComboBox::currentIndexChanged, this, &VillagePanel::listCandidates);
    auto* panel = new QWidget;
    layOutList(panel, mCandidates, {mRecruit, mRole});
    return panel;
}

QWidget* VillagePanel::makeStore() {
    QSpinBox* count = makeCountBox("sellCount", tr("How many to sell"));
    QToolButton* all = makeCommandButton(mSandbox, tr("Sell all"), "sellAll",
                                         [this] { return Command{Verb::Sell, {}, mStock->currentId()}; });
    QToolButton* some = makeCommandButton(mSandbox, tr("Sell"), "sell", [this, count] {
        return Command{Verb::Sell, {}, mStock->currentId(), count->value()};
    });
    all->setToolTip(tr("Sell all of this item (Enter)"));
    connect(mStock, &RowList::triggered, all, &QToolButton::click);
    auto* panel = new QWidget;
    layOutList(panel, mStock, {all, some, count});
    return panel;
}

void VillagePanel::refresh() {
    const Game& game = mSandbox.game();
    mGold->setText(mSandbox.number(game.save().gold));
    mSeals->setText(mSandbox.number(game.save().seals));
    mBuySeal->setText(tr("Buy a seal · %1").arg(mSandbox.number(game.sealCost())));
    mRole->fill(mSandbox.workspace(), tr("Every role"), game.pack().roles);
    listCandidates();
    listStock();
    listProjects();
}

void VillagePanel::listCandidates() {
    const Game& game = mSandbox.game();
    const Pack& pack = game.pack();
    const Id<Role> wanted = pack.roles.find(mRole->chosenId());
    std::vector<Row> rows;
    for (const Id<Candidate> id : pack.displayOrder) {
        const Candidate& candidate = pack.candidates[id];
        if (game.find(candidate.id) || (wanted && candidate.role != wanted))
            continue;
        Row& row = rows.emplace_back(Row{.id = candidate.id, .title = qt(game.display().name(candidate))});
        row.portrait = [&workspace = mSandbox.workspace(), character = std::string(characterIdOf(pack, candidate))] {
            return workspace.pictures().portrait(character);
        };
        row.note = candidate.role ? qt(game.display().name(pack.roles[candidate.role])) : QString();
        row.figure = mSandbox.number(candidate.price.amount());
        row.figureIcon = currencyIcon(mSandbox, candidate.price.currency());
        if (const QString refusal = mSandbox.refusal({Verb::Recruit, {}, candidate.id}); !refusal.isEmpty())
            row.obstacle = std::exchange(row.note, {}) + " · " + refusal;
    }
    mCandidates->setRows(std::move(rows));
    mRecruit->setEnabled(mCandidates->count() > 0);
}

void VillagePanel::listStock() {
    const Game& game = mSandbox.game();
    std::vector<Row> rows;
    for (const Item& item : game.pack().items)
        if (const Amount count = game.stockOf(item.id); count > 0)
            rows.emplace_back(itemRow(mSandbox, item)).note =
                tr("%1 each, %2 gold in all")
                    .arg(mSandbox.number(game.sellingPrice(item, 1)), mSandbox.number(game.sellingPrice(item, count)));
    mStock->setRows(std::move(rows));
    mStock->parentWidget()->setEnabled(mStock->count() > 0);
}

void VillagePanel::listProjects() {
    const Game& game = mSandbox.game();
    std::vector<Row> rows;
    for (const std::string& id : game.save().projects)
        if (const Project* project = game.pack().projects.get(id))
            rows.emplace_back(recordRow(mSandbox, game.pack().projects, *project)).note = bonusText(project->bonus);
    mProjects->setRows(std::move(rows));
}

} // namespace maeul::editor
