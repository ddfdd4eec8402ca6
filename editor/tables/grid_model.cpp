#include "grid_model.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "forms/field_edit.hpp"

#include <QCollator>

namespace maeul::editor {
namespace {

using workshop::Column;
using workshop::Grid;

bool isNumber(const Column& column) {
    return column.field && column.field->type.containers.empty() &&
           (column.field->type.kind == FieldType::Kind::Whole || column.field->type.kind == FieldType::Kind::Decimal);
}

bool haveSameCells(const Grid& a, const Grid& b) {
    if (a.name() != b.name() || a.size() != b.size() ||
        !std::ranges::equal(a.columns(), b.columns(), {}, &Column::name, &Column::name))
        return false;
    for (std::size_t row = 0; row < a.size(); ++row)
        if (a.id(row) != b.id(row))
            return false;
    return true;
}

QString shownText(const Grid& grid, std::size_t row, const Column& column) {
    const std::string cell = grid.cell(row, column);
    return qt(cell.empty() ? grid.placeholder(row, column) : cell);
}

} // namespace

void GridModel::setGrid(std::optional<Grid> grid) {
    mSearchable.clear();
    if (grid && mGrid && haveSameCells(*grid, *mGrid)) {
        mGrid = std::move(grid);
        if (!mRows.empty())
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    if (!grid || !mGrid || grid->name() != mGrid->name()) {
        mSortedBy.clear();
        mWords.clear();
    }
    mGrid = std::move(grid);
    chooseRows();
    endResetModel();
}

void GridModel::search(const QString& words) {
    beginResetModel();
    mWords = words;
    chooseRows();
    endResetModel();
}

void GridModel::sort(int column, Qt::SortOrder order) {
    mSortedBy = !mGrid || column == unsorted ? ""
                : column == byId             ? mGrid->columns().front().name
                                             : columnAt(column).name;
    mOrder = order;
    search(mWords);
}

void GridModel::chooseRows() {
    const std::size_t size = mGrid ? mGrid->size() : 0;
    for (std::size_t row = mSearchable.size(); row < size && !mWords.isEmpty(); ++row) {
        std::string words;
        for (const Column& column : mGrid->columns())
            words += mGrid->cell(row, column) + '\n';
        mSearchable.emplace_back(words);
    }
    const text::Query query(mWords.toStdString());
    mRows.clear();
    for (std::size_t row = 0; row < size; ++row)
        if (mWords.isEmpty() || query.matches(mSearchable[row]))
            mRows.push_back(row);
    arrange(mRows);
    if (const Column* column = mGrid ? mGrid->column(mSortedBy) : nullptr)
        sortRows(*column);
    mShownAt.assign(size, -1);
    for (int shown = 0; const std::size_t row : mRows)
        mShownAt[row] = shown++;
}

void GridModel::sortRows(const Column& column) {
    const bool isText = column.kind == Column::Kind::Text;
    QCollator collator{QLocale(isText ? qt(mGrid->pack().texts.languages[column.language].locale()) : "en")};
    collator.setNumericMode(true);
    std::vector<QString> texts(mGrid->size());
    std::vector<double> numbers(mGrid->size());
    for (const std::size_t row : mRows) {
        texts[row] = shownText(*mGrid, row, column);
        numbers[row] = texts[row].toDouble();
    }
    std::ranges::stable_sort(mRows, [&](std::size_t a, std::size_t b) {
        // Empty cells come last either way, as in a spreadsheet.
        if (texts[a].isEmpty() || texts[b].isEmpty())
            return !texts[a].isEmpty();
        if (mOrder == Qt::DescendingOrder)
            std::swap(a, b);
        return isNumber(column) ? numbers[a] < numbers[b] : collator(texts[a], texts[b]);
    });
}

GridModel::Cell GridModel::cellAt(const QModelIndex& index) const {
    return index.isValid() ? Cell{std::string(mGrid->id(mRows[index.row()])), columnAt(index.column()).name} : Cell();
}

int GridModel::rowOf(std::string_view id) const {
    const auto row = mGrid ? mGrid->find(id) : std::nullopt;
    return row ? mShownAt[*row] : -1;
}

QModelIndex GridModel::indexOf(const Cell& cell) const {
    const Column* column = mGrid ? mGrid->column(cell.column) : nullptr;
    return index(rowOf(cell.id), column ? std::max(0, int(column - mGrid->columns().data()) - 1) : 0);
}

Result<workshop::Edit> GridModel::editFor(std::span<const workshop::CellChange> changes) const {
    for (const workshop::CellChange& change : changes)
        if (!mGrid || !mGrid->find(change.id))
            return Failure(tr("%1 is no longer in the table").arg(qt(change.id)).toStdString());
    return changes.empty() ? workshop::Edit() : workshop::setCells(mWorkspace.working(), mGrid->name(), changes);
}

int GridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(mRows.size());
}

int GridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !mGrid ? 0 : int(mGrid->columns().size()) - 1;
}

