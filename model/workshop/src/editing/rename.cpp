#include <maeul/workshop/records.hpp>

#include "../definitions.hpp"
#include "mentions.hpp"
#include "new_ids.hpp"
#include "text_editor.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/layouts.hpp>
#include <maeul/content/shapes.hpp>
#include <maeul/display/picture_paths.hpp>

#include <fmt/ranges.h>

namespace maeul::workshop {
namespace {

using json::Path;
using json::Value;

class Renamer {
public:
    Renamer(Editing& editing, const std::string& from, const std::string& to)
        : mEditing(editing),
          mPack(editing.pack()),
          mMentions(editing.loaded(), editing.files()),
          mFrom(from),
          mTo(to) {}

    void run(const std::vector<TableKind>& tables) {
        bool renamesCharacter = false;
        for (const TableKind table : tables) {
            renamesCharacter |= mMentions.ownsCharacter(table, mFrom);
            if (table != TableKind::Characters)
                renameRecord(table);
        }
        if (renamesCharacter)
            renameCharacter(std::ranges::contains(tables, TableKind::Roles));
    }

private:
    void renameReferences(TableKind table) {
        for (const auto& [place, isKey, targets] : mMentions.references(table, mFrom))
            isKey ? renameKey(place) : mEditing.json(place).assign(place, mTo);
    }

    void renameKey(Value member) {
        if (member.parent()[mTo])
            throw Refusal(concat(member.document().path(), ':', member.parent()[mTo].location().line, " names ",
                                 inQuotes(mTo), " already; delete that first"));
        mEditing.json(member).renameKey(member, mTo);
    }

    void renameRecord(TableKind table) {
        requireFreeId(mPack, table, mTo, mFrom);
        const Value id = mEditing.loaded().origins.of(table).records[*mPack.table(table).ids.find(mFrom)].value["id"];
        mEditing.json(id).assign(id, mTo);
        renameReferences(table);
        for (const Value entry : mMentions.ownEntries(table, mFrom))
            renameKey(entry);
        for (std::size_t language = 0; language < mPack.texts.languages.size(); ++language) {
            TextEditor texts(mEditing, language);
            for (const std::string& key : mMentions.textKeys(table, mFrom))
                texts.rename(key, renamedKey(table, key));
        }
        for (const Value waiver : mEditing.loaded().origins.translations["waivers"])
            if (const std::string key(waiver["key"].string());
                std::ranges::contains(mMentions.textKeys(table, mFrom), key))
                mEditing.json(waiver).assign(waiver["key"], renamedKey(table, key));
        if (const std::string icon = mMentions.icon(table, mFrom); !icon.empty())
            mEditing.move(icon, iconPath(mPack, table, mTo));
        recordAlias(table);
    }

    std::string renamedKey(TableKind table, const std::string& key) const {
        for (const TextKind& kind : textKindsOf(mPack.settings, table))
            if (kind.keyOf(mFrom) == key)
                return kind.keyOf(mTo);
        std::vector<std::string> parts = splitAtDots(key);
        std::ranges::replace(parts, mFrom, mTo);
        return fmt::format("{}", fmt::join(parts, "."));
    }

    void recordAlias(TableKind table) {
        // Their own code would never read it.
        if (mPack.migrations.areTheGames)
            return;
        const std::string& path = mPack.settings.paths.migrations;
        if (mEditing.files().parse(path)->isMissing())
            mEditing.write(path, concat("{\n  \"version\": ", defaultSaveVersion, "\n}\n"));
        JsonEditor& editor = mEditing.json(path);
        const std::string name(nameOf(table));
        // Going back to a former id takes it out of retirement.
        if (const Value former = editor.root()["aliases"][name][mTo])
            editor.remove(former);
        editor.put(editor.root(), Path{"aliases", name, mFrom}, mTo);
    }

