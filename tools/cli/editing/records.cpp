#include "editing_verbs.hpp"

#include "../text_table.hpp"

#include <maeul/content/shapes.hpp>
#include <maeul/workshop/records.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

std::optional<TableKind> tableNamed(const std::string& name) {
    constexpr auto names = namesOf(TableKind{});
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(TableKind(found - names.begin()));
}

/// An id that several tables have needs --table, unless the others are only its character and sheet.
RecordRef recordNamed(Invocation& run, const Pack& pack, const std::string& id) {
    const auto chosen = tableNamed(run.arguments.table);
    std::vector<RecordRef> found;
    std::vector<std::string_view> names;
    NearestName nearest(id);
    for (std::size_t i = 0; i < tableCount; ++i) {
        const auto table = TableKind(i);
        const NameIndex& ids = pack.table(table).ids;
        for (std::uint32_t record = 0; chosen.value_or(table) == table && record < ids.size(); ++record)
            nearest.consider(ids[record]);
        if (chosen.value_or(table) == table && ids.find(id) && (!listKeyOf(table).empty() || found.empty())) {
            found.push_back({table, *ids.find(id)});
            names.push_back(nameOf(table));
        }
    }
    if (found.empty())
        throw Refusal(concat("there is no record ", inQuotes(id), nearest.advice("write its id")));
    if (found.size() > 1)
        throw Refusal(concat(inQuotes(id), " is in ", listed(names), "; choose one with --table"));
    return found.front();
}

void rename(Invocation& run) {
    WorkingCopy& working = run.openToEdit();
    const Edit edit =
        orRefuse(renameId(working, run.arguments.id, run.arguments.other, tableNamed(run.arguments.table)));
    commit(run, working, edit);
}

void add(Invocation& run) {
    const Arguments& arguments = run.arguments;
    WorkingCopy& working = run.openToEdit();
    NewRecord record{*tableNamed(arguments.table), arguments.id, arguments.other, arguments.duplicate};
    for (const std::string& cell : arguments.cells) {
        if (!cell.contains('='))
            throw WrongUsage(concat("--set takes COLUMN=VALUE, not ", inQuotes(cell)));
        record.cells.emplace_back(cell.substr(0, cell.find('=')), cell.substr(cell.find('=') + 1));
    }
    judgeAndCommit(run, working, addRecord(working, record));
}

void listUses(Invocation& run, std::span<const Use> uses) {
    Json& list = run.json()["references"] = Json::array();
    for (const auto& [location, what, isOwn, by] : uses) {
        list.push_back({{"file", location.file},
                        {"line", location.line},
                        {"column", location.column},
                        {"pointer", location.pointer},
                        {"what", what},
                        {"own", isOwn}});
        run.text += aligned({{concat(location.file, ':', location.line, ':', location.column, ':'),
                              concat(isOwn ? "its " : "", what)}});
    }
}

void references(Invocation& run) {
    const WorkingCopy& working = run.openToEdit();
    const std::vector<Use> uses = usesOf(working, recordNamed(run, working.pack(), run.arguments.id));
    listUses(run, uses);
    if (uses.empty())
        run.text = "Nothing names it.\n";
}

void remove(Invocation& run) {
    WorkingCopy& working = run.openToEdit();
    const RecordRef record = recordNamed(run, working.pack(), run.arguments.id);
    judgeAndCommit(run, working, deleteRecords(working, std::array{record}));
}

} // namespace

void declareRecordVerbs(Grammar& grammar) {
    std::vector<std::string> tables;
    for (const std::string_view name : namesOf(TableKind{}))
        if (name != nameOf(TableKind::Sheets))
            tables.emplace_back(name);
    const auto table = [&](const Syntax& syntax) {
        syntax.text("--table", &Arguments::table, "", "If several tables have the id").oneOf(tables);
    };

    const Syntax renamer =
        editingVerb(grammar, "rename", rename, "Change an id everywhere, and record its alias", "farmer-3 dallae");
    renamer.text("OLD", &Arguments::id, "", "The id").required();
    renamer.text("NEW", &Arguments::other, "", "Its new one").required();
    renamer.text("--table", &Arguments::table, "", "Only in this table; by default in all that have the id")
        .oneOf(tables);

    const Syntax adder = editingVerb(grammar, "add", add, "Add a record with its texts, look and sheet",
                                     "roster farmer-7 --like farmer-4 --set name.en=Boram");
    adder.text("TABLE", &Arguments::table, "", "The candidates' is roster").required().oneOf(tables);
    adder.text("ID", &Arguments::id, "", "The new record's").required();
    adder.text("--like", &Arguments::other, "ID", "The record to start from");
    adder.flag("--duplicate", &Arguments::duplicate, "Copy its texts, persona and look too").needs("--like");
    adder.texts("--set", &Arguments::cells, "COLUMN=VALUE, with the columns of export");
    allowForce(adder);

    const Syntax remover =
        editingVerb(grammar, "delete", remove, "Delete a record with its texts, look and sheet", "farmer-6 --dry-run");
    remover.text("ID", &Arguments::id, "", "The record").required();
    table(remover);
    allowForce(remover);

    const Syntax finder = grammar.verb("references", references, "List everywhere that an id is named", "wheat");
    finder.text("ID", &Arguments::id, "", "The record").required();
    table(finder);
}

} // namespace maeul::cli
