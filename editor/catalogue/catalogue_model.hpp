#pragma once

#include "common/workspace.hpp"

#include <maeul/text/search.hpp>

#include <QAbstractTableModel>

namespace maeul::editor {

/// The entries of the catalogue that pass the filters.
class CatalogueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, IdColumn, KindColumn, LevelColumn, SellColumn, WhoColumn, UsedInColumn, ColumnCount };

    CatalogueModel(const Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), mWorkspace(workspace) {}

    /// Reads the pack again. Nothing is shown until `filter` is called.
    void load();
    void filter(std::optional<TableKind> table, const QString& words);

    const workshop::CatalogueEntry& entryAt(int row) const { return mEntries[mShown[row]]; }
    /// Invalid if it is filtered out.
    QModelIndex indexOf(TableKind table, std::string_view id) const;
    /// "Item · crop", "Mine · seals only".
    static QString kindOf(const workshop::CatalogueEntry& entry);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(mShown.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant valueOf(const workshop::CatalogueEntry& entry, int column) const;
    QString namesOf(std::span<const workshop::CatalogueEntry::Link> links) const;

    const Workspace& mWorkspace;
    std::vector<workshop::CatalogueEntry> mEntries;
    std::vector<text::Searchable> mWords;
    std::vector<std::size_t> mShown;
};

} // namespace maeul::editor
