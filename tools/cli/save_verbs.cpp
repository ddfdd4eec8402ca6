#include "text_table.hpp"
#include "verbs.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/text/layout.hpp>
#include <maeul/workshop/impact.hpp>
#include <maeul/workshop/parallel.hpp>
#include <maeul/workshop/save_diff.hpp>
#include <maeul/workshop/save_maker.hpp>
#include <maeul/workshop/save_summary.hpp>
#include <maeul/workshop/villager_card.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

const Pack& loadForSaves(Invocation& run, bool needsFaces = false) {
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

/// Reports the problems, with the way back after the first if there is one.
void reportProblems(Invocation& run, SaveReview review) {
    if (review.backup)
        std::ranges::find(review.problems, Severity::Error, &Problem::severity)->message +=
            concat("; ", toUtf8(review.backup->filename()), " is good, and \"maeul save restore\" puts it back");
    append(run.outsideProblems, std::move(review.problems));
}

void requireOpen(Invocation& run, const OpenedSave& opened) {
    if (opened.save)
        return;
    reportProblems(run, opened.review);
    run.detailsOfRefusal() = {{"backup", backupOf(opened.review)}};
    throw Refusal("the save was refused, and is as it was");
}

std::string_view explained(NameSource source) {
    return std::to_array<std::string_view>({"roster", "roster, in another language", "id, since no language names them",
                                            "save, from before the roster",
                                            "save, since the rosterId is unknown"})[std::size_t(source)];
}

std::string_view explained(FaceSource source) {
    return source == FaceSource::Own        ? ""
           : source == FaceSource::None     ? " (no picture)"
           : source == FaceSource::NotBaked ? " (the role's, until they are baked)"
                                            : " (the role's)";
}

void show(Invocation& run) {
    const Pack& pack = loadForSaves(run, true);
    const OpenedSave opened = openSave(pathFromUtf8(run.arguments.file), pack, WithLedger::No);
    requireOpen(run, opened);
    reportProblems(run, opened.review);
    const Display display = run.display();
    const Save& save = *opened.save;
    Json villagers = Json::array();
    std::vector<Row> rows{{"ID", "NAME", "ROLE", "LEVEL", "PERSONA", "NAME FROM", "FACE"}};
    for (const VillagerState& villager : save.villagers) {
        const VillagerCard card = cardOf(display, villager);
        if (run.arguments.json)
            villagers.push_back({{"id", villager.id},
                                 {"name", card.name},
                                 {"role", villager.role},
                                 {"level", villager.level},
                                 {"rosterId", orNull(villager.rosterId)},
                                 {"characterId", card.characterId.empty() ? Json() : Json(card.characterId)},
                                 {"persona", card.persona ? Json(card.persona->id) : Json()},
                                 {"nameFrom", nameOf(card.nameSource)},
                                 {"faceFrom", nameOf(card.faceSource)}});
        else
            rows.push_back({villager.id, std::string(card.name), std::string(card.roleName),
                            std::to_string(villager.level), std::string(display.personaName(villager)),
                            std::string(explained(card.nameSource)),
                            concat(card.characterId, explained(card.faceSource))});
    }
    run.json() = {{"version", *opened.review.version},
                  {"gold", save.gold},
                  {"seals", save.seals},
                  {"inventory", save.inventory},
                  {"setAside", save.damaged.size()},
                  {"villagers", std::move(villagers)}};
    run.text = concat(aligned(std::move(rows)), "\nVersion ", *opened.review.version, ": ",
                      counted(save.villagers.size(), "villager"),
                      save.damaged.empty() ? "" : concat(" and ", save.damaged.size(), " set aside"), ", ", save.gold,
                      " gold, ", counted(std::size_t(save.seals), "seal"), ".\n");
}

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
        rows.size() > 1 ? concat('\n', aligned(std::move(rows)), '\n') : "", "Checked ", summaryOf(reviews), '.',
        found.passedOver == 0 ? "" : concat(" Passed over ", counted(found.passedOver, "other file"), '.'), '\n');
}

void check(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    const FoundSaves found = savesIn(run, run.arguments.paths);
    const auto reviews = reviewSaves(found, pack, progressOf(run, found));
    summarise(run, found, reviews);
    if (!run.arguments.out.empty())
        run.writeOut(junitOf(reviews, run.arguments.strict ? Severity::Warning : Severity::Error));
}

