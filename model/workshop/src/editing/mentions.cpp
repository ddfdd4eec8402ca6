#include "mentions.hpp"

#include "../definitions.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/display/picture_paths.hpp>
#include <maeul/economy/screens.hpp>

#include <algorithm>
#include <set>

namespace maeul::workshop {

using json::Value;

/// The village keeps routines under the ids of roles and candidates, and each goes with its owner.
static bool isOwnRoutine(const Reference& reference) {
    return reference.isKey && reference.place.parent().parent().key() == "routines";
}

Mentions::Mentions(const LoadedPack& loaded, const PackFiles& files)
    : mPack(*loaded.pack),
      mOrigins(loaded.origins),
      mFiles(files),
      mSheetNames(files.list(mPack.settings.paths.sheets).value_or(std::vector<std::string>())),
      mWardrobe(files.parse(mPack.settings.paths.wardrobe)),
      mLock(files.parse(lockPathOf(mPack))),
      mSettings(files.parse(std::string(settingsFile))) {
    static constexpr std::array characters{TableKind::Characters};
    static constexpr std::array tagged{TableKind::Roles, TableKind::Personas};
    for (std::size_t table = 0; table < tableCount; ++table)
        for (const Reference& reference : referencesIn(mOrigins.tables[table].root, fileShapeOf(TableKind(table))))
            mReferences.emplace(reference.id(), reference);
    for (const Reference& reference : mOrigins.partReferences)
        mReferences.emplace(reference.id(), reference);
    for (const Origins::Record& role : mOrigins.of(TableKind::Roles).records)
        if (const Value character = role.value["character"])
            mReferences.emplace(character.string(), Reference{character, false, characters});
    for (const Value group : mWardrobe->root()["groups"])
        for (const Value option : group["options"])
            for (const Value tags : {option["when"], option["unless"]})
                for (const Value tag : tags)
                    for (const TableKind& table : tagged)
                        mReferences.emplace(tag.string(), Reference{tag, false, {&table, 1}});
    // A part's file spells out the keys that it uses.
    std::set<std::string_view> spelt;
    for (const MessageKind* kind : messagesOf(mPack))
        spelt.insert(kind->key);
    for (std::uint32_t key = 0; key < mPack.texts.keys.size(); ++key)
        for (const std::string& part : splitAtDots(spelt.contains(mPack.texts.keys[key]) ? "" : mPack.texts.keys[key]))
            // An id such as "name" would also be a part of keys that are nobody's.
            if (mPack.candidates.find(part) && part.find_first_of("-0123456789") != std::string::npos)
                mKeysByCandidate.emplace(part, key);
}

std::vector<Reference> Mentions::references(TableKind table, std::string_view id) const {
    const Value assignments = mOrigins.of(TableKind::Personas).root["assignments"];
    std::vector<Reference> found;
    for (auto [entry, end] = mReferences.equal_range(id); entry != end; ++entry) {
        const Reference& reference = entry->second;
        // Of two tables that have the id, a reference means the first.
        const auto meant = std::ranges::find_if(
            reference.targets, [&](TableKind target) { return target == table || mPack.table(target).ids.find(id); });
        if (meant != reference.targets.end() && *meant == table &&
            !(reference.isKey && reference.place.parent() == assignments) && !isOwnRoutine(reference))
            found.push_back(reference);
    }
    return found;
}

std::vector<Value> Mentions::ownEntries(TableKind table, std::string_view id) const {
    std::vector entries{mSettings->root()["tables"][nameOf(table)]["supply"][id]};
    if (table == TableKind::Roster)
        entries.insert(entries.end(), {mOrigins.assignments[mPack.candidates.find(id).index], mLock->root()[id]});
    for (auto [entry, end] = mReferences.equal_range(id); entry != end; ++entry)
        if (isOwnRoutine(entry->second) && entry->second.targets.front() == table)
            entries.push_back(entry->second.place);
    std::erase_if(entries, [&](Value entry) { return entry.key() != id; });
    return entries;
}

std::vector<std::string> Mentions::textKeys(TableKind table, std::string_view id) const {
    std::set<std::string> keys;
    for (const TextKind& kind : textKindsOf(mPack.settings, table))
        keys.insert(kind.keyOf(id));
    for (auto [entry, end] = mKeysByCandidate.equal_range(id); table == TableKind::Roster && entry != end; ++entry) {
        const auto isAnothers = [&, key = entry->second](const Origins::TextUse& use) { return use.key.index == key; };
        if (const std::string key(mPack.texts.keys[entry->second]);
            !keys.contains(key) && std::ranges::none_of(mOrigins.textUses, isAnothers))
            keys.insert(key);
    }
    return {keys.begin(), keys.end()};
}

bool Mentions::ownsCharacter(TableKind table, std::string_view id) const {
    return table == TableKind::Roster || table == TableKind::Characters ||
           (table == TableKind::Roles && mPack.roles.get(id)->characterId() == id);
}

std::vector<std::string> Mentions::sheetFiles(std::string_view id) const {
    const std::string prefix = concat(id, '.');
    std::vector<std::string> paths;
    for (auto name = std::ranges::lower_bound(mSheetNames, prefix);
         name != mSheetNames.end() && name->starts_with(prefix); ++name)
        if (name->ends_with(".png") || *name == prefix + "json")
            paths.push_back(concat(mPack.settings.paths.sheets, '/', *name));
    return paths;
}

std::string Mentions::icon(TableKind table, std::string_view id) const {
    const std::string path = iconPath(mPack, table, id);
    return mFiles.read(path).isMissing() ? "" : path;
}

} // namespace maeul::workshop
