#include "switch_tables.hpp"

#include "text_kinds.hpp"

#include "common/strings.hpp"
#include "common/text_table.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/text/layout.hpp>

#include <QHeaderView>

namespace maeul::editor {
namespace {

using workshop::SwitchTest;

TextTable::Cell marked(const QString& text, bool isWrong) {
    return isWrong ? TextTable::Cell{"✗ " + text, theme().error, faint(theme().error)} : TextTable::Cell{text};
}

/// A first column of that width in letters, and then one for each language.
void fill(QTableView& view, const QString& heading, int letters, const SwitchTest& test, std::size_t rows,
          TextTable::CellAt cellAt) {
    QStringList headings{heading};
    for (const std::string& locale : test.locales)
        headings << qt(locale);
    const std::unique_ptr<QAbstractItemModel> old(view.model());
    auto* table = new TextTable(headings, std::move(cellAt), &view);
    table->reset(rows);
    table->showIn(view, {letters});
    view.horizontalHeader()->setMinimumSectionSize(90);
    for (int column = 1; column < headings.size(); ++column)
        view.horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

} // namespace

SwitchTables::SwitchTables()
    : mNames(makeTable("names", tr("Villagers"))), mTexts(makeTable("shown", tr("The villager's texts"))) {
    mTexts->setWordWrap(true);
    mTexts->setShowGrid(true);
    mTexts->setSelectionMode(QAbstractItemView::NoSelection);
    mTexts->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(mTexts->horizontalHeader(), &QHeaderView::sectionResized, mTexts, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
    setChildrenCollapsible(false);
    addWidget(mNames);
    addWidget(mTexts);
    setSizes({4'000, 6'000});
    setFocusProxy(mNames);
}

void SwitchTables::showTest(SwitchTest test) {
    // Neither table may ask for a cell of the test that goes.
    for (QTableView* view : {mNames, mTexts})
        if (auto* table = static_cast<TextTable*>(view->model()))
            table->reset(0);
    mTest = std::move(test);
    showNames();
    connect(mNames->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SwitchTables::showTexts);
    const auto chosen = std::ranges::find(mTest.villagers, mChosen, &SwitchTest::Villager::id);
    mNames->selectRow(chosen == mTest.villagers.end() ? 0 : int(chosen - mTest.villagers.begin()));
}

void SwitchTables::showNames() {
    fill(*mNames, tr("Villager"), 20, mTest, mTest.villagers.size(), [this](std::size_t row, int column) {
        const auto& [id, isRecruited, shown] = mTest.villagers[row];
        if (column == 0)
            return TextTable::Cell{isRecruited ? qt(id) : tr("%1 (saved name)").arg(qt(id)), theme().muted};
        return marked(qt(shown[column - 1].front().text),
                      std::ranges::any_of(shown[column - 1], &SwitchTest::Shown::isWrong));
    });
}

void SwitchTables::showTexts() {
    if (!mNames->currentIndex().isValid() || mTest.locales.empty())
        return;
    const SwitchTest::Villager& villager = mTest.villagers[mNames->currentIndex().row()];
    mChosen = villager.id;
    fill(*mTexts, {}, 13, mTest, villager.shown.front().size(), [&villager](std::size_t row, int column) {
        if (column == 0)
            return TextTable::Cell{titleOfText(villager.shown.front()[row].what), theme().muted};
        const std::vector<SwitchTest::Shown>& texts = villager.shown[column - 1];
        return row < texts.size() ? marked(qt(text::keepingWordsWhole(texts[row].text)), texts[row].isWrong)
                                  : TextTable::Cell();
    });
}

} // namespace maeul::editor