void migrateFolder(Invocation& run, const Pack& pack) {
    const Arguments& arguments = run.arguments;
    if (arguments.out.empty() && !arguments.inPlace)
        throw WrongUsage("a folder needs --out DIR or --in-place; \"save check\" writes nothing");
    const FoundSaves found = savesIn(run, {arguments.file});
    const auto targetOf = [&](const FoundSaves::File& file) {
        return arguments.inPlace ? file.path : pathFromUtf8(arguments.out) / file.relative;
    };
    std::vector<SaveReview> reviews(found.files.size());
    std::atomic<std::size_t> written = 0;
    forEachSave(
        reviews.size(),
        [&](std::size_t i) {
            OpenedSave opened = openSave(found.files[i].path, pack, WithLedger::No);
            written += storeMigrated(opened, targetOf(found.files[i]), pack) ? 1 : 0;
            reviews[i] = std::move(opened.review);
        },
        progressOf(run, found));
    summarise(run, found, reviews);
    run.json().update({{"to", pack.migrations.version}, {"written", written.load()}});
    run.text += concat(counted(written, "save"), written == 1 ? " is" : " are", " now at version ",
                       pack.migrations.version, " in ", arguments.inPlace ? arguments.file : arguments.out, ".\n");
}

void migrate(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    if (pack.isDamaged)
        throw Refusal("the pack has errors, so no save is migrated");
    if (isFolder(run.arguments.file))
        return migrateFolder(run, pack);
    const OpenedSave opened = openSave(pathFromUtf8(run.arguments.file), pack);
    requireOpen(run, opened);
    reportProblems(run, opened.review);
    showLedger(run, opened);
    if (opened.losesSomething)
        throw Refusal("the migration would lose something, so nothing was written");
    if (run.arguments.inPlace || !run.arguments.out.empty())
        run.writeSave(run.arguments.inPlace ? run.arguments.file : run.arguments.out, opened.text());
    else
        run.text += "Nothing was written; --out or --in-place would.\n";
}

void restore(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    const fs::path file = pathFromUtf8(run.arguments.file);
    const OpenedSave opened = openSave(file, pack, WithLedger::No);
    const bool isNewer = std::ranges::count(opened.review.problems, codes::newerSave.name, &Problem::code) > 0;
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

void diffPair(Invocation& run, const fs::path& earlier, const fs::path& later, std::vector<Row>& rows) {
    const json::Document before = readSaveFile(earlier), after = readSaveFile(later);
    for (const json::Document* document : {&before, &after})
        if (!document->root())
            append(run.outsideProblems, document->problems());
    if (!before.root() || !after.root())
        return;
    const auto differences = compareSaves(before.root(), after.root(), run.loaded().pack->migrations);
    for (const Difference& difference : differences) {
        const auto& [kind, was, is, isDeclared] = difference;
        const bool isMove = kind == Difference::Kind::Moved;
        const std::string pointer = (was ? was : is).pointer();
        const std::string old = was && !isMove ? json::onOneLine(was) : "";
        const std::string next = isMove ? is.pointer() : is ? json::onOneLine(is) : "";
        if (run.arguments.json)
            run.json()["differences"].push_back({{"file", before.path()},
                                                 {"change", nameOf(kind)},
                                                 {"pointer", pointer},
                                                 {"before", old.empty() ? Json() : Json(old)},
                                                 {isMove ? "to" : "after", next.empty() ? Json() : Json(next)},
                                                 {"declared", isDeclared},
                                                 {"lost", difference.isLoss()}});
        else
            rows.push_back({isFolder(run.arguments.file) ? concat(toUtf8(earlier.filename()), ' ', pointer) : pointer,
                            std::string(nameOf(kind)), shortened(old), shortened(next),
                            difference.isLoss() ? "LOST"
                            : isDeclared        ? "declared"
                                                : ""});
    }
    append(run.outsideProblems, lossesAmong(differences));
}

void diff(Invocation& run) {
    const Pack& pack = loadForSaves(run);
    const Arguments& arguments = run.arguments;
    if (isFolder(arguments.file) != isFolder(arguments.other))
        throw Refusal("name two saves, or two folders");
    run.json()["differences"] = Json::array();
    std::vector<Row> rows{{"FIELD", "CHANGE", "BEFORE", "AFTER", ""}};
    for (const auto& [path, relative] : savesIn(run, {arguments.file}).files)
        diffPair(run, path,
                 isFolder(arguments.other) ? pathFromUtf8(arguments.other) / relative : pathFromUtf8(arguments.other),
                 rows);
    pack.settings.apply(run.outsideProblems);
    const auto lost = std::size_t(std::ranges::count(run.outsideProblems, codes::lostValue.name, &Problem::code));
    const std::size_t count = rows.size() - 1;
    if (lost > 0 || run.outsideProblems.empty())
        run.text = concat(count > 0 ? aligned(std::move(rows)) + '\n' : "", counted(count, "difference"), ", ",
                          lost == 0 ? "nothing" : counted(lost, "value"), " lost.\n");
}

void make(Invocation& run) {
    const Arguments& arguments = run.arguments;
    const Pack& pack = loadForSaves(run);
    if (pack.isDamaged)
        throw Refusal("the pack has errors, so no save is made");
    const SaveOrder first{arguments.version.value_or(pack.migrations.version), std::size_t(arguments.villagers),
                          std::uint64_t(arguments.seed.value_or(1))};
    if (!arguments.count)
        return run.writeSave(arguments.out, makeSave(run.loaded().pack, first));
    std::vector<std::optional<Problem>> failures(std::size_t(*arguments.count));
    forEachInParallel(failures.size(), [&](std::size_t i) {
        const SaveOrder order{first.version, first.villagers, first.seed + i};
        const fs::path file = pathFromUtf8(arguments.out) / fmt::format("v{}-{:04}.json", order.version, order.seed);
        failures[i] = storeSave(file, makeSave(run.loaded().pack, order), pack);
    });
    for (std::optional<Problem>& failure : failures)
        run.refuseOver(std::move(failure), "not every save was written");
    run.json() = {{"out", arguments.out}, {"written", failures.size()}};
    run.text = concat("Wrote ", counted(failures.size(), "save"), " in ", arguments.out, '\n');
}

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
    run.text = concat(rows.size() > 1 ? aligned(std::move(rows)) + '\n' : "", "The change affects ",
                      result.savesAffected, " of ", counted(compared, "save"), ".\n");
}

} // namespace

