#include "editing_verbs.hpp"

#include <maeul/workshop/new_pack.hpp>
#include <maeul/workshop/schema.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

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
    editingVerb(grammar, "init", init, "Start a new pack, as a copy of the current or installed one", "my-game")
        .text("DIR", &Arguments::file, "", "Its folder")
        .required();
}

} // namespace maeul::cli
