#include "character_model.hpp"

#include "picture_list.hpp"

#include "common/strings.hpp"

#include <maeul/workshop/roster_filter.hpp>

#include <unordered_set>

namespace maeul::editor {

VignetteChoice wearerOf(const Pack& pack, const std::string& characterId) {
    if (const Id<Candidate> candidate = pack.candidates.find(characterId))
        return {pack.candidates[candidate].role, candidate};
    const auto role = std::ranges::find(pack.roles, characterId, &Role::characterId);
    return {role == pack.roles.end() ? Id<Role>() : pack.roles.idOf(*role)};
}

QString titleOf(const Display& display, const std::string& characterId) {
    const Pack& pack = display.pack();
    const VignetteChoice wearer = wearerOf(pack, characterId);
    return qt(wearer.candidate ? display.name(pack.candidates[wearer.candidate])
              : wearer.role    ? display.name(pack.roles[wearer.role])
                               : characterId);
}

void CharacterModel::find(const QString& words) {
    const PackPtr& pack = mWorkspace.working().loaded()->pack;
    std::vector<std::string> ids;
    std::unordered_set<std::string_view> seen;
    const auto add = [&](const std::string& id) {
        if (pack->characters.find(id) && seen.insert(id).second)
            ids.push_back(id);
    };
    const auto addIfNamed = [&](const std::string& id) {
        if (words.isEmpty() ||
            (qt(id) + '\n' + titleOf(mWorkspace.display(), id)).contains(words.trimmed(), Qt::CaseInsensitive))
            add(id);
    };
    for (const Id<Candidate> found : workshop::RosterSearch(pack).find({.search = words.toStdString()})) {
        if (const Role* role = pack->roles.get(pack->candidates[found].role))
            addIfNamed(role->characterId());
        add(pack->candidates[found].id);
    }
    for (const Character& character : pack->characters)
        addIfNamed(character.id);
    // Most edits leave the list as it is, and it then keeps its place.
    if (ids != mIds) {
        beginResetModel();
        mIds = std::move(ids);
        endResetModel();
    }
}

QModelIndex CharacterModel::indexOf(const std::string& id) const {
    return index(int(std::ranges::find(mIds, id) - mIds.begin()));
}

QVariant CharacterModel::data(const QModelIndex& index, int role) const {
    const std::string& id = mIds[index.row()];
    switch (role) {
    case Qt::DisplayRole: return titleOf(mWorkspace.display(), id);
    case subtitleRole: return qt(id);
    case Qt::DecorationRole: return mWorkspace.pictures().portrait(id);
    default: return {};
    }
}

} // namespace maeul::editor
