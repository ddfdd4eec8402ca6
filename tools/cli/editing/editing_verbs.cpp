#include "editing_verbs.hpp"

#include <nlohmann/json.hpp>

namespace maeul::cli {

using namespace workshop;

void declareEditingVerbs(Grammar& grammar) {
    for (const auto declare :
         {declareSet, declareRecordVerbs, declareMendingVerbs, declareSpreadsheetVerbs, declareStartingVerbs})
        declare(grammar);
}

Syntax editingVerb(Grammar& grammar, const std::string& name, Action action, const std::string& summary,
                   const std::string& example) {
    const Syntax syntax = grammar.verb(name, action, summary, example);
    syntax.flag("--dry-run", &Arguments::dryRun, "Show what would change, and write nothing");
    return syntax;
}

void allowForce(const Syntax& syntax) {
    syntax.flag("--force", &Arguments::force, "Also if the pack would have errors");
}

void listFiles(Invocation& run, const Edit& edit) {
    Json& changed = run.json()["changed"] = Json::array();
    for (const FileEdit& file : edit.files)
        changed.push_back(file.path);
    run.json()["dryRun"] = run.arguments.dryRun;
}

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

} // namespace maeul::cli
