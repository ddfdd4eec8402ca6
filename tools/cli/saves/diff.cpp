#include "../text_table.hpp"
#include "save_verbs.hpp"

#include <maeul/base/codes.hpp>
#include <maeul/json/writer.hpp>
#include <maeul/workshop/save_diff.hpp>

#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

namespace fs = std::filesystem;
using namespace workshop;

void diffPair(Invocation& run, const fs::path& earlier, const fs::path& later, const Migrations& declared,
              std::vector<Row>& rows) {
    const json::Document before = readSaveFile(earlier), after = readSaveFile(later);
    for (const json::Document* document : {&before, &after})
        if (!document->root())
            append(run.outsideProblems, document->problems());
    if (!before.root() || !after.root())
        return;
    const auto differences = compareSaves(before.root(), after.root(), declared);
    const std::string prefix = isFolder(run.arguments.file) ? toUtf8(earlier) + ' ' : "";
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
            rows.push_back({prefix + pointer, std::string(nameOf(kind)), shortened(old), shortened(next),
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
    const Migrations declared = arguments.intended.empty() ? pack.migrations
                                                           : readHistory(readSaveFile(pathFromUtf8(arguments.intended)),
                                                                         pack, run.outsideProblems);
    if (declared.isBroken && !arguments.intended.empty())
        throw Refusal(concat("mend ", arguments.intended, " first"));
    run.json()["differences"] = Json::array();
    std::vector<Row> rows{{"FIELD", "CHANGE", "BEFORE", "AFTER", ""}};
    for (const auto& [path, relative] : savesIn(run, {arguments.file}).files)
        diffPair(run, path,
                 isFolder(arguments.other) ? pathFromUtf8(arguments.other) / relative : pathFromUtf8(arguments.other),
                 declared, rows);
    pack.settings.apply(run.outsideProblems);
    const auto lost = std::size_t(std::ranges::count(run.outsideProblems, codes::lostValue.name, &Problem::code));
    const std::size_t count = rows.size() - 1;
    if (lost > 0 || run.outsideProblems.empty())
        run.text = concat(count > 0 ? aligned(rows) + '\n' : "", counted(count, "difference"), ", ",
                          lost == 0 ? "nothing" : counted(lost, "value"), " lost.\n");
}

} // namespace

void declareSaveDiff(Grammar& grammar) {
    const Syntax syntax =
        grammar.verb("save diff", diff, "Compare two saves, and fail if a value is lost", "old.json new.json");
    syntax.text("BEFORE", &Arguments::file, "", "A save, or a folder of them").required();
    syntax.text("AFTER", &Arguments::other, "", "What became of it").required();
    syntax.text("--intended", &Arguments::intended, "FILE",
                "The changes that were meant, written as in data/migrations.json");
}

} // namespace maeul::cli
