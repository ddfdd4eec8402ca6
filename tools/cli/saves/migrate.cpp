#include "../text_table.hpp"
#include "save_verbs.hpp"

#include <maeul/base/links.hpp>
#include <maeul/workshop/save_batch.hpp>
#include <maeul/workshop/save_summary.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

/// Values are given as their JSON text, so that no reader of the report rounds them.
Json toJson(const LedgerEntry& entry) {
    Json json{{"change", nameOf(entry.fate)}, {"pointer", entry.pointer}};
    for (const auto& [key, text] : {std::pair("from", &entry.from), {"before", &entry.before}, {"after", &entry.after}})
        if (!text->empty())
            json[key] = *text;
    json["step"] = entry.stage->title();
    json["reason"] = entry.stage->reason();
    return json;
}

void showLedger(Invocation& run, const OpenedSave& opened) {
    const Ledger kept = keptFields(opened.after->root(), opened.ledger);
    const std::int64_t from = *opened.review.version, to = opened.save->version;
    if (run.arguments.json) {
        Json changes = Json::array(), keptPointers = Json::array();
        for (const LedgerEntry& entry : opened.ledger)
            changes.push_back(toJson(entry));
        for (const LedgerEntry& entry : kept)
            keptPointers.push_back(entry.pointer);
        run.json() = {{"from", from}, {"to", to}, {"changes", std::move(changes)}, {"kept", std::move(keptPointers)}};
        return;
    }
    std::vector<Row> rows{{"FIELD", "FATE", "TIMES", "VALUE", "STEP", "REASON"}};
    for (const Ledger* part : {&opened.ledger, &kept})
        for (const auto& [fate, field, stage, detail, count] : linesOf(*part))
            rows.push_back({field, std::string(nameOf(fate)), std::to_string(count), shortened(detail),
                            stage ? stage->title() : "", std::string(stage ? stage->reason() : "")});
    run.text = concat(aligned(std::move(rows)), "\nVersion ", from, from == to ? "" : concat(" to ", to), ": ",
                      counted(opened.ledger.size(), "change"), ", ", counted(kept.size(), "field"), " kept",
                      opened.losesSomething ? "" : ", nothing lost", ".\n");
}

/// Inside the input, what is written would be read as input the next time.
void requireFolderApart(const std::string& out, const std::string& input) {
    std::error_code error;
    if (fs::exists(pathFromUtf8(out), error) && !isFolder(out))
        throw Refusal(concat(out, " is a file; for a folder of saves, --out names a folder"));
    if (leadsInside(pathFromUtf8(input), pathFromUtf8(out)))
        throw Refusal(concat(out, " is inside the input; name a folder beside it, or use --in-place"));
}

void migrateFolder(Invocation& run, const Pack& pack) {
    const Arguments& arguments = run.arguments;
    if (arguments.out.empty() && !arguments.inPlace)
        throw WrongUsage("a folder needs --out DIR or --in-place; \"save check\" writes nothing");
    if (!arguments.inPlace)
        requireFolderApart(arguments.out, arguments.file);
    const FoundSaves found = savesIn(run, {arguments.file});
    const auto out = arguments.inPlace ? std::nullopt : std::optional(pathFromUtf8(arguments.out));
    const auto [reviews, written, flushError] = migrateSaves(found, out, pack, progressOf(run, found));
    if (flushError)
        throw Refusal(concat("cannot write ", arguments.out, ": ", flushError.message()));
    summarise(run, found, reviews);
    run.json().update({{"to", pack.migrations.version}, {"written", written}});
    run.text += concat(counted(written, "save"), written == 1 ? " is" : " are", " now at version ",
                       pack.migrations.version, " in ", arguments.inPlace ? arguments.file : arguments.out, ".\n");
}

void migrate(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    if (pack.isDamaged)
        throw Refusal("the pack has errors, so no save is migrated");
    if (!run.arguments.out.empty())
        run.protectInputs();
    if (isFolder(run.arguments.file))
        return migrateFolder(run, pack);
    if (isFolder(run.arguments.out))
        throw Refusal(concat(run.arguments.out, " is a folder; for one save, --out names the file"));
    const OpenedSave opened = openOrRefuse(run, WithLedger::Yes);
    showLedger(run, opened);
    if (opened.losesSomething)
        throw Refusal("the migration would lose something, so nothing was written");
    if (run.arguments.inPlace && !opened.isChanged)
        run.text += "The file is up to date, and was left alone.\n";
    else if (run.arguments.inPlace || !run.arguments.out.empty())
        run.writeSave(run.arguments.inPlace ? run.arguments.file : run.arguments.out, opened.text());
    else
        run.text += "Nothing was written; --out or --in-place would.\n";
}

} // namespace

void declareSaveMigrate(Grammar& grammar) {
    const Syntax syntax =
        grammar.verb("save migrate", migrate, "Bring a save up to the pack's version, and print its ledger",
                     "old.json --out new.json");
    syntax.text("FILE", &Arguments::file, "", "A save, or a folder of them").required();
    syntax.text("--out", &Arguments::out, "PATH", "The file, or for a folder the folder, to write");
    syntax.flag("--in-place", &Arguments::inPlace, "Replace it, keeping the original beside it").excludes("--out");
}

} // namespace maeul::cli
