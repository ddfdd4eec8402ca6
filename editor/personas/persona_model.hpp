#pragma once

#include "common/workspace.hpp"

#include <maeul/workshop/grid.hpp>
#include <maeul/workshop/persona_table.hpp>

#include <QAbstractTableModel>

namespace maeul::editor {

/// Roles by personas. The first row holds the head counts, and the first column each role's number of different
/// personas, so that the rules are in sight without scrolling. A last column appears for those without a persona.
class PersonaModel : public QAbstractTableModel {
    Q_OBJECT

public:
    PersonaModel(Workspace& workspace, QObject* parent);
    /// The workspace's pack, or an empty one.
    void show(const Pack& pack);

    /// These are one step to undo each.
    void reassign(Id<Candidate> person, Id<Persona> persona);
    void swapPersonas(Id<Candidate> a, Id<Candidate> b);

    const workshop::PersonaTable& table() const { return mTable; }
    std::span<const Id<Candidate>> candidatesAt(const QModelIndex& index) const;
    /// None if the column is not a persona's.
    Id<Persona> personaAt(int column) const;
    /// The cell of a role's or a persona's rule, or of a candidate.
    QModelIndex indexOf(workshop::RecordRef record) const;
    /// How badly the cell's own rule is broken; nothing for a cell that is not a rule.
    std::optional<Severity> ruleAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// The first row can be edited: the least number of different personas, then each target.
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool isPersona(int column) const { return column > 0 && std::size_t(column) <= mTable.personas.size(); }
    Result<workshop::Edit> setMinDistinct(int least) const;
    void setPersonas(const std::vector<workshop::CellChange>& changes, const QString& title);
    QString textAt(const QModelIndex& index) const;

    Workspace& mWorkspace;
    workshop::PersonaTable mTable;
    bool mHasUnassigned = false;
};

} // namespace maeul::editor
