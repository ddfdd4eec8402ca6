#include "persona_model.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/picture_paths.hpp>

namespace maeul::editor {

PersonaModel::PersonaModel(const Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), mWorkspace(workspace), mTable(workspace.pack()) {}

void PersonaModel::refresh() {
    beginResetModel();
    mTable = workshop::PersonaTable(mWorkspace.pack());
    mHasUnassigned = std::ranges::any_of(mTable.roles, [](const auto& row) { return !row.unassigned.empty(); });
    endResetModel();
}

int PersonaModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(mTable.roles.size()) + 1;
}

int PersonaModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(mTable.personas.size()) + 1 + mHasUnassigned;
}

std::span<const Id<Candidate>> PersonaModel::candidatesAt(const QModelIndex& index) const {
    if (index.row() < 1 || index.column() < 1)
        return {};
    const workshop::PersonaTable::RoleRow& row = mTable.roles[index.row() - 1];
    if (!isPersona(index.column()))
        return row.unassigned;
    const auto cell = row.cells.find({std::uint32_t(index.column() - 1)});
    return cell == row.cells.end() ? std::span<const Id<Candidate>>() : cell->second;
}

QModelIndex PersonaModel::indexOf(workshop::RecordRef record) const {
    if (record.table == TableKind::Personas)
        return index(0, int(record.index) + 1);
    if (record.table == TableKind::Roles)
        return index(int(record.index) + 1, 0);
    const Candidate& candidate = mWorkspace.pack().candidates.records[record.index];
    const int column = candidate.persona ? int(candidate.persona.index) + 1 : columnCount() - 1;
    return candidate.role ? index(int(candidate.role.index) + 1, column) : QModelIndex();
}

std::optional<Severity> PersonaModel::ruleAt(const QModelIndex& index) const {
    if (index.row() == 0 && isPersona(index.column()))
        return mTable.personas[index.column() - 1].missesTarget ? Severity::Warning : Severity::Off;
    if (index.row() > 0 && index.column() == 0)
        return mTable.roles[index.row() - 1].lacksVariety ? Severity::Error : Severity::Off;
    return std::nullopt;
}

QString PersonaModel::textAt(const QModelIndex& index) const {
    const Pack& pack = mWorkspace.pack();
    if (index.row() == 0 && isPersona(index.column())) {
        const int count = mTable.personas[index.column() - 1].count;
        const auto target = pack.personas.records[index.column() - 1].count;
        return target ? tr("%1 of %2").arg(count).arg(*target) : QString::number(count);
    }
    if (index.row() > 0 && index.column() == 0) {
        const auto& row = mTable.roles[index.row() - 1];
        return row.lacksVariety ? tr("%1 of %2").arg(row.distinct()).arg(pack.minDistinctPerRole)
                                : QString::number(row.distinct());
    }
    QStringList names;
    for (const Id<Candidate> id : candidatesAt(index))
        names << qt(mWorkspace.display().name(pack.candidates[id]));
    return names.join(", ");
}

QVariant PersonaModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::ToolTipRole && !candidatesAt(index).empty())
        return toolTipOf(textAt(index));
    if (role != Qt::BackgroundRole)
        return {};
    const bool isUnassigned = !isPersona(index.column()) && !candidatesAt(index).empty();
    if (isUnassigned || ruleAt(index.siblingAtColumn(0)) == Severity::Error)
        return faint(theme().error, candidatesAt(index).size() > 1 || isUnassigned ? 80 : 26);
    return ruleAt(index.siblingAtRow(0)) == Severity::Warning ? faint(theme().warning, 26) : QVariant();
}

QVariant PersonaModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const Pack& pack = mWorkspace.pack();
    const auto index = std::uint32_t(section - 1);
    if (orientation == Qt::Vertical) {
        if (role == Qt::DisplayRole)
            return index < pack.roles.size() ? qt(mWorkspace.display().name(pack.roles.records[index]))
                                             : tr("Head count");
        return role == Qt::DecorationRole && index < pack.roles.size()
                   ? mWorkspace.pictures().icon(iconPath(pack, pack.roles.records[index]))
                   : QVariant();
    }
    const Persona* persona = index < pack.personas.size() ? &pack.personas.records[index] : nullptr;
    const QString name = persona        ? qt(mWorkspace.display().name(*persona))
                         : section == 0 ? tr("Different")
                                        : tr("None");
    switch (role) {
    case Qt::DisplayRole: return name;
    case Qt::ToolTipRole: return persona ? toolTipOf(name + '\n' + qt(persona->id)) : QVariant();
    case Qt::ForegroundRole: return persona ? theme().of(Id<Persona>{index}) : theme().text;
    default: return {};
    }
}

} // namespace maeul::editor
