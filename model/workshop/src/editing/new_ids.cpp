#include "new_ids.hpp"

#include "../definitions.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/reader.hpp>
#include <maeul/content/shapes.hpp>

#include <algorithm>

namespace maeul::workshop {

using json::Tree;

void requireFreeId(const Pack& pack, TableKind table, const std::string& id, std::string_view formerId) {
    if (!isId(id))
        throw Refusal(concat(inQuotes(id), " cannot be an id; use up to ", limits::idLength,
                             " ASCII letters, digits, _ and -, starting with a letter or digit"));
    // Ids become file names, and some systems do not tell case apart.
    const NameIndex& ids = pack.table(table).ids;
    for (std::uint32_t i = 0; i < ids.size(); ++i)
        if (ids[i] != formerId &&
            std::ranges::equal(ids[i], id, [](char a, char b) { return (a | 0x20) == (b | 0x20); }))
            throw Refusal(concat("there is a ", nounOf(table), ' ', inQuotes(ids[i]), " already"));
    if (const std::string* renamed = pack.migrations.renamed(table, id); renamed && *renamed != formerId)
        throw Refusal(concat(inQuotes(id), " was renamed to ", inQuotes(*renamed),
                             ", and old saves still hold it; choose another id"));
}

json::Value addRecordJson(Editing& editing, TableKind table, const std::string& id, const Tree& record,
                          json::Value after) {
    const Pack& pack = editing.pack();
    requireFreeId(pack, table, id);
    const std::string& path = pack.settings.paths.of(table);
    if (listKeyOf(table).empty()) {
        const std::string file = concat(path, '/', id, ".json");
        if (!editing.files().read(file).isMissing())
            throw Refusal(file + " is there already");
        editing.write(file, "{}\n");
        JsonEditor& editor = editing.json(file);
        editor.assign(editor.root(), record);
        return editor.root();
    }
    if (pack.table(table).state == TableState::Absent && editing.files().read(path).isMissing())
        editing.write(path, concat("{\n  \"", listKeyOf(table), "\": []\n}\n"));
    JsonEditor& editor = editing.json(path);
    const json::Value list = editor.root()[listKeyOf(table)];
    if (!list.is(json::Type::Array))
        throw Refusal(concat(path, " has no list ", inQuotes(listKeyOf(table))));
    return editor.add(list, {}, record, after);
}

void copyDefinition(Editing& editing, std::string_view from, const std::string& to) {
    const Pack& pack = editing.pack();
    const std::string path = definitionPath(pack, to);
    if (!pack.characters.find(from) || !editing.files().read(path).isMissing())
        return;
    editing.write(path, editing.files().read(definitionPath(pack, from)).bytes);
    JsonEditor& editor = editing.json(path);
    editor.put(editor.root(), json::Path{"id"}, to);
    editor.put(editor.root(), json::Path{"name"}, to);
}

void drawLooks(Editing& editing, const std::vector<std::string>& ids, std::optional<std::int64_t> seed) {
    editing.settle();
    const Pack& pack = editing.pack();
    const auto write = [&](const std::string& path, Content content) {
        // An existing file keeps its comments and layout.
        if (editing.files().parse(path)->root())
            editing.json(path).assign(editing.json(path).root(), Tree::parse(*content));
        else
            editing.write(path, std::move(content));
    };
    LooksRequest request{.seed = seed, .force = true, .sink = write};
    for (const std::string& id : ids)
        if (const Id<Candidate> candidate = pack.candidates.find(id); candidate && (seed || !pack.characters.find(id)))
            request.candidates.push_back(candidate);
    if (request.candidates.empty() || !pack.characters.isLoaded())
        return;
    const LooksReport report = generateLooks(editing.loaded(), editing.files(), request);
    for (const Id<Candidate> id : report.written.empty() ? request.candidates : std::vector<Id<Candidate>>())
        if (const Role* role = pack.roles.get(pack.candidates[id].role))
            copyDefinition(editing, role->characterId(), pack.candidates[id].id);
    if (seed && report.written.empty() && !report.problems.empty())
        throw Refusal(concat(report.problems.front().location.file, ": ", report.problems.front().message));
}

} // namespace maeul::workshop
