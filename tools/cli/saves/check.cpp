#include "../text_table.hpp"
#include "save_verbs.hpp"

#include <maeul/workshop/save_summary.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {

using namespace workshop;

namespace {

void check(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    const FoundSaves found = savesIn(run, run.arguments.paths);
    Problems others = run.outsideProblems;
    append(others, run.problems);
    auto reviews = reviewSaves(found, pack, progressOf(run, found));
    summarise(run, found, reviews);
    if (run.arguments.out.empty())
        return;
    for (const std::string& path : run.arguments.paths)
        run.protectInputs(path);
    // Whatever else fails the run must not leave the report green.
    for (const Problem& problem : others)
        if (problem.severity == Severity::Error)
            reviews.push_back({.file = pathFromUtf8(problem.location.file), .problems = {problem}});
    run.writeOut(junitOf(reviews, run.arguments.strict ? Severity::Warning : Severity::Error));
}

} // namespace

void summarise(Invocation& run, const FoundSaves& found, const std::vector<SaveReview>& reviews) {
    Json saves = Json::array(), causes = Json::array(), counts;
    std::vector<Row> rows{{"SAVES", "SEVERITY", "CODE", "FIELD", "FOR EXAMPLE"}};
    for (const auto& [example, field, indices] : causesOf(reviews)) {
        rows.push_back({std::to_string(indices.size()), std::string(nameOf(example.severity)),
                        std::string(example.code), field, example.message});
        causes.push_back({{"severity", nameOf(example.severity)},
                          {"code", example.code},
                          {"field", field},
                          {"message", example.message},
                          {"file", example.location.file},
                          {"saves", indices.size()}});
    }
    for (const SaveReview& review : reviews) {
        reportProblems(run, review);
        if (run.arguments.json)
            saves.push_back({{"file", toUtf8(review.file)},
                             {"verdict", nameOf(review.verdict)},
                             {"version", orNull(review.version)},
                             {"villagers", review.villagers},
                             {"backup", backupOf(review)}});
    }
    for (std::size_t verdict = 0; verdict < namesOf(Verdict{}).size(); ++verdict)
        counts[nameOf(Verdict(verdict))] = countOf(reviews, Verdict(verdict));
    run.json() = {{"verdicts", counts}, {"causes", std::move(causes)}, {"saves", std::move(saves)}};
    run.problemsAreTheAnswer = true;
    run.text = concat(
        rows.size() > 1 ? concat('\n', aligned(rows), '\n') : "", "Checked ", summaryOf(reviews), '.',
        found.passedOver == 0 ? "" : concat(" Passed over ", counted(found.passedOver, "other file"), '.'), '\n');
}

void declareSaveCheck(Grammar& grammar) {
    const Syntax syntax =
        grammar.verb("save check", check, "Say whether saves survive this pack", "saves/ --junit report.xml");
    syntax.texts("PATH", &Arguments::paths, "Saves, or folders of them").required();
    syntax.text("--junit", &Arguments::out, "FILE", "Also write a JUnit report").endingIn({".xml"});
}

} // namespace maeul::cli
