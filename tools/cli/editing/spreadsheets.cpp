#include "editing_verbs.hpp"

#include "../text_table.hpp"

#include <maeul/workshop/spreadsheet.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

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
    commitImport(run, working, importGrid(working, arguments.table, arguments.file, file.bytes, arguments.encoding));
}

} // namespace

void commitImport(Invocation& run, WorkingCopy& working, Import result) {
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

void declareSpreadsheetVerbs(Grammar& grammar) {
    const std::string gridHelp = "roster, texts, economy, or another table's name";
    const Syntax exporter =
        grammar.verb("export", exportTable, "Write a table for a spreadsheet", "roster --out roster.csv");
    exporter.text("TABLE", &Arguments::table, "", gridHelp).required();
    exporter.text("--out", &Arguments::out, "FILE", "The .csv or .tsv to write").required().endingIn({".csv", ".tsv"});

    const Syntax importer = editingVerb(grammar, "import", importTable, "Take a table back from a spreadsheet",
                                        "roster roster.csv --dry-run");
    importer.text("TABLE", &Arguments::table, "", gridHelp).required();
    importer.text("FILE", &Arguments::file, "", "CSV or TSV").required();
    importer.text("--encoding", &Arguments::encoding, "NAME", "If it is not UTF-8; Korean Excel's is windows-949");
}

} // namespace maeul::cli
