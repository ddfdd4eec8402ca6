#include "save_verbs.hpp"

#include <maeul/base/codes.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void restore(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    const fs::path file = pathFromUtf8(run.arguments.file);
    const OpenedSave opened = openSave(file, pack, WithLedger::No);
    const bool isNewer = std::ranges::contains(opened.review.problems, codes::newerSave.name, &Problem::code);
    if ((opened.save || isNewer) && !run.arguments.force)
        throw Refusal(concat("the save ", isNewer ? "is from a newer build" : "opens",
                             ", so it was left alone; --force goes back to its backup anyway"));
    const auto backup = newestGoodBackup(file, pack);
    if (!backup)
        throw Refusal("the save has no good backup");
    run.refuseOver(restoreBackup(file, *backup), "the backup was not restored");
    run.json()["backup"] = toUtf8(*backup);
    run.text = concat("Restored ", run.arguments.file, " from ", toUtf8(*backup), ".\n");
}

} // namespace

void declareSaveRestore(Grammar& grammar) {
    const Syntax syntax =
        grammar.verb("save restore", restore, "Put a damaged save's newest good backup in its place", "slot1.json");
    syntax.text("FILE", &Arguments::file, "", "The save").required();
    syntax.flag("--force", &Arguments::force, "Also if the save is not damaged");
}

} // namespace maeul::cli
