#include "text_table.hpp"
#include "verbs.hpp"

#include <maeul/content/shapes.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/fixes.hpp>
#include <maeul/workshop/new_pack.hpp>
#include <maeul/workshop/rebalance.hpp>
#include <maeul/workshop/records.hpp>
#include <maeul/workshop/schema.hpp>
#include <maeul/workshop/spreadsheet.hpp>

#include <nlohmann/json.hpp>

#include <set>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void listFiles(Invocation& run, const Edit& edit) {
    Json& changed = run.json()["changed"] = Json::array();
    for (const FileEdit& file : edit.files)
        changed.push_back(file.path);
    run.json()["dryRun"] = run.arguments.dryRun;
}

/// A value that cannot be loaded is refused. A broken rule is only told, since mending one may take several steps.
void judge(Invocation& run, Consequences consequences) {
    const bool isUnloadable = countOf(consequences.ofLoading, Severity::Error) > 0 && !run.arguments.force;
    append(consequences.ofLoading, std::move(consequences.ofRules));
    for (Problem& problem : consequences.ofLoading) {
        if (problem.severity == Severity::Error && !isUnloadable) {
            problem.severity = Severity::Warning;
            problem.message += " (an error for maeul check)";
        }
        run.problems.push_back(std::move(problem));
    }
    if (isUnloadable)
        throw Refusal("the pack would have errors, so nothing was changed; --force changes it anyway");
    if (run.arguments.strict &&
        countOf(run.problems, Severity::Warning) + countOf(run.outsideProblems, Severity::Warning) > 0)
        throw Refusal("there are warnings, so nothing was changed");
}

void commit(Invocation& run, WorkingCopy& working, const Edit& edit) {
    listFiles(run, edit);
    if (edit.files.empty()) {
        run.text += "Nothing would change.\n";
    } else if (run.arguments.dryRun) {
        const std::string diff = diffOf(edit, working.files());
        run.json()["diff"] = diff;
        run.text += diff;
    } else {
        run.requireWritablePack();
        working.apply(edit);
        if (const auto saved = working.save(); !saved)
            throw Refusal(saved.error());
        for (const FileEdit& file : edit.files)
            run.text += concat(!file.exists ? "Deleted " : file.existed ? "Changed " : "Wrote ", file.path, '\n');
    }
}

void judgeAndCommit(Invocation& run, WorkingCopy& working, Result<Edit> made) {
    const Edit edit = orRefuse(std::move(made));
    if (!edit.files.empty())
        judge(run, consequencesOf(edit, working));
    commit(run, working, edit);
}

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

