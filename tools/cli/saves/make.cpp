#include "save_verbs.hpp"

#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/save_maker.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void make(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = loadForSaves(run);
    if (pack.isDamaged)
        throw Refusal("the pack has errors, so no save is made");
    run.protectInputs();
    const SaveOrder first{arguments.version.value_or(pack.migrations.version), std::size_t(arguments.villagers),
                          std::uint64_t(arguments.seed.value_or(1))};
    if (!arguments.count)
        return run.writeSave(arguments.out, makeSave(run.loaded().pack, first));
    std::vector<std::optional<Problem>> failures(std::size_t(*arguments.count));
    forEachOnThreads(writersPerCore, failures.size(), [&](std::size_t i) {
        const SaveOrder order{first.version, first.villagers, first.seed + i};
        const fs::path file = pathFromUtf8(arguments.out) / fmt::format("v{}-{:04}.json", order.version, order.seed);
        failures[i] = storeSave(file, makeSave(run.loaded().pack, order), pack);
    });
    for (std::optional<Problem>& failure : failures)
        run.refuseOver(std::move(failure), "not every save was written");
    run.json() = {{"out", arguments.out}, {"written", failures.size()}};
    run.text = concat("Wrote ", counted(failures.size(), "save"), " in ", arguments.out, '\n');
}

} // namespace

void declareSaveMake(Grammar& grammar) {
    const Syntax syntax =
        grammar.verb("save make", make, "Generate saves from a seed", "--version 10 --count 100 --out saves");
    syntax.text("--out", &Arguments::out, "PATH", "The file, or with --count the folder, to write").required();
    syntax.number("--version", &Arguments::version, 0, 1'000'000'000, "By default the pack's");
    syntax.number("--villagers", &Arguments::villagers, 0, mostMadeVillagers, "12 by default");
    syntax.number("--seed", &Arguments::seed, 0, limits::amount, "1 by default");
    syntax.number("--count", &Arguments::count, 1, 100'000, "So many saves, each with the next seed");
}

} // namespace maeul::cli
