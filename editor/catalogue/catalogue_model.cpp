#include "catalogue_model.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

namespace maeul::editor {

using workshop::CatalogueEntry;
using workshop::Relation;

void CatalogueModel::load() {
    beginResetModel();
    mEntries = workshop::catalogueOf(mWorkspace.pack());
    mWords.clear();
    for (const CatalogueEntry& entry : mEntries)
        mWords.emplace_back(wordsOf(mWorkspace.pack(), entry.record) + entry.category);
    mShown.clear();
    endResetModel();
}

void CatalogueModel::filter(std::optional<TableKind> table, const QString& words) {
    const text::Query query(words.toStdString());
    beginResetModel();
    mShown.clear();
    for (std::size_t i = 0; i < mEntries.size(); ++i)
        if ((!table || mEntries[i].record.table == table) && query.matches(mWords[i]))
            mShown.push_back(i);
    endResetModel();
}

QModelIndex CatalogueModel::indexOf(TableKind table, std::string_view id) const {
    for (int row = 0; row < rowCount(); ++row)
        if (const workshop::RecordRef record = entryAt(row).record;
            record.table == table && idOf(mWorkspace.pack(), record) == id)
            return index(row, NameColumn);
    return {};
}

QString CatalogueModel::kindOf(const CatalogueEntry& entry) {
    const QStringList kinds{tr("Item"), tr("Worksite"), tr("Mine"), tr("Recipe"), tr("Project"), tr("Dungeon")};
    const auto& tables = workshop::catalogueTables;
    const QString& kind = kinds[std::ranges::find(tables, entry.record.table) - tables.begin()];
    const QString more = entry.sealOnly ? tr("seals only") : qt(entry.category);
    return more.isEmpty() ? kind : kind + " · " + more;
}

QString CatalogueModel::namesOf(std::span<const CatalogueEntry::Link> links) const {
    // A cell has room for no more.
    constexpr std::size_t most = 12;
    QStringList names;
    for (const CatalogueEntry::Link& link : links.first(std::min(links.size(), most)))
        names << qt(nameOf(mWorkspace.display(), link.to));
    return names.join(", ") + (links.size() > most ? ", …" : "");
}

QVariant CatalogueModel::valueOf(const CatalogueEntry& entry, int column) const {
    switch (column) {
    case NameColumn: return qt(nameOf(mWorkspace.display(), entry.record));
    case IdColumn: return qt(idOf(mWorkspace.pack(), entry.record));
    case KindColumn: return kindOf(entry);
    case LevelColumn: return entry.level ? *entry.level : QVariant();
    case SellColumn: return entry.sell ? qint64(*entry.sell) : QVariant();
    case WhoColumn:
        return namesOf(entry.of(entry.record.table == TableKind::Items ? Relation::YieldedBy : Relation::WorkedBy));
    default: return namesOf(entry.of(Relation::UsedIn));
    }
}

QVariant CatalogueModel::data(const QModelIndex& index, int role) const {
    const CatalogueEntry& entry = entryAt(index.row());
    if (role == Qt::DisplayRole || role == Qt::UserRole)
        return valueOf(entry, index.column());
    if (role == Qt::DecorationRole && index.column() == NameColumn)
        return mWorkspace.iconOf(entry.record);
    if (role == Qt::ForegroundRole && index.column() == IdColumn)
        return theme().of(
            mWorkspace.severityOf(entry.record.table, std::string(idOf(mWorkspace.pack(), entry.record))));
    return {};
}

QVariant CatalogueModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{
        tr("Name"), tr("Id"), tr("Kind"), tr("Level"), tr("Sells for"), tr("Who"), tr("Used in")}[section];
}

} // namespace maeul::editor