void set(Invocation& run) {
    const Arguments& arguments = run.arguments;
    WorkingCopy& working = run.openToEdit();
    std::error_code error;
    const fs::path named = pathFromUtf8(arguments.file);
    const std::string file =
        toUtf8(named.is_absolute() ? fs::relative(named, working.files().root(), error) : named.lexically_normal());
    if (!staysInside(file))
        throw Refusal(concat(arguments.file, " is not inside the pack"));
    if (file != settingsFile && working.files().read(file).isMissing())
        throw Refusal(concat("the pack has no file ", inQuotes(file), "; write its path from the pack's folder"));
    const auto path = json::parsePointer(arguments.pointer);
    if (!path)
        throw WrongUsage(
            concat(inQuotes(arguments.pointer), " is not a JSON pointer; write one such as /candidates/0/price/gold"));
    if (arguments.value.empty() == !arguments.remove)
        throw WrongUsage("give the new value as JSON, or --delete");
    const json::Document value({}, {arguments.value});
    if (!arguments.remove && !value.problems().empty())
        throw Refusal(concat("the value is not JSON: ", value.problems().front().message,
                             "; in a shell, a text is written as '\"text\"'"));
    judgeAndCommit(
        run, working,
        setValue(working, file, *path, arguments.remove ? std::nullopt : std::optional(json::Tree(value.root()))));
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
        if (cell.find('=') == std::string::npos)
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

void rebalance(Invocation& run) {
    WorkingCopy& working = run.openToEdit();
    const Pack& pack = working.pack();
    if (!pack.personas.isLoaded() || !pack.candidates.isLoaded())
        throw Refusal("the pack has no personas and candidates that can be read");
    std::vector<Id<Candidate>> pinned;
    for (const std::string& id : run.arguments.ids)
        pinned.push_back(run.find(pack.candidates, id));
    const Rebalance proposal = proposeRebalance(pack, pinned);
    if (!proposal.obstacle.empty() && (proposal.targets.empty() || !run.arguments.targets))
        throw Refusal(concat("there is no solution: ", proposal.obstacle,
                             proposal.targets.empty() ? "" : "; --targets changes those too"));
    run.json() = {{"moves", Json::array()}, {"targets", Json::array()}};
    for (const auto& [candidate, from, to, needsRereading] : proposal.moves) {
        run.json()["moves"].push_back({{"id", candidate}, {"from", from}, {"to", to}, {"reread", needsRereading}});
        run.text += concat(candidate, ": ", from.empty() ? "none" : from, " -> ", to,
                           needsRereading ? "; their introduction may no longer fit\n" : "\n");
    }
    for (const auto& [persona, from, to] : proposal.targets) {
        run.json()["targets"].push_back({{"id", persona}, {"from", from}, {"to", to}});
        run.text += concat("The target of ", persona, ": ", from, " -> ", to, '\n');
    }
    commit(run, working, orRefuse(applyRebalance(working, proposal)));
}

void fixes(Invocation& run) {
    WorkingCopy& working = run.openToEdit();
    const Problems problems = checkEverything(*working.loaded(), working.files(), cacheFileFor(working.files().root()));
    std::vector<Fix> all;
    Json& list = run.json()["fixes"] = Json::array();
    std::vector<Row> rows;
    for (const Problem& problem : problems)
        for (Fix& fix : fixesFor(working, problem)) {
            const Location& at = problem.location;
            list.push_back({{"number", all.size() + 1},
                            {"title", fix.title},
                            {"code", problem.code},
                            {"file", at.file},
                            {"line", at.line}});
            rows.push_back(
                {std::to_string(all.size() + 1), concat(at.file, ':', at.line), std::string(problem.code), fix.title});
            all.push_back(std::move(fix));
        }
    if (!run.arguments.count)
        run.text = rows.empty() ? "No problem has an obvious fix.\n" : aligned(std::move(rows));
    else if (std::size_t(*run.arguments.count) > all.size())
        throw Refusal(concat("there is no fix ", *run.arguments.count, "; run it without --apply to list them"));
    else
        commit(run, working, orRefuse(all[std::size_t(*run.arguments.count) - 1].make(working)));
}

void exportTable(Invocation& run) {
    const WorkingCopy& working = run.openToEdit();
    const Grid grid = orRefuse(Grid::open(working.loaded(), run.arguments.table));
    run.writeOut(exportGrid(grid, hasExtension(run.arguments.out, ".csv") ? ',' : '\t'));
    run.json()["rows"] = grid.size();
}

void importTable(Invocation& run) {
    const Arguments& arguments = run.arguments;
    WorkingCopy& working = run.openToEdit();
    orRefuse(Grid::open(working.loaded(), arguments.table));
    const FileContent file = DiskFiles({}).read(arguments.file);
    run.refuseOver(file.problem, "nothing was imported");
    Import result = importGrid(working, arguments.table, arguments.file, file.bytes, arguments.encoding);
    append(run.outsideProblems, std::move(result.problems));
    if (!result.edit)
        throw Refusal("nothing was imported");
    judge(run, {{}, std::move(result.consequences)});
    Json& list = run.json()["changes"] = Json::array();
    std::vector<Row> rows{{"ID", "COLUMN", "BEFORE", "AFTER"}};
    for (const auto& [id, column, before, after, isNewRow] : result.changes) {
        list.push_back({{"id", id}, {"column", column}, {"before", before}, {"after", after}, {"newRow", isNewRow}});
        rows.push_back({id, column, isNewRow ? "(new)" : shortened(before), shortened(after)});
    }
    run.text = rows.size() > 1 ? aligned(std::move(rows)) + '\n' : "";
    commit(run, working, *result.edit);
}

void schema(Invocation& run) {
    const WorkingCopy& working = run.openToEdit();
    const std::vector<Schema> schemas = schemasOf(working.pack());
    const fs::path folder = pathFromUtf8(run.arguments.out);
    for (const Schema& one : schemas) {
        if (const auto written = writeFile(folder / one.fileName, one.text, Durability::Cached); !written)
            throw Refusal(concat("cannot write ", toUtf8(folder / one.fileName), ": ", written.error()));
        run.json()["schemas"][one.fileName] = one.match;
    }
    std::error_code error;
    run.text = concat(
        "Wrote ", counted(schemas.size(), "schema"), " in ", run.arguments.out,
        ". For VS Code, put this in the pack's .vscode/settings.json:\n\n",
        editorSettingsFor(schemas, toUtf8(fs::proximate(fs::absolute(folder, error), working.files().root(), error))));
}

void init(Invocation& run) {
    const WorkingCopy& model = run.openToEdit();
    if (model.pack().isDamaged)
        throw Refusal("the pack to start from has errors; maeul check says which");
    WorkingCopy working(pathFromUtf8(run.arguments.file));
    const Edit edit = orRefuse(newPack(working, model));
    listFiles(run, edit);
    working.apply(edit);
    if (const auto saved = run.arguments.dryRun ? Result<void>() : working.save(); !saved)
        throw Refusal(saved.error());
    run.text = concat(run.arguments.dryRun ? "Would write " : "Wrote ", counted(edit.files.size(), "file"), " in ",
                      run.arguments.file, ".\n");
}

} // namespace

