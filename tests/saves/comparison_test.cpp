#include "history.hpp"

#include <maeul/json/writer.hpp>
#include <maeul/workshop/save_diff.hpp>

namespace maeul::test {
namespace {

Strings differences(const std::string& before, const std::string& after, const Pack& pack = *villagePack()) {
    const json::Document earlier("before", {before}), later("after", {after});
    Strings lines;
    for (const workshop::Difference& one : workshop::compareSaves(earlier.root(), later.root(), pack.migrations))
        lines.push_back(
            concat(nameOf(one.kind), ' ', (one.before ? one.before : one.after).pointer(), one.isLoss() ? "!" : ""));
    return lines;
}

void collectValues(json::Value value, std::vector<json::Value>& all) {
    for (const json::Value member : value) {
        all.push_back(member);
        collectValues(member, all);
    }
}

} // namespace

TEST_CASE("The comparison fails when any value of a migrated save is deleted or changed") {
    const PackPtr pack =
        packWithSteps({R"("do": "rename", "field": "/villagers/*/lvl", "to": "level")",
                       R"("do": "move", "field": "/wallet/coins", "to": "/gold")",
                       R"("do": "drop", "field": "/wallet")", R"("do": "move", "field": "/realm", "to": "/realm/old")",
                       R"("do": "map", "field": "/villagers/*/status", "values": {"nap": "resting"})"},
                      R"({"items": {"corn": "wheat", "rake": "hoe"}})");
    const json::Document before("save", {R"({"version": 11, "wallet": {"coins": 7, "lint": 1},
        "realm": {"tax": 0.15, "big": 12345678901234567890123, "empty": [], "flags": [true, true]},
        "inventory": {"corn": 5, "wheat": 5, "rake": 1}, "villagers": [
        {"id": "a", "lvl": 2, "status": "nap", "assignment": null, "equipment": {"weapon": "rake"}},
        {"id": "b", "lvl": 2, "status": "idle", "skills": {}}]})"});
    const Migrated result = migrated(before.text(), *pack, Defaults::LeftOut);
    REQUIRE(printed(result.losses) == noProblems);

    for (std::size_t i = 0; i + 1 < json::Document("after", {result.text}).size(); ++i) {
        for (const std::string_view harm : {"", "5", "null", "\"other\"", "12345678901234567890124"}) {
            json::Document after("after", {result.text});
            std::vector<json::Value> values;
            collectValues(after.root(), values);
            INFO(values.at(i).pointer() << " becomes " << harm);
            // Filling in a null loses nothing.
            if (!harm.empty() && values.at(i).is(json::Type::Null))
                continue;
            harm.empty() ? after.detach(values.at(i)) : after.replace(values.at(i), json::Tree::parse(harm));
            CHECK_FALSE(
                workshop::lossesAmong(workshop::compareSaves(before.root(), after.root(), pack->migrations)).empty());
        }
    }
}

TEST_CASE("The comparison minds neither order nor spelling") {
    CHECK(differences(R"({"a": 1.50, "b": "\u0041", "l": [{"id": "x"}, {"id": "y"}]})",
                      R"({"l": [{"id": "y"}, {"id": "x"}], "b": "A", "a": 15e-1})") == none);
}

TEST_CASE("The comparison names what vanished and changed and was added") {
    CHECK(
        differences(R"({"version": 10, "a": 1, "b": null, "c": null, "l": [{"id": "x"}, {"id": "y"}], "r": 1, "r": 2})",
                    R"({"version": 11, "a": 2, "b": [], "l": [{"id": "y"}], "r": 1, "n": {"m": 1}})") ==
        Strings{"changed /version", "changed /a!", "changed /b", "vanished /c!", "vanished /l/0!", "vanished /r!",
                "added /n"});
}

TEST_CASE("A step excuses only saves that crossed its version") {
    const PackPtr pack = packWithSteps({R"("do": "drop", "field": "/a")"});
    CHECK(differences(R"({"version": 11, "a": 1})", R"({"version": 12})", *pack) ==
          Strings{"changed /version", "vanished /a"});
    CHECK(differences(R"({"version": 11, "a": 1})", R"({"version": 11})", *pack) == Strings{"vanished /a!"});
    CHECK(differences(R"({"version": 12, "a": 1})", R"({"version": 12})", *pack) == Strings{"vanished /a!"});
}

} // namespace maeul::test