void declareSaveVerbs(Grammar& grammar) {
    grammar.group("save", "Show, migrate, compare, check, make and restore saves");
    grammar.verb("save show", show, "Show a save as the player would see it", "slot1.json --locale ko")
        .text("FILE", &Arguments::file, "", "The save")
        .required();

    const Syntax migration =
        grammar.verb("save migrate", migrate, "Bring a save up to the pack's version, and print its ledger",
                     "old.json --out new.json");
    migration.text("FILE", &Arguments::file, "", "A save, or a folder of them").required();
    migration.text("--out", &Arguments::out, "PATH", "The file, or for a folder the folder, to write");
    migration.flag("--in-place", &Arguments::inPlace, "Replace it, keeping the original beside it").excludes("--out");

    const Syntax comparison =
        grammar.verb("save diff", diff, "Compare two saves, and fail if a value is lost", "old.json new.json");
    comparison.text("BEFORE", &Arguments::file, "", "A save, or a folder of them").required();
    comparison.text("AFTER", &Arguments::other, "", "What became of it").required();

    const Syntax review =
        grammar.verb("save check", check, "Say whether saves survive this pack", "saves/ --junit report.xml");
    review.texts("PATH", &Arguments::paths, "Saves, or folders of them").required();
    review.text("--junit", &Arguments::out, "FILE", "Also write a JUnit report").endingIn({".xml"});

    const Syntax maker =
        grammar.verb("save make", make, "Generate saves from a seed", "--version 10 --count 100 --out saves");
    maker.text("--out", &Arguments::out, "PATH", "The file, or with --count the folder, to write").required();
    maker.number("--version", &Arguments::version, 0, 1'000'000'000, "By default the pack's");
    maker.number("--villagers", &Arguments::villagers, 0, mostMadeVillagers, "12 by default");
    maker.number("--seed", &Arguments::seed, 0, limits::amount, "1 by default");
    maker.number("--count", &Arguments::count, 1, 100'000, "So many saves, each with the next seed");

    const Syntax rescue =
        grammar.verb("save restore", restore, "Put a damaged save's newest good backup in its place", "slot1.json");
    rescue.text("FILE", &Arguments::file, "", "The save").required();
    rescue.flag("--force", &Arguments::force, "Also if the save is not damaged");

    const Syntax edit =
        grammar.verb("impact", impact, "Say what a change of the pack does to players", "--before ../released saves/");
    edit.text("--before", &Arguments::other, "OLD_PACK", "The pack as it was").required();
    edit.texts("SAVES", &Arguments::paths, "Saves, or folders of them").required();
}

} // namespace maeul::cli
