#include "saved_villager_model.hpp"

#include "common/strings.hpp"

#include <maeul/base/words.hpp>
#include <maeul/workshop/villager_card.hpp>

namespace maeul::editor {
namespace {

using workshop::FaceSource;
using workshop::NameSource;

SavedVillagerModel::Source nameSourceOf(const workshop::VillagerCard& card, const VillagerState& villager) {
    const QString key = qt(card.nameKey), language = qt(card.nameLocale);
    switch (card.nameSource) {
    case NameSource::Roster: return {SavedVillagerModel::tr("%1 in %2").arg(key, language)};
    case NameSource::OtherLanguage: return {SavedVillagerModel::tr("%1, falling back to %2").arg(key, language), true};
    case NameSource::BareId: return {SavedVillagerModel::tr("their id; no language has %1").arg(key), true};
    case NameSource::BeforeRoster: return {SavedVillagerModel::tr("as saved, from before the roster")};
    case NameSource::UnknownCandidate: break;
    }
    return {SavedVillagerModel::tr("as saved; unknown rosterId %1").arg(qt(*villager.rosterId)), true};
}

SavedVillagerModel::Source faceSourceOf(const workshop::VillagerCard& card) {
    switch (card.faceSource) {
    case FaceSource::Own: return {SavedVillagerModel::tr("their own sheet, %1").arg(qt(card.characterId))};
    case FaceSource::NotBaked: return {SavedVillagerModel::tr("role's original; theirs is not baked"), true};
    case FaceSource::BeforeRoster: return {SavedVillagerModel::tr("role's original, from before the roster")};
    case FaceSource::UnknownCandidate: return {SavedVillagerModel::tr("role's original; unknown rosterId"), true};
    case FaceSource::None: break;
    }
    return {card.characterId.empty() ? SavedVillagerModel::tr("none; unknown role")
                                     : SavedVillagerModel::tr("none; %1 is not baked").arg(qt(card.characterId)),
            true};
}

QString textIn(const json::Tree& record, std::string_view key) {
    const auto member = std::ranges::find(record.members(), key, &json::Tree::Member::key);
    const bool isText = member != record.members().end() && member->value.type() == json::Type::String;
    return isText ? qt(member->value.plain()) : QString();
}

} // namespace

SavedVillagerModel::SavedVillagerModel(const Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), mWorkspace(workspace) {
    connect(&workspace, &Workspace::localeChanged, this, [this] {
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    });
}

void SavedVillagerModel::setSave(ShownSavePtr shown) {
    beginResetModel();
    mShown = std::move(shown);
    endResetModel();
}

int SavedVillagerModel::rowCount(const QModelIndex& parent) const {
    return mShown && !parent.isValid() ? int(mShown->review.villagers) : 0;
}

SavedVillagerModel::Card SavedVillagerModel::cardAt(int row) const {
    const Save& save = *mShown->save;
    if (row < std::ssize(save.damaged))
        return setAsideCard(row);
    const VillagerState& villager = save.villagers[row - save.damaged.size()];
    const Display& display = mWorkspace.display();
    const workshop::VillagerCard card = workshop::cardOf(display, villager);
    return {.name = qt(card.name.empty() ? villager.id : card.name),
            .subtitle = tr("%1 · Level %2").arg(qt(card.roleName), QString::number(villager.level)),
            .portrait = mWorkspace.pictures().portrait(card.characterId),
            .persona = card.persona ? display.pack().personas.idOf(*card.persona) : Id<Persona>(),
            .personaName = qt(display.personaName(villager)),
            .greeting = qt(display.say(villager, Situation::Greet)),
            .nameSource = nameSourceOf(card, villager),
            .faceSource = faceSourceOf(card)};
}

SavedVillagerModel::Card SavedVillagerModel::setAsideCard(std::size_t index) const {
    const SetAside& villager = mShown->save->damaged[index];
    const std::size_t place = villager.position + index;
    const std::string prefix = concat(json::pointerOf(mShown->pack->migrations.villagersPath), '/', place, '/');
    const Problems& problems = mShown->review.problems;
    const auto cause = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && (problem.location.pointer + '/').starts_with(prefix);
    });
    const QString name = textIn(villager.json, "name"), id = textIn(villager.json, "id");
    return {.name = !name.isEmpty() ? name
                    : !id.isEmpty() ? id
                                    : tr("Villager %1").arg(place + 1),
            .subtitle = tr("Damaged, and set aside"),
            .damage = cause == problems.end() ? QString()
                                              : tr("Line %1, column %2: %3")
                                                    .arg(cause->location.line)
                                                    .arg(cause->location.column)
                                                    .arg(qt(cause->message))};
}

QVariant SavedVillagerModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Card card = cardAt(index.row());
    QStringList lines{card.name, card.subtitle, card.personaName, card.greeting};
    if (card.damage)
        lines << *card.damage;
    else
        lines << tr("Name: %1").arg(card.nameSource.words) << tr("Face: %1").arg(card.faceSource.words);
    lines.removeAll(QString());
    return role == Qt::DisplayRole ? lines.join('\n') : toolTipOf(lines.join('\n'));
}

} // namespace maeul::editor
