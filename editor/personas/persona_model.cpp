#include "persona_model.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/picture_paths.hpp>

namespace maeul::editor {

PersonaModel::PersonaModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), mWorkspace(workspace), mTable(Pack()) {}

void PersonaModel::show(const Pack& pack) {
    workshop::PersonaTable table(pack);
    const bool hasUnassigned =
        std::ranges::any_of(table.roles, [](const auto& row) { return !row.unassigned.empty(); });
    // Without a reset, the view keeps its place and the editor that is open.
    const bool keepsShape = table.roles.size() == mTable.roles.size() &&
                            table.personas.size() == mTable.personas.size() && hasUnassigned == mHasUnassigned;
    if (!keepsShape)
        beginResetModel();
    mTable = std::move(table);
    mHasUnassigned = hasUnassigned;
    if (!keepsShape)
        return endResetModel();
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

void PersonaModel::reassign(Id<Candidate> person, Id<Persona> persona) {
    const std::string& who = mWorkspace.pack().candidates[person].id;
    const std::string& what = mWorkspace.pack().personas[persona].id;
    setPersonas({{who, "persona", what}}, QString("Make %1 %2").arg(qt(who), qt(what)));
}

void PersonaModel::swapPersonas(Id<Candidate> a, Id<Candidate> b) {
    const Pack& pack = mWorkspace.pack();
    const auto takes = [&](const Candidate& taker, const Candidate& giver) {
        return workshop::CellChange{taker.id, "persona", giver.persona ? pack.personas[giver.persona].id : ""};
    };
    const Candidate &first = pack.candidates[a], &second = pack.candidates[b];
    setPersonas({takes(first, second), takes(second, first)},
                QString("Swap the personas of %1 and %2").arg(qt(first.id), qt(second.id)));
}

void PersonaModel::setPersonas(const std::vector<workshop::CellChange>& changes, const QString& title) {
    auto edit = setCells(mWorkspace.working(), nameOf(TableKind::Roster), changes);
    if (edit)
        edit->title = title.toStdString();
    mWorkspace.edit(edit);
}

Id<Persona> PersonaModel::personaAt(int column) const {
    return isPersona(column) ? Id<Persona>{std::uint32_t(column - 1)} : Id<Persona>();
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
    if (index.row() == 0 && index.column() == 0)
        return tr("≥ %1").arg(pack.minDistinctPerRole);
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
    if (role == Qt::EditRole && flags(index) & Qt::ItemIsEditable) {
        const Persona* persona = mWorkspace.pack().personas.get(personaAt(index.column()));
        if (!persona)
            return mWorkspace.pack().minDistinctPerRole;
        return persona->count ? QString::number(*persona->count) : QString();
    }
    if (role == Qt::ToolTipRole && flags(index) & Qt::ItemIsEditable)
        return index.column() == 0 ? tr("How many different personas each role needs. Double-click to change it.")
                                   : tr("Double-click to change the target. An empty one is no target.");
    if (role == Qt::ToolTipRole && !candidatesAt(index).empty())
        return toolTipOf(textAt(index));
    if (role != Qt::BackgroundRole)
        return {};
    const bool isUnassigned = !isPersona(index.column()) && !candidatesAt(index).empty();
    if (isUnassigned || ruleAt(index.siblingAtColumn(0)) == Severity::Error)
        return faint(theme().error, candidatesAt(index).size() > 1 || isUnassigned ? 80 : 26);
    return ruleAt(index.siblingAtRow(0)) == Severity::Warning ? faint(theme().warning, 26) : QVariant();
}

Qt::ItemFlags PersonaModel::flags(const QModelIndex& index) const {
    const bool isSetting = index.row() == 0 && (index.column() == 0 || isPersona(index.column()));
    return QAbstractTableModel::flags(index) | (isSetting ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool PersonaModel::setData(const QModelIndex& index, const QVariant& value, int) {
    const Persona* persona = mWorkspace.pack().personas.get(personaAt(index.column()));
    if (!persona)
        return value == index.data(Qt::EditRole) || mWorkspace.edit(setMinDistinct(value.toInt()));
    const std::array change{workshop::CellChange{persona->id, "count", value.toString().toStdString()}};
    return mWorkspace.edit(setCells(mWorkspace.working(), nameOf(TableKind::Personas), change));
}

Result<workshop::Edit> PersonaModel::setMinDistinct(int least) const {
    auto edit =
        setValue(mWorkspace.working(), mWorkspace.pack().settings.paths.personas, {"minDistinctPerRole"}, least);
    if (!edit)
        return edit;
    if (const Problems wrong = consequencesOf(*edit, mWorkspace.working()).ofLoading; !wrong.empty())
        return Failure(wrong.front().message);
    edit->title = QString("Require %1 different personas in a role").arg(least).toStdString();
    return edit;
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
