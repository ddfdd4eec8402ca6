#include "save_verbs.hpp"

#include <nlohmann/json.hpp>

namespace maeul::cli {

namespace fs = std::filesystem;
using namespace workshop;

const Pack& loadForSaves(Invocation& run, bool needsFaces) {
    const Pack& pack = run.loadToShow({.characters = false, .sheets = needsFaces});
    if (pack.migrations.isBroken)
        throw Refusal(concat(pack.settings.paths.migrations, " has errors, so no save is opened"));
    return pack;
}

bool isFolder(const std::string& path) {
    std::error_code error;
    return fs::is_directory(pathFromUtf8(path), error);
}

FoundSaves savesIn(Invocation& run, const std::vector<std::string>& names) {
    std::vector<fs::path> paths;
    std::ranges::transform(names, std::back_inserter(paths), pathFromUtf8);
    FoundSaves found = findSaves(paths);
    append(run.outsideProblems, std::move(found.problems));
    if (found.files.empty())
        throw Refusal(concat("there is no .json, .sav or .save file in ", listed(names, "or")));
    return found;
}

OnProgress progressOf(Invocation& run, const FoundSaves& found) {
    return [&run, total = found.files.size()](std::size_t done) {
        if (done % 50 == 0 || done == total)
            run.showProgress(done == total ? "" : concat(done, " of ", total, " saves"));
        return true;
    };
}

Json backupOf(const SaveReview& review) {
    return review.backup ? Json(toUtf8(*review.backup)) : Json();
}

void reportProblems(Invocation& run, SaveReview review) {
    if (review.backup)
        std::ranges::find(review.problems, Severity::Error, &Problem::severity)->message +=
            concat("; ", toUtf8(review.backup->filename()), " is good, and \"maeul save restore\" puts it back");
    append(run.outsideProblems, std::move(review.problems));
}

OpenedSave openOrRefuse(Invocation& run, WithLedger ledger) {
    if (isFolder(run.arguments.file))
        throw Refusal(concat(run.arguments.file, " is a folder; name one save, or use \"save check\""));
    OpenedSave opened = openSave(pathFromUtf8(run.arguments.file), *run.loaded().pack, ledger);
    reportProblems(run, opened.review);
    if (opened.save)
        return opened;
    run.detailsOfRefusal() = {{"backup", backupOf(opened.review)}};
    throw Refusal("the save was refused, and nothing was changed");
}

void declareSaveVerbs(Grammar& grammar) {
    grammar.group("save", "Show, migrate, compare, check, make and restore saves");
    for (const auto declare : {declareSaveShow, declareSaveMigrate, declareSaveDiff, declareSaveCheck, declareSaveMake,
                               declareSaveRestore, declareImpact})
        declare(grammar);
}

} // namespace maeul::cli
