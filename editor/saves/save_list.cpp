#include "save_list.hpp"

#include "verdicts.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QHeaderView>
#include <QSplitter>

namespace maeul::editor {
namespace {

using workshop::Verdict;

/// The id of the button that filters nothing; the others' are their verdicts.
constexpr int anyVerdict = int(namesOf(Verdict{}).size());

QString wordsOf(const workshop::Cause& cause) {
    return qt(cause.field.empty() ? cause.example.message : cause.field + ": " + cause.example.message);
}

} // namespace

SaveList::SaveList()
    : mVerdicts(new QButtonGroup(this)),
      mSaveView(makeTable("saveList", tr("Saves"))),
      mCauseView(makeTable("causes", tr("Causes, which filter the saves"))),
      mSaveTable(new TextTable({tr("Save"), tr("Verdict"), tr("Version"), tr("Villagers")},
                               std::bind_front(&SaveList::saveCell, this), this)),
      mCauseTable(new TextTable({tr("Cause"), tr("Saves")}, std::bind_front(&SaveList::causeCell, this), this)) {
    mSaveTable->showIn(*mSaveView, {0, 11, 8, 9});
    mSaveView->setTextElideMode(Qt::ElideMiddle);
    mCauseTable->showIn(*mCauseView, {0, 7});
    mCauseView->setWordWrap(true);
    mCauseView->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 10);
    auto* tables = new QSplitter(Qt::Vertical);
    tables->setChildrenCollapsible(false);
    tables->addWidget(mSaveView);
    tables->addWidget(mCauseView);
    tables->setSizes({600, 400});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeVerdictButtons());
    layout->addWidget(tables, 1);
    setFocusProxy(mSaveView);
    showCounts();

    connect(mVerdicts, &QButtonGroup::idClicked, this, &SaveList::filter);
    connect(mCauseView->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SaveList::filter);
    connect(mSaveView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                mChosen = index.isValid() ? mSaves.reviews[mListed[index.row()]].file : std::filesystem::path();
                Q_EMIT chosen(mChosen);
            });
}

QLayout* SaveList::makeVerdictButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 8, 8, 4);
    row->setSpacing(4);
    const auto add = [&](int id, const QString& name) {
        QToolButton* button = makeButton({}, name);
        button->setCheckable(true);
        button->setStyleSheet("QToolButton { padding: 3px 0; }");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        mVerdicts->addButton(button, id);
        row->addWidget(button);
        return button;
    };
    add(anyVerdict, "anyVerdict")->setChecked(true);
    for (int id = 0; id < anyVerdict; ++id)
        setTone(*add(id, qt(nameOf(Verdict(id)))), Verdict(id));
    return row;
}

TextTable::Cell SaveList::saveCell(std::size_t row, int column) const {
    const workshop::SaveReview& review = mSaves.reviews[mListed[row]];
    switch (column) {
    case 0: return {mSaves.names[qsizetype(mListed[row])]};
    case 1: return {captionOf(review.verdict), colorOf(review.verdict)};
    case 2: return {review.version ? QString::number(*review.version) : QString(), theme().muted};
    default:
        return {review.verdict == Verdict::Refused ? QString() : locale().toString(qint64(review.villagers)),
                theme().muted};
    }
}

TextTable::Cell SaveList::causeCell(std::size_t row, int column) const {
    if (row == 0)
        return {column == 0 ? tr("Any cause, or none") : locale().toString(mSaves.names.size())};
    const workshop::Cause& cause = mSaves.causes[row - 1];
    if (column == 0)
        return {wordsOf(cause)};
    return {locale().toString(qint64(cause.saves.size())), theme().of(cause.example.severity)};
}

const workshop::Cause* SaveList::chosenCause() const {
    const int row = mCauseView->currentIndex().row();
    return row > 0 ? &mSaves.causes[row - 1] : nullptr;
}

void SaveList::setSaves(CheckedSaves saves) {
    const QString before = chosenCause() ? wordsOf(*chosenCause()) : QString();
    mSaveTable->reset(0);
    mSaves = std::move(saves);
    showCounts();
    mCauseTable->reset(mSaves.causes.size() + 1);
    mCauseView->setRowHeight(0, mSaveView->verticalHeader()->defaultSectionSize());
    mCauseView->setHidden(mSaves.causes.empty());
    const auto same = std::ranges::find(mSaves.causes, before, wordsOf);
    mCauseView->setCurrentIndex(
        mCauseTable->index(same == mSaves.causes.end() ? 0 : int(same - mSaves.causes.begin()) + 1, 0));
}

void SaveList::showCounts() {
    for (int id = 0; id <= anyVerdict; ++id) {
        const std::size_t count =
            id == anyVerdict ? mSaves.reviews.size() : workshop::countOf(mSaves.reviews, Verdict(id));
        mVerdicts->button(id)->setText(locale().toString(qint64(count)) + '\n' +
                                       (id == anyVerdict ? tr("All") : captionOf(Verdict(id))));
    }
}

void SaveList::clearFilters() {
    mCauseView->setCurrentIndex(mCauseTable->index(0, 0));
    mVerdicts->button(anyVerdict)->click();
}

void SaveList::takeOver(const SaveList& other) {
    mVerdicts->button(other.mVerdicts->checkedId())->setChecked(true);
    mChosen = other.mChosen;
}

void SaveList::filter() {
    const workshop::Cause* cause = chosenCause();
    const int verdict = mVerdicts->checkedId();
    mListed.clear();
    int current = 0;
    for (std::size_t i = 0; i < mSaves.reviews.size(); ++i) {
        if ((verdict != anyVerdict && Verdict(verdict) != mSaves.reviews[i].verdict) ||
            (cause && !std::ranges::binary_search(cause->saves, i)))
            continue;
        if (mSaves.reviews[i].file == mChosen)
            current = int(mListed.size());
        mListed.push_back(i);
    }
    mSaveTable->reset(mListed.size());
    if (mListed.empty())
        Q_EMIT chosen({});
    else
        mSaveView->setCurrentIndex(mSaveTable->index(current, 0));
}

} // namespace maeul::editor
