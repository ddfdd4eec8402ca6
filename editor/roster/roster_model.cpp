#include "roster_model.hpp"

#include "common/strings.hpp"
#include "common/theme.hpp"

#include <maeul/display/picture_paths.hpp>
#include <maeul/display/villager.hpp>

#include <QLocale>

namespace maeul::editor {

void RosterModel::setCandidates(std::vector<Id<Candidate>> candidates) {
    beginResetModel();
    mCandidates = std::move(candidates);
    endResetModel();
}

QModelIndex RosterModel::indexOf(std::string_view id) const {
    const auto found = std::ranges::find(mCandidates, mWorkspace.pack().candidates.find(id));
    return found == mCandidates.end() ? QModelIndex() : index(int(found - mCandidates.begin()), NameColumn);
}

QString RosterModel::textOf(const Candidate& candidate, int column) const {
    const Display& display = mWorkspace.display();
    const Role* role = mWorkspace.pack().roles.get(candidate.role);
    switch (column) {
    case NameColumn: return qt(display.name(candidate));
    case IdColumn: return qt(candidate.id);
    case RoleColumn: return role ? qt(display.name(*role)) : tr("Unknown role");
    case PersonaColumn: return qt(display.personaName(candidate));
    case PriceColumn: {
        const QString amount = QLocale().toString(qint64(candidate.price.amount()));
        const bool isGold = candidate.price.currency() == Currency::Gold;
        return candidate.price.isSet() ? (isGold ? tr("%1 gold") : tr("%1 seals")).arg(amount) : QString();
    }
    default:
        QStringList traits;
        for (const auto& [key, value] :
             role ? traitViews(display.pack(), *role, candidate.traits) : std::vector<TraitView>())
            traits << qt(key) + ' ' + qt(value);
        return traits.join(" · ");
    }
}

QVariant RosterModel::sortKeyOf(const Candidate& candidate, int column) const {
    if (column == RoleColumn)
        return candidate.role.index;
    // Seals sort after any amount of gold.
    if (column == PriceColumn)
        return qint64(candidate.price.amount()) + (candidate.price.currency() == Currency::Seals ? qint64(1) << 60 : 0);
    return textOf(candidate, column);
}

QVariant RosterModel::iconOf(const Candidate& candidate, int column) const {
    const Pack& pack = mWorkspace.pack();
    const auto small = [&](const std::string& path) { return mWorkspace.pictures().icon(path).pixmap(16); };
    if (column == NameColumn)
        return mWorkspace.pictures().portrait(candidate);
    if (column == RoleColumn && candidate.role)
        return small(iconPath(pack, pack.roles[candidate.role]));
    if (column == PriceColumn && candidate.price.isSet())
        return small(iconPath(pack, candidate.price.currency()));
    return {};
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    const Candidate& candidate = candidateAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return textOf(candidate, index.column());
    case Qt::DecorationRole: return iconOf(candidate, index.column());
    case Qt::ToolTipRole: return toolTipOf(textOf(candidate, NameColumn) + '\n' + qt(candidate.id));
    case sortRole: return sortKeyOf(candidate, index.column());
    case Qt::ForegroundRole:
        if (const Severity worst = mWorkspace.severityOf(TableKind::Roster, candidate.id); index.column() == IdColumn)
            return theme().of(worst);
        return index.column() == PersonaColumn ? theme().of(candidate.persona) : QVariant();
    default: return {};
    }
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Id"), tr("Role"), tr("Persona"), tr("Price"), tr("Traits")}[section];
}

} // namespace maeul::editor
