#include "verbs.hpp"

#include <maeul/workshop/bundling.hpp>
#include <maeul/workshop/check.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

void verify(Invocation& run) {
    const DiskFiles folder(pathFromUtf8(run.arguments.verify));
    run.problemsAreTheAnswer = true;
    run.outsideProblems = workshop::verifyShipment(folder);
    for (Problem& problem : run.outsideProblems)
        problem.location.file = toUtf8(folder.pathOf(problem.location.file));
    run.text = concat("Checked the bundle and its pictures: ", workshop::summaryOf(run.outsideProblems), ".\n");
}

void bundle(Invocation& run) {
    const Arguments& arguments = run.arguments;
    if (!arguments.verify.empty())
        return verify(run);
    if (arguments.out.empty())
        throw WrongUsage("name a folder with --out, or a bundle's folder with --verify");
    const Pack& pack = run.load({});
    run.protectInputs(toUtf8(run.files().root()));
    const DiskFiles out(pathFromUtf8(arguments.out));
    if (!out.read(pack.settings.paths.roster).isMissing())
        throw Refusal(concat(arguments.out, " holds a pack, whose pictures would be replaced; name another folder"));

    run.problems = workshop::checkEverything(run.loaded(), run.files(), workshop::cacheFileFor(run.files().root()));
    std::erase_if(run.problems, [](const Problem& problem) { return problem.severity == Severity::Note; });
    if (countOf(run.problems, Severity::Error) > 0 || (arguments.strict && !run.problems.empty()))
        throw Refusal(concat("the pack has ", workshop::summaryOf(run.problems), ", so nothing was written"));
    const auto shipment = orRefuse(workshop::makeShipment(run.files(), pack, split(arguments.languages, ", ")));
    if (const auto written = workshop::writeShipment(shipment, out); !written)
        throw Refusal(concat(arguments.out, ": ", written.error()));

    run.json().update({{"out", arguments.out}, {"languages", shipment.languages}, {"bytes", shipment.bundle.size()}});
    for (const auto& [path, bytes] : shipment.files)
        run.json()["files"].push_back(path);
    run.text =
        concat("Wrote ", toUtf8(out.pathOf(bundleFile)), " (", dividedUp(std::ssize(shipment.bundle), 1000), " KB, in ",
               listed(shipment.languages), ") and ", counted(shipment.files.size(), "other file"), ".\n");
}

} // namespace

void declareBundleVerb(Grammar& grammar) {
    const Syntax syntax = grammar.verb("bundle", bundle, "Check the pack, and write what a game ships",
                                       "--out game/assets/maeul --languages ko,en");
    syntax.text("--out", &Arguments::out, "DIR", "Where to write maeul-bundle.json and the pictures");
    syntax.text("--languages", &Arguments::languages, "TAGS", "With commas between; all of them by default");
    syntax.text("--verify", &Arguments::verify, "DIR", "Instead, check a bundle's folder as a game would")
        .excludes("--out")
        .excludes("--languages");
}

} // namespace maeul::cli
