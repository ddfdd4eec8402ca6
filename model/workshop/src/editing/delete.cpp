#include <maeul/workshop/records.hpp>

#include "../definitions.hpp"
#include "mentions.hpp"
#include "text_editor.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/shapes.hpp>

#include <set>

namespace maeul::workshop {
namespace {

using json::Value;

/// The files that go with a record. A character stays while another record wears it.
std::vector<std::string> ownFiles(const Pack& pack, const Mentions& mentions, TableKind table, std::string_view id) {
    const bool isWorn = std::ranges::any_of(pack.roles, [&](const Role& role) {
        return role.characterId() == id && !(table == TableKind::Roles && role.id == id);
    });
    if (!mentions.ownsCharacter(table, id) || (isWorn && table != TableKind::Characters))
        return {};
    const Sheet* sheet = pack.sheets.get(id);
    std::vector<std::string> files =
        sheet && sheet->bakedByMaeul ? mentions.sheetFiles(id) : std::vector<std::string>();
    if (pack.characters.find(id))
        files.push_back(definitionPath(pack, id));
    return files;
}

std::string nounOfOwn(Value entry) {
    if (entry.parent().key().empty())
        return "generated look";
    return entry.parent().parent().key() == "routines" ? "routine" : "persona";
}

Use useAt(const Reference& reference, const LoadedPack& loaded) {
    const Pack& pack = *loaded.pack;
    const Location place = reference.isKey ? reference.place.keyLocation() : reference.place.location();
    Use use{place, place.file == pack.settings.paths.wardrobe ? "a tag of the wardrobe" : place.pointer};
    for (std::size_t i = 0; i < tableCount; ++i) {
        const auto table = TableKind(i);
        const Value root = loaded.origins.of(table).root;
        if (!root || &root.document() != &reference.place.document())
            continue;
        Value field = reference.place;
        while (field.parent().parent() != root[listKeyOf(table)] && field.parent() != root)
            field = field.parent();
        const bool isAssignment = field.key() == "assignments";
        const std::string_view id = isAssignment ? reference.place.key() : field.parent()["id"].string();
        const TableKind owner = isAssignment ? TableKind::Roster : table;
        use.what = concat(isAssignment ? "persona" : field.key(), id.empty() ? "" : " of ", id);
        if (const auto index = pack.table(owner).ids.find(id))
            use.by = {owner, *index};
    }
    return use;
}

} // namespace

std::vector<Use> usesOf(const WorkingCopy& working, RecordRef record) {
    const LoadedPack& loaded = *working.loaded();
    const Pack& pack = *loaded.pack;
    const Mentions mentions(loaded, working.files());
    const std::string_view id = idOf(pack, record);
    std::vector<Use> uses;
    for (const Reference& reference : mentions.references(record.table, id))
        uses.push_back(useAt(reference, loaded));
    for (const Value entry : loaded.origins.migrations["aliases"][nameOf(record.table)])
        if (entry.string() == id)
            uses.push_back({entry.location(), concat("the alias from ", entry.key())});
    for (const Value entry : mentions.ownEntries(record.table, id))
        uses.push_back({entry.keyLocation(), nounOfOwn(entry), true});
    for (const Origins::Language& language : loaded.origins.languages)
        for (const std::string& key : mentions.textKeys(record.table, id))
            if (const Id<Text> text = pack.texts.find(key);
                text.index < language.texts.size() && language.texts[text.index])
                uses.push_back({language.texts[text.index].keyLocation(), "text " + key, true});
    for (const std::string& file : ownFiles(pack, mentions, record.table, id))
        uses.push_back({{file}, "file", true});
    return uses;
}

Result<Edit> deleteRecords(const WorkingCopy& working, std::span<const RecordRef> records) {
    const std::set<RecordRef> distinct(records.begin(), records.end());
    const std::string what =
        distinct.size() == 1 ? std::string(idOf(working.pack(), records.front())) : counted(distinct.size(), "record");
    return makeEdit(working, "Delete " + what, [&](Editing& editing) {
        const Pack& pack = editing.pack();
        const Mentions mentions(editing.loaded(), editing.files());
        std::vector<std::string> keys;
        for (const auto& [table, index] : distinct) {
            const std::string_view id = pack.table(table).ids[index];
            std::vector<Value> entries = mentions.ownEntries(table, id);
            if (!listKeyOf(table).empty())
                entries.push_back(editing.loaded().origins.of(table).records[index].value);
            for (const Value entry : entries)
                editing.json(entry).remove(entry);
            for (const std::string& file : ownFiles(pack, mentions, table, id))
                editing.write(file, {});
            std::ranges::move(mentions.textKeys(table, id), std::back_inserter(keys));
        }
        for (std::size_t language = 0; language < pack.texts.languages.size(); ++language) {
            TextEditor texts(editing, language);
            for (const std::string& key : keys)
                texts.remove(key);
        }
    });
}

} // namespace maeul::workshop