void declareEditingVerbs(Grammar& grammar) {
    std::vector<std::string> tables;
    for (const std::string_view name : namesOf(TableKind{}))
        if (name != nameOf(TableKind::Sheets))
            tables.emplace_back(name);
    const auto edit = [&](const std::string& name, Action action, const std::string& summary,
                          const std::string& example) {
        const Syntax syntax = grammar.verb(name, action, summary, example);
        syntax.flag("--dry-run", &Arguments::dryRun, "Show what would change, and write nothing");
        return syntax;
    };
    const auto force = [](const Syntax& syntax) {
        syntax.flag("--force", &Arguments::force, "Also if the pack would have errors");
    };
    const auto table = [&](const Syntax& syntax) {
        syntax.text("--table", &Arguments::table, "", "If several tables have the id").oneOf(tables);
    };

    const Syntax setter = edit("set", set, "Change one value of a file, and no other byte",
                               "data/roster.json /candidates/farmer-1/price/gold 120");
    setter.text("FILE", &Arguments::file, "", "Absolute, or from the pack's folder").required();
    setter.words("POINTER", &Arguments::pointer, "A JSON pointer; an id may stand for an index, and - adds to a list")
        .required();
    setter.text("JSON", &Arguments::value, "", "The new value");
    setter.flag("--delete", &Arguments::remove, "Delete the value instead");
    force(setter);

    const Syntax renamer = edit("rename", rename, "Change an id everywhere, and record its alias", "farmer-3 dallae");
    renamer.text("OLD", &Arguments::id, "", "The id").required();
    renamer.text("NEW", &Arguments::other, "", "Its new one").required();
    renamer.text("--table", &Arguments::table, "", "Only in this table; by default in all that have the id")
        .oneOf(tables);

    const Syntax adder = edit("add", add, "Add a record with its texts, look and sheet",
                              "roster farmer-7 --like farmer-4 --set name.en=Boram");
    adder.text("TABLE", &Arguments::table, "", "The candidates' is roster").required().oneOf(tables);
    adder.text("ID", &Arguments::id, "", "The new record's").required();
    adder.text("--like", &Arguments::other, "ID", "The record to start from");
    adder.flag("--duplicate", &Arguments::duplicate, "Copy its texts, persona and look too").needs("--like");
    adder.texts("--set", &Arguments::cells, "COLUMN=VALUE, with the columns of export");
    force(adder);

    const Syntax remover =
        edit("delete", remove, "Delete a record with its texts, look and sheet", "farmer-6 --dry-run");
    remover.text("ID", &Arguments::id, "", "The record").required();
    table(remover);
    force(remover);

    const Syntax finder = grammar.verb("references", references, "List everywhere that an id is named", "wheat");
    finder.text("ID", &Arguments::id, "", "The record").required();
    table(finder);

    const Syntax balancer = edit("rebalance", rebalance, "Make the fewest changes that satisfy the persona rules",
                                 "--pin farmer-1 --dry-run");
    balancer.texts("--pin", &Arguments::ids, "A candidate who keeps their persona");
    balancer.flag("--targets", &Arguments::targets, "Change the head counts' targets if nothing else will do");

    edit("fixes", fixes, "List the obvious fixes of the pack's problems, or make one", "--apply 1")
        .number("--apply", &Arguments::count, 1, 1'000'000, "The number of the fix to make");

    const std::string gridHelp = "roster, texts, economy, or another table's name";
    const Syntax exporter =
        grammar.verb("export", exportTable, "Write a table for a spreadsheet", "roster --out roster.csv");
    exporter.text("TABLE", &Arguments::table, "", gridHelp).required();
    exporter.text("--out", &Arguments::out, "FILE", "The .csv or .tsv to write").required().endingIn({".csv", ".tsv"});

    const Syntax importer =
        edit("import", importTable, "Take a table back from a spreadsheet", "roster roster.csv --dry-run");
    importer.text("TABLE", &Arguments::table, "", gridHelp).required();
    importer.text("FILE", &Arguments::file, "", "CSV or TSV").required();
    importer.text("--encoding", &Arguments::encoding, "NAME", "If it is not UTF-8; Korean Excel's is windows-949");

    grammar.verb("schema", schema, "Write JSON Schemas of the pack's files", "--out schemas")
        .text("--out", &Arguments::out, "DIR", "The folder to write")
        .required();
    edit("init", init, "Start a new pack, as a copy of the current or installed one", "my-game")
        .text("DIR", &Arguments::file, "", "Its folder")
        .required();
}

} // namespace maeul::cli