ProblemIndex::Found GridModel::problemsOf(std::size_t row, const Column& column) const {
    ProblemIndex::Found own = mProblems.within(mGrid->valueOf(row, column));
    if (own.worst != Severity::Off || column.keys.size() < 2)
        return own;
    // A nested record, such as a price, has no cell but those of its fields.
    return mProblems.at(json::valueAt(mGrid->recordOf(row), std::span(column.keys).first(column.keys.size() - 1)));
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    const std::size_t row = mRows[index.row()];
    const Column& column = columnAt(index.column());
    const auto named = [&] {
        return column.field ? recordNamed(mWorkspace.pack(), column.field->type.targets, mGrid->cell(row, column))
                            : std::nullopt;
    };
    switch (role) {
    case Qt::DisplayRole: return isFlag(column.field) ? QString() : shownText(*mGrid, row, column).replace('\n', " ↵ ");
    case Qt::EditRole: return qt(mGrid->cell(row, column));
    case IsDefaultRole: return !mGrid->valueOf(row, column);
    case SeverityRole: return int(problemsOf(row, column).worst);
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (isNumber(column) ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::CheckStateRole:
        return isFlag(column.field) ? int(shownText(*mGrid, row, column) == "true" ? Qt::Checked : Qt::Unchecked)
                                    : QVariant();
    case Qt::DecorationRole: {
        const auto record = named();
        return record && !mWorkspace.iconOf(*record).isNull() ? mWorkspace.iconOf(*record) : QVariant();
    }
    case Qt::ToolTipRole: {
        std::string tip = problemsOf(row, column).messages;
        if (const auto record = named(); tip.empty())
            tip = record ? std::string(nameOf(mWorkspace.display(), *record)) : mGrid->cell(row, column);
        return tip.empty() ? QVariant() : toolTipOf(qt(tip));
    }
    default: return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    if (orientation == Qt::Vertical)
        return rowHeader(mRows[section], role);
    const Column& column = columnAt(section);
    switch (role) {
    case Qt::DisplayRole: return withoutMnemonic(qt(column.name)).replace('.', '\n');
    case Qt::ToolTipRole:
        return toolTipOf(qt(column.name) + ": " +
                         (column.kind == workshop::Column::Kind::Text ? translatedPhrase : translated)(column.help));
    case Qt::TextAlignmentRole: return int(Qt::AlignBottom | (isNumber(column) ? Qt::AlignRight : Qt::AlignLeft));
    default: return {};
    }
}

QVariant GridModel::rowHeader(std::size_t row, int role) const {
    const std::string id(mGrid->id(row));
    const std::optional<TableKind> table = mGrid->table();
    if (role == Qt::DisplayRole)
        return qt(id);
    if (role == Qt::ToolTipRole) {
        QStringList lines{qt(id)};
        for (const Problem& problem : mWorkspace.problems())
            if (problem.subject == Subject{mGrid->name(), id})
                lines << qt(problem.message);
        return toolTipOf(lines.join('\n'));
    }
    if (role == SeverityRole && table)
        return int(std::max(mWorkspace.severityOf(*table, id), mProblems.within(mGrid->recordOf(row)).worst));
    if (role != Qt::DecorationRole || !table)
        return {};
    if (table == TableKind::Characters)
        return mWorkspace.pictures().portrait(id);
    const auto record = recordNamed(mWorkspace.pack(), std::array{*table}, id);
    return record ? mWorkspace.iconOf(*record) : QVariant();
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    if (!index.isValid())
        return usual;
    return usual | (isFlag(columnAt(index.column()).field) ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole)
        return false;
    const Cell cell = cellAt(index);
    const QString placeholder = qt(mGrid->placeholder(mRows[index.row()], columnAt(index.column())));
    const std::string text = flagText(value.toInt() == Qt::Checked, placeholder).toStdString();
    return mWorkspace.edit(editFor(std::array{workshop::CellChange{cell.id, cell.column, text}}));
}

} // namespace maeul::editor
