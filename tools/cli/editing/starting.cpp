#include "../text_table.hpp"
#include "editing_verbs.hpp"

#include <maeul/workshop/adoption.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/new_pack.hpp>
#include <maeul/workshop/schema.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void schema(Invocation& run) {
    const WorkingCopy& working = run.openToEdit();
    run.protectInputs();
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

void adopt(Invocation& run) {
    const PackFolder folder = orRefuse(findPack(pathFromUtf8(run.arguments.file)));
    WorkingCopy repository(folder.path);
    const Adoption adoption = orRefuse(proposeAdoption(repository));
    listFiles(run, adoption.edit);
    repository.apply(adoption.edit);
    if (const auto saved = run.arguments.dryRun ? Result<void>() : repository.save(); !saved)
        throw Refusal(saved.error());
    std::vector<Row> rows{{"PART", "FOUND", "IN"}};
    for (const auto& [part, place, count] : adoption.findings) {
        rows.push_back({part, count == 0 ? "none" : std::to_string(count), place});
        run.json()["found"][part] = {{"count", count}, {"place", place}};
    }
    for (Problem problem : adoption.unreadable) {
        problem.severity = Severity::Note;
        problem.location.file = toUtf8(folder.path / pathFromUtf8(problem.location.file));
        problem.message += " (so it was passed over)";
        run.outsideProblems.push_back(std::move(problem));
    }
    run.json()["guesses"] = adoption.guesses;
    run.json()["settings"] = Json::parse(adoption.settings);
    run.text =
        concat(aligned(std::move(rows)), '\n', run.arguments.dryRun ? adoption.settings + "\nWould write" : "Wrote",
               " maeul.json, and nothing else.",
               adoption.guesses.empty() ? "" : concat(" Confirm its guesses at ", listed(adoption.guesses), '.'),
               "\nThe rules find ", summaryOf(adoption.problems), "; maeul check examines the pictures too.\n");
}

void init(Invocation& run) {
    if (run.arguments.adopt)
        return adopt(run);
    const WorkingCopy& model = run.openToEdit();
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

void declareStartingVerbs(Grammar& grammar) {
    grammar.verb("schema", schema, "Write JSON Schemas of the pack's files", "--out schemas")
        .text("--out", &Arguments::out, "DIR", "The folder to write")
        .required();
    const Syntax starter =
        editingVerb(grammar, "init", init,
                    "Start a new pack as a copy of the current or installed one, or adopt a game", "my-game");
    starter.text("DIR", &Arguments::file, "", "Its folder").required();
    starter.flag("--adopt", &Arguments::adopt,
                 "DIR is a game's own repository; write only a maeul.json that describes it");
}

} // namespace maeul::cli
