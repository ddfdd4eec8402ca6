#include "history.hpp"

#include <maeul/json/writer.hpp>
#include <maeul/save/migration.hpp>
#include <maeul/workshop/save_diff.hpp>

namespace maeul::test {
namespace {

void collectLeaves(json::Value value, const std::string& path, Leaves& leaves) {
    if (value.is(json::Type::String))
        leaves.push_back(concat(path, "=\"", value.string(), '"'));
    else if (!value.firstChild())
        leaves.push_back(concat(path, '=',
                                value.is(json::Type::Array) ? "[]"
                                : value.isContainer()       ? "{}"
                                                            : value.raw()));
    int index = 0;
    for (json::Value member = value.firstChild(); member; member = member.nextSibling(), ++index)
        collectLeaves(member, value.is(json::Type::Array) ? concat(path, '#', index) : concat(path, '/', member.key()),
                      leaves);
}

} // namespace

LoadedPack loadWith(const std::string& migrations) {
    static const MemoryFiles village = villageFiles();
    MemoryFiles files = village;
    files.contents["data/migrations.json"] = migrations;
    LoadedPack loaded = loadPack(files, {.characters = false, .sheets = false});
    std::erase_if(loaded.problems, [](const Problem& problem) { return problem.severity == Severity::Note; });
    return loaded;
}

PackPtr packWith(const std::string& migrations) {
    const LoadedPack loaded = loadWith(migrations);
    if (loaded.pack->migrations.isBroken)
        throw std::runtime_error(printed(loaded.problems) + migrations);
    return loaded.pack;
}

PackPtr packWithSteps(const Strings& steps, const std::string& aliases) {
    std::string list;
    for (const std::string& step : steps)
        list += concat(list.empty() ? "" : ", ", R"({"version": 12, "reason": "Why not.", )", step, '}');
    return packWith(concat(R"({"version": 12, "steps": [)", list, R"(], "aliases": )", aliases, '}'));
}

Migrated migrated(const std::string& save, const Pack& pack, Defaults defaults) {
    const json::Document before("save", {save});
    if (!before.root())
        throw std::runtime_error(printed(before.problems()) + save);
    json::Document document = before;
    Migrated result;
    Ledger ledger;
    for (const Stage& stage : stagesFrom(pack, versionOf(before.root(), pack, result.problems).value()))
        if (defaults == Defaults::SpeltOut || stage.kind != Stage::Kind::Defaults)
            Migrator{document, document.root(), pack, result.problems, &ledger}.apply(stage);
    result.text = json::onOneLine(document.root());
    for (const LedgerEntry& entry : ledger)
        result.ledger.push_back(
            concat(nameOf(entry.fate), ' ', entry.from, entry.from.empty() ? "" : " -> ", entry.pointer));
    for (const LedgerEntry& entry : keptFields(document.root(), ledger))
        result.kept.push_back(entry.pointer);
    const json::Document after("migrated", {result.text});
    result.losses = workshop::lossesAmong(workshop::compareSaves(before.root(), after.root(), pack.migrations));
    return result;
}

Strings placesOf(const Problems& problems) {
    Strings places;
    for (const Problem& problem : problems)
        places.push_back(concat(problem.code, ' ', problem.location.pointer));
    return places;
}

Leaves leavesOf(json::Value value) {
    REQUIRE(bool(value));
    Leaves leaves;
    collectLeaves(value, "", leaves);
    std::ranges::sort(leaves);
    return leaves;
}

Leaves leavesOf(const std::string& text) {
    return leavesOf(json::Document("text", {text}).root());
}

} // namespace maeul::test
