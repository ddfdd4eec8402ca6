#include "../text_table.hpp"
#include "save_verbs.hpp"

#include <maeul/workshop/impact.hpp>
#include <maeul/workshop/parallel.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void impact(Invocation& run) {
    loadForSaves(run, true);
    const fs::path folder = orRefuse(findPack(pathFromUtf8(run.arguments.other))).path;
    LoadedPack old = loadPack(DiskFiles(folder), {.characters = false, .forEach = forEachInParallel});
    for (Problem& problem : old.problems)
        if (problem.location.file = toUtf8(folder / pathFromUtf8(problem.location.file));
            problem.severity == Severity::Error)
            run.outsideProblems.push_back(std::move(problem));
    if (old.pack->isDamaged)
        throw Refusal("the old pack has errors, so there is nothing sound to compare with");

    const FoundSaves found = savesIn(run, run.arguments.paths);
    Impact result = impactOf(found, old.pack, run.loaded().pack, progressOf(run, found));
    for (const std::size_t save : result.unreadable)
        for (Problem& problem : openSave(found.files[save].path, *old.pack, WithLedger::No).review.problems)
            if (problem.severity == Severity::Error) {
                problem.severity = result.unreadable.size() == found.files.size() ? Severity::Error : Severity::Warning;
                problem.message.insert(0, "not compared, since the old pack refuses it: ");
                run.outsideProblems.push_back(std::move(problem));
            }
    append(run.outsideProblems, std::move(result.problems));

    Json effects = Json::array();
    std::vector<Row> rows{{"SAVES", "VILLAGERS", "WHAT HAPPENS"}};
    for (const Effect& effect : result.effects) {
        rows.push_back({std::to_string(effect.saves.size()),
                        effect.villagers > 0 ? std::to_string(effect.villagers) : "", describe(effect)});
        Json& entry = effects.emplace_back(Json{{"effect", nameOf(effect.kind)},
                                                {"who", effect.who},
                                                {"before", effect.before},
                                                {"after", effect.after},
                                                {"villagers", effect.villagers},
                                                {"text", describe(effect)}});
        if (effect.change)
            entry["percent"] = {double(effect.change->first) / 10, double(effect.change->second) / 10};
        for (const std::size_t save : effect.saves)
            entry["files"].push_back(toUtf8(found.files[save].path));
    }
    const std::size_t compared = found.files.size() - result.unreadable.size();
    run.json() = {{"compared", compared}, {"affected", result.savesAffected}, {"effects", std::move(effects)}};
    run.text = concat(rows.size() > 1 ? aligned(rows) + '\n' : "", "The change affects ", result.savesAffected, " of ",
                      counted(compared, "save"), ".\n");
}

} // namespace

void declareImpact(Grammar& grammar) {
    const Syntax syntax =
        grammar.verb("impact", impact, "Say what a change of the pack does to players", "--before ../released saves/");
    syntax.text("--before", &Arguments::other, "OLD_PACK", "The pack as it was").required();
    syntax.texts("SAVES", &Arguments::paths, "Saves, or folders of them").required();
}

} // namespace maeul::cli
