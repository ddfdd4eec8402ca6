#include "go_to_dialog.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/text_table.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

namespace maeul::editor {

GoToDialog::GoToDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      mWorkspace(workspace),
      mWords(makeSearchBox(tr("A name in any language, or an id"))),
      mList(makeTable("matches", tr("Matches"))) {
    setWindowTitle(tr("Go to"));
    resize(560, 400);
    const auto cellAt = [this](std::size_t row, int column) {
        const workshop::RecordRef record = mMatches[row];
        const std::array cells{nameOf(mWorkspace.display(), record), idOf(mWorkspace.pack(), record),
                               nounOf(record.table)};
        return TextTable::Cell{column == 2 ? translated(cells[column]) : qt(cells[column]),
                               column == 0 ? QColor() : theme().muted};
    };
    mRows = new TextTable({tr("Name"), tr("Id"), tr("Kind")}, cellAt, this);
    mRows->showIn(*mList, {0, 24, 13});
    mList->horizontalHeader()->hide();
    mList->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(mWords);
    layout->addWidget(mList);

    connect(mWords, &QLineEdit::textChanged, this, &GoToDialog::search);
    connect(mWords, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(mList, &QAbstractItemView::clicked, this, &QDialog::accept);
    connect(&workspace, &Workspace::packChanged, this, &GoToDialog::listRecords);
    listRecords();
}

void GoToDialog::listRecords() {
    const Pack& pack = mWorkspace.pack();
    mEntries.clear();
    for (std::size_t kind = 0; kind < tableCount; ++kind) {
        // These go by the id of whoever wears them.
        const auto table = TableKind(kind);
        if (table == TableKind::Characters || table == TableKind::Sheets)
            continue;
        for (std::uint32_t index = 0; index < pack.table(table).size(); ++index)
            mEntries.push_back({{table, index}, text::Searchable(workshop::wordsOf(pack, {table, index}))});
    }
    search();
}

void GoToDialog::search() {
    const QString typed = mWords->text().trimmed();
    const text::Query query(typed.toStdString());
    mMatches.clear();
    for (const Entry& entry : mEntries)
        if (query.matches(entry.words))
            mMatches.push_back(entry.record);
    const auto isTyped = [&](std::string_view word) { return typed.compare(qt(word), Qt::CaseInsensitive) == 0; };
    std::ranges::stable_partition(mMatches, [&](workshop::RecordRef record) {
        return isTyped(idOf(mWorkspace.pack(), record)) || isTyped(nameOf(mWorkspace.display(), record));
    });
    mRows->reset(mMatches.size());
    mList->setCurrentIndex(mRows->index(0, 0));
}

std::optional<workshop::RecordRef> GoToDialog::chosen() const {
    const QModelIndex current = mList->currentIndex();
    return current.isValid() ? std::optional(mMatches[current.row()]) : std::nullopt;
}

void GoToDialog::keyPressEvent(QKeyEvent* event) {
    const int page = mList->viewport()->height() / mList->verticalHeader()->defaultSectionSize();
    const auto moveBy = [this](int rows) {
        const int row = std::min(std::max(mList->currentIndex().row() + rows, 0), mRows->rowCount() - 1);
        mList->setCurrentIndex(mRows->index(row, 0));
    };
    switch (event->key()) {
    case Qt::Key_Up: return moveBy(-1);
    case Qt::Key_Down: return moveBy(1);
    case Qt::Key_PageUp: return moveBy(-page);
    case Qt::Key_PageDown: return moveBy(page);
    default: QDialog::keyPressEvent(event);
    }
}

} // namespace maeul::editor
