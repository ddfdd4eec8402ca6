#include "ledger_view.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>

namespace maeul::editor {
namespace {

constexpr int fateCount = int(namesOf(Fate{}).size());

QString captionOf(Fate fate) {
    return QStringList{LedgerView::tr("kept"), LedgerView::tr("defaulted"), LedgerView::tr("renamed"),
                       LedgerView::tr("remapped"), LedgerView::tr("dropped")}[int(fate)];
}

QColor colorOf(Fate fate) {
    return std::array{theme().muted, theme().good, theme().warning, theme().warning, theme().error}[std::size_t(fate)];
}

QString valueOf(const LedgerEntry& entry) {
    if (!entry.from.empty())
        return LedgerView::tr("from %1").arg(qt(entry.from));
    if (entry.fate == Fate::Remapped)
        return LedgerView::tr("%1 → %2").arg(qt(entry.before), qt(entry.after));
    return qt(entry.fate == Fate::Dropped ? entry.before : entry.after);
}

} // namespace

LedgerView::LedgerView()
    : mFate(new QComboBox),
      mTable(new TextTable({tr("Fate"), tr("Field"), tr("Value"), tr("Step"), tr("Reason")},
                           std::bind_front(&LedgerView::cellAt, this), this)) {
    mFate->setObjectName("fate");
    mFate->setAccessibleName(tr("The fate to list"));
    mFate->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (int item = 0; item <= fateCount; ++item)
        mFate->addItem({});
    QTableView* view = makeTable("ledger", tr("Ledger"));
    mTable->showIn(*view, {10, 23, 15, 17, 0});

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 6, 8, 0);
    heading->addWidget(makeLabel(tr("Ledger"), 1, true), 1);
    heading->addWidget(mFate);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(view, 1);

    const auto choose = [this](const QModelIndex& index) {
        if (index.isValid())
            Q_EMIT entryChosen(*mListed[index.row()]);
    };
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, choose);
    connect(view, &QAbstractItemView::clicked, this, choose);
    connect(mFate, &QComboBox::currentIndexChanged, this, &LedgerView::filter);
}

TextTable::Cell LedgerView::cellAt(std::size_t row, int column) const {
    const LedgerEntry& entry = *mListed[row];
    switch (column) {
    case 0: return {captionOf(entry.fate), colorOf(entry.fate)};
    case 1: return {qt(entry.pointer)};
    case 2: return {valueOf(entry)};
    case 3: return {entry.stage ? translatedPhrase(entry.stage->title()) : QString(), theme().muted};
    default: return {entry.stage ? translated(entry.stage->reason()) : QString(), theme().muted};
    }
}

void LedgerView::setLedger(Ledger ledger) {
    mTable->reset(0);
    mLedger = std::move(ledger);
    const auto counted = [&](const QString& caption, qint64 count) {
        return tr("%1 (%2)").arg(caption, locale().toString(count));
    };
    mFate->setItemText(0, counted(tr("Every fate"), std::ssize(mLedger)));
    for (int fate = 0; fate < fateCount; ++fate)
        mFate->setItemText(fate + 1,
                           counted(captionOf(Fate(fate)), std::ranges::count(mLedger, Fate(fate), &LedgerEntry::fate)));
    filter();
}

void LedgerView::filter() {
    const int item = mFate->currentIndex();
    mListed.clear();
    for (const LedgerEntry& entry : mLedger)
        if (item == 0 || entry.fate == Fate(item - 1))
            mListed.push_back(&entry);
    mTable->reset(mListed.size());
}

} // namespace maeul::editor
