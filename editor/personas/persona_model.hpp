#pragma once

#include "common/workspace.hpp"

#include <maeul/workshop/persona_table.hpp>

#include <QAbstractTableModel>

namespace maeul::editor {

/// Roles by personas. The first row holds the head counts, and the first column each role's number of different
/// personas, so that the rules are in sight without scrolling. A last column appears for those without a persona.
class PersonaModel : public QAbstractTableModel {
    Q_OBJECT

public:
    PersonaModel(const Workspace& workspace, QObject* parent);
    void refresh();

    const workshop::PersonaTable& table() const { return mTable; }
    std::span<const Id<Candidate>> candidatesAt(const QModelIndex& index) const;
    /// The cell of a role's or a persona's rule, or of a candidate.
    QModelIndex indexOf(workshop::RecordRef record) const;
    /// How badly the cell's own rule is broken; nothing for a cell that is not a rule.
    std::optional<Severity> ruleAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isPersona(int column) const { return column > 0 && std::size_t(column) <= mTable.personas.size(); }
    QString textAt(const QModelIndex& index) const;

    const Workspace& mWorkspace;
    workshop::PersonaTable mTable;
    bool mHasUnassigned = false;
};

} // namespace maeul::editor
