#pragma once

#include "common/workspace.hpp"

#include <QAbstractTableModel>

namespace maeul::editor {

/// The candidates that pass the filters, in display order.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, IdColumn, RoleColumn, PersonaColumn, PriceColumn, TraitsColumn, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;

    RosterModel(const Workspace& workspace, QObject* parent) : QAbstractTableModel(parent), mWorkspace(workspace) {}

    void setCandidates(std::vector<Id<Candidate>> candidates);
    const Candidate& candidateAt(int row) const { return mWorkspace.pack().candidates[mCandidates[row]]; }
    /// Invalid if they are filtered out.
    QModelIndex indexOf(std::string_view id) const;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(mCandidates.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Candidate& candidate, int column) const;
    QVariant sortKeyOf(const Candidate& candidate, int column) const;
    QVariant iconOf(const Candidate& candidate, int column) const;

    const Workspace& mWorkspace;
    std::vector<Id<Candidate>> mCandidates;
};

} // namespace maeul::editor