    void renameCharacter(bool isRoleRenamed) {
        const bool hasDefinition = bool(mPack.characters.find(mFrom));
        const std::vector<std::string> sheets = mMentions.sheetFiles(mFrom);
        // A candidate takes whatever character has their id.
        for (const TableKind table : {TableKind::Characters, TableKind::Sheets})
            requireFreeId(mPack, table, mTo, mFrom);
        renameReferences(TableKind::Characters);
        if (const Role* role = mPack.roles.get(mFrom); role && role->character.empty() && !isRoleRenamed) {
            const Value record = mEditing.loaded().origins.of(mPack.roles.idOf(*role)).value;
            mEditing.json(record).put(record, Path{"character"}, mTo);
        }
        if (hasDefinition) {
            JsonEditor& definition = mEditing.json(definitionPath(mPack, mFrom));
            definition.put(definition.root(), Path{"id"}, mTo);
            mEditing.move(definitionPath(mPack, mFrom), definitionPath(mPack, mTo));
        }
        const std::size_t folder = mPack.settings.paths.sheets.size() + 1;
        for (const std::string& path : sheets) {
            if (path.ends_with(".json"))
                renameFileNames(mEditing.json(path), mEditing.json(path).root());
            mEditing.move(path, concat(path.substr(0, folder), mTo, path.substr(folder + mFrom.size())));
        }
    }

    /// A sheet's metadata names its pictures, in our stamp or in another program's way.
    void renameFileNames(JsonEditor& editor, Value value) {
        const auto isOurs = [&](std::string_view name) {
            return name.starts_with(mFrom + '.') && name.ends_with(".png");
        };
        if (isOurs(value.key()))
            editor.renameKey(value, concat(mTo, value.key().substr(mFrom.size())));
        if (isOurs(value.string()) || (value.key() == "id" && value.string() == mFrom))
            editor.assign(value, concat(mTo, value.string().substr(mFrom.size())));
        for (const Value member : value)
            renameFileNames(editor, member);
    }

    Editing& mEditing;
    const Pack& mPack;
    Mentions mMentions;
    const std::string& mFrom;
    const std::string& mTo;
};

std::vector<TableKind> tablesToRename(const Pack& pack, const std::string& id, std::optional<TableKind> chosen) {
    std::vector<TableKind> tables;
    NearestName nearest(id);
    for (std::size_t i = 0; i < tableCount; ++i) {
        const auto table = TableKind(i);
        if (table == TableKind::Sheets || chosen.value_or(table) != table)
            continue;
        if (pack.table(table).ids.find(id))
            tables.push_back(table);
        for (std::uint32_t record = 0; record < pack.table(table).size(); ++record)
            nearest.consider(pack.table(table).ids[record]);
    }
    if (tables.empty())
        throw Refusal(concat("there is no ", chosen ? nounOf(*chosen) : "record", ' ', inQuotes(id),
                             nearest.advice("write its id")));
    if (chosen == TableKind::Characters && pack.candidates.find(id))
        throw Refusal(concat("a candidate's character has their id; rename the candidate ", id));
    // A character that only shares its id with, say, an item is another thing.
    if (tables.size() > 1)
        std::erase(tables, TableKind::Characters);
    return tables;
}

} // namespace

Result<Edit> renameId(const WorkingCopy& working, const std::string& from, const std::string& to,
                      std::optional<TableKind> table) {
    return makeEdit(working, concat("Rename ", from, " to ", to), [&](Editing& editing) {
        // A file that cannot be read may name it too.
        const Origins& origins = editing.loaded().origins;
        for (const json::DocumentPtr& document : origins.documents)
            if (!document->root() && !document->isMissing())
                editing.json(document->path());
        if (editing.pack().migrations.isBroken)
            throw Refusal(editing.pack().settings.paths.migrations +
                          " has errors, so no alias can be recorded; mend it first");
        const std::vector<TableKind> tables = tablesToRename(editing.pack(), from, table);
        if (from != to)
            Renamer(editing, from, to).run(tables);
    });
}

} // namespace maeul::workshop
