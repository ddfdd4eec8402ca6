#include "editing_verbs.hpp"

#include "../text_table.hpp"

#include <maeul/workshop/check.hpp>
#include <maeul/workshop/fixes.hpp>
#include <maeul/workshop/rebalance.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using namespace workshop;

void rebalance(Invocation& run) {
    WorkingCopy& working = run.openToEdit();
    const Pack& pack = working.pack();
    if (!pack.personas.isLoaded() || !pack.candidates.isLoaded())
        throw Refusal("the pack has no personas and candidates that can be read");
    std::vector<Id<Candidate>> pinned;
    pinned.reserve(run.arguments.ids.size());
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

} // namespace

void declareMendingVerbs(Grammar& grammar) {
    const Syntax balancer =
        editingVerb(grammar, "rebalance", rebalance, "Make the fewest changes that satisfy the persona rules",
                    "--pin farmer-1 --dry-run");
    balancer.texts("--pin", &Arguments::ids, "A candidate who keeps their persona");
    balancer.flag("--targets", &Arguments::targets, "Change the head counts' targets if nothing else will do");

    editingVerb(grammar, "fixes", fixes, "List the obvious fixes of the pack's problems, or make one", "--apply 1")
        .number("--apply", &Arguments::count, 1, 1'000'000, "The number of the fix to make");
}

} // namespace maeul::cli
