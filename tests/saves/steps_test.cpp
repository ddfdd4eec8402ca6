#include "history.hpp"

#include <maeul/save/migration.hpp>
#include <maeul/workshop/save_summary.hpp>

namespace maeul::test {
namespace {

/// The members of a save of version 11 after these steps. Nothing may be lost, and a second time must change nothing.
std::string after(const Strings& steps, const std::string& members, const Strings& problems = {}) {
    const PackPtr pack = packWithSteps(steps);
    const Migrated once = migrated(concat(R"({"version": 11, )", members, '}'), *pack, Defaults::LeftOut);
    INFO(once.text);
    CHECK(placesOf(once.problems) == problems);
    CHECK(printed(once.losses) == noProblems);
    const Migrated twice = migrated(once.text, *pack);
    CHECK(twice.text == once.text);
    CHECK(twice.ledger == none);
    constexpr std::string_view start = R"({"version": 12, )";
    REQUIRE(once.text.starts_with(start));
    return once.text.substr(start.size(), once.text.size() - start.size() - 1);
}

std::string moving(std::string_view field, std::string_view to) {
    return concat(R"("do": "move", "field": ")", field, R"(", "to": ")", to, '"');
}

constexpr auto longHistory = R"({"version": 14, "steps": [
    {"version": 11, "do": "add", "field": "/villagers/*/rosterId", "value": null},
    {"version": 12, "do": "rename", "field": "/people", "to": "villagers"},
    {"version": 12, "do": "rename", "field": "/villagers/*/lvl", "to": "level"},
    {"version": 12, "do": "map", "field": "/villagers/*/status", "values": {"0": "idle", "1": "nap"}},
    {"version": 13, "do": "move", "field": "/wallet/coins", "to": "/gold"},
    {"version": 13, "do": "drop", "field": "/wallet", "reason": "Only coins counted."},
    {"version": 14, "do": "map", "field": "/villagers/*/status", "values": {"nap": "resting"}},
    {"version": 14, "do": "move", "field": "/villagers/*/tool", "to": "/villagers/*/equipment/weapon"},
    {"version": 14, "do": "add", "field": "/weather", "value": "fair"}],
    "aliases": {"items": {"rake": "hoe"}}})";

constexpr auto oldSave = R"({"version": 11, "wallet": {"coins": 70, "lint": 1}, "tax": 0.150,
    "people": [{"id": "v", "role": "farmer", "lvl": 2, "status": 1, "tool": "rake"}]})";

} // namespace

TEST_CASE("add fills only what is absent and makes no parents") {
    CHECK(after({R"("do": "add", "field": "/l/*/x", "value": {"n": [1.50]})"},
                R"("l": [{}, {"x": 1}, {"x": null}, 7, []])") ==
          R"("l": [{"x": {"n": [1.50]}}, {"x": 1}, {"x": null}, 7, []])");
    CHECK(after({R"("do": "add", "field": "/a/b", "value": 1)"}, R"("z": 0)") == R"("z": 0)");
    CHECK(after({R"("do": "add", "field": "/o/*/a~1b~0", "value": "")"}, R"("o": {"k": {}})") ==
          R"("o": {"k": {"a/b~": ""}})");
}

TEST_CASE("rename keeps the field's place and takes that of a null") {
    const std::string step = R"("do": "rename", "field": "/l/*/a", "to": "b")";
    CHECK(after({step}, R"("l": [{"a": [1e999], "z": 0}, {"b": 2}, {"b": null, "a": 3}])") ==
          R"("l": [{"b": [1e999], "z": 0}, {"b": 2}, {"b": 3}])");
    CHECK(after({step}, R"("l": [{"a": 1, "a": 2}])") == R"("l": [{"b": 1, "a": 2}])");
}

TEST_CASE("move goes up and down and into its own name") {
    CHECK(after({moving("/a/b", "/c")}, R"("a": {"b": 1})") == R"("a": {}, "c": 1)");
    CHECK(after({moving("/a", "/b/c/d")}, R"("a": 1, "b": {"z": 0})") == R"("b": {"z": 0, "c": {"d": 1}})");
    CHECK(after({moving("/a", "/b/c")}, R"("a": 1, "b": null)") == R"("b": {"c": 1})");
    CHECK(after({moving("/a", "/a/old")}, R"("a": {"old": 1})") == R"("a": {"old": {"old": 1}})");
    CHECK(after({moving("/a", "/b/c")}, R"("z": 0)") == R"("z": 0)");
    CHECK(after({moving("/a", "/t"), moving("/b", "/a"), moving("/t", "/b")}, R"("a": 1, "b": 2)") ==
          R"("b": 1, "a": 2)");
}

TEST_CASE("A move onto a value keeps both and is an error") {
    for (const char* members : {R"("a": 1, "b": {"c": 2})", R"("a": 1, "b": {"c": 1})", R"("a": 1, "b": [])"})
        CHECK(after({moving("/a", "/b/c")}, members, {"migration-conflict /a"}) == members);
}

TEST_CASE("A move never nests a save deeper than can be read") {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK(after({moving("/a", "/b/c")}, "\"a\": " + nested(126)) == concat(R"("b": {"c": )", nested(126), '}'));
    CHECK(after({moving("/a", "/b/c")}, "\"a\": " + nested(127), {"migration-conflict /a"}) == "\"a\": " + nested(127));
}

TEST_CASE("map changes each listed value once") {
    CHECK(after({R"("do": "map", "field": "/l/*", "values": {"a": "b", "b": "a", "1": [0], "true": null, "null": 0,
                                                             "_x": "y"})"},
                R"("l": ["a", "b", "c", 1, 1.0, "1", true, null, "_x", {"a": 1}])") ==
          R"("l": ["b", "a", "c", [0], [0], [0], null, 0, "y", {"a": 1}])");
}

TEST_CASE("drop removes the field with all that it holds") {
    CHECK(after({R"("do": "drop", "field": "/l/*/a")"}, R"("a": 0, "l": [{"a": {"b": 1}, "z": 0}, {}])") ==
          R"("a": 0, "l": [{"z": 0}, {}])");
}

TEST_CASE("A save takes the steps above its version in order") {
    const PackPtr pack = packWith(longHistory);
    const Migrated result = migrated(oldSave, *pack, Defaults::LeftOut);
    CHECK(result.text == R"({"version": 14, "tax": 0.150, "villagers": [{"id": "v", "role": "farmer", "level": 2, )"
                         R"("status": "resting", "equipment": {"weapon": "hoe"}}], "gold": 70, "weather": "fair"})");
    CHECK(result.ledger == Strings{"renamed /people -> /villagers", "renamed /villagers/0/lvl -> /villagers/0/level",
                                   "remapped /villagers/0/status", "renamed /wallet/coins -> /gold", "dropped /wallet",
                                   "remapped /villagers/0/status",
                                   "renamed /villagers/0/tool -> /villagers/0/equipment/weapon", "defaulted /weather",
                                   "remapped /villagers/0/equipment/weapon", "remapped /version"});
    CHECK(printed(result.losses) == noProblems);
    CHECK(saveFrom(oldSave, *pack) == saveFrom(migrated(oldSave, *pack).text, *pack));
    CHECK(migrated(R"({"version": 13, "wallet": 1, "villagers": [{"status": 1}]})", *pack, Defaults::LeftOut).text ==
          R"({"version": 14, "wallet": 1, "villagers": [{"status": 1}], "weather": "fair"})");
}

TEST_CASE("The ledger gives each change its step and reason and values") {
    const Scratch folder;
    folder.write("save.json", oldSave);
    const PackPtr pack = packWith(longHistory);
    const workshop::OpenedSave opened = workshop::openSave(folder.path() / "save.json", *pack);
    Strings lines;
    for (const auto& [fate, field, stage, detail, count] : workshop::linesOf(opened.ledger))
        if (fate == Fate::Dropped || fate == Fate::Remapped || field == "/seals")
            lines.push_back(concat(field, ' ', detail, ", ", stage->title(), ": ", stage->reason()));
    CHECK(lines == Strings{R"(/villagers/*/status 1 -> "nap", step 4 (version 12): )",
                           R"(/wallet {"lint": 1}, step 6 (version 13): Only coins counted.)",
                           R"(/villagers/*/status "nap" -> "resting", step 7 (version 14): )",
                           R"(/villagers/*/equipment/weapon "rake" -> "hoe", aliases: The pack renamed this id.)",
                           "/seals 0, defaults: The field was absent.",
                           "/version 11 -> 14, version: Every step is taken."});
    CHECK(leavesOf(workshop::textAfterStages(opened, *pack, 0)) == leavesOf(oldSave));
    CHECK(holds(workshop::textAfterStages(opened, *pack, 1), R"("lvl": 2)"));
    CHECK(workshop::textAfterStages(opened, *pack, opened.stages.size()) == opened.text());
}

TEST_CASE("The ledger lists as kept whatever no change touched") {
    const PackPtr pack = packWithSteps({moving("/a/b", "/c")});
    CHECK(migrated(R"({"version": 11, "a": {"b": [1], "k": []}, "x": 1, "x": [2]})", *pack).kept ==
          Strings{"/a/k", "/x", "/x/0"});
}

TEST_CASE("Defaults are spelt out only when the version is raised and never for an unknown role") {
    const std::string save = R"({"version": @, "villagers": [{"id": "a", "role": "scout"}, {"id": "b", "role": "cook",
                                 "battle": {"damage": 3}}]})";
    CHECK(migrated(filled(save, "11"), *villagePack()).ledger == none);
    const Migrated raised = migrated(filled(save, "10"), *villagePack());
    CHECK(holds(raised.text, R"({"id": "a", "role": "scout"})"));
    CHECK(holds(raised.text, R"("battle": {"damage": 3, "dungeon": null, "foe": 0, )"));
}

TEST_CASE("The shipped pack's one step gives those from before the roster a null rosterId") {
    const Migrations& migrations = shippedEconomy()->migrations;
    CHECK(migrations.steps.size() == 1);
    CHECK_FALSE(migrations.hasAliases());
    CHECK(migrated(R"({"version": 10, "villagers": [{"id": "v"}]})", *shippedEconomy(), Defaults::LeftOut).text ==
          R"({"version": 11, "villagers": [{"id": "v", "rosterId": null}]})");
}

TEST_CASE("A bad step is one error at its place and no save is opened") {
    struct Case {
        const char* step;
        const char* place;
        const char* says;
    };
    // clang-format off
    for (const auto& [step, place, says] : std::initializer_list<Case>{
             {R"("do": "delete", "field": "/a")", "bad-choice /steps/1/do", "add, rename, move, map or drop"},
             {R"("field": "/a")", "missing-key /steps/1", "\"do\""},
             {R"("do": "drop", "reason": "x")", "missing-key /steps/1", "\"field\""},
             {R"("do": "add", "field": "/a", "value": 1, "if": 1)", "unknown-key /steps/1/if", "not a key"},
             {R"("do": "add", "field": "/a")", "migration /steps/1", "needs \"value\""},
             {R"("do": "move", "field": "/a")", "migration /steps/1", "needs \"to\""},
             {R"("do": "map", "field": "/a")", "migration /steps/1", "needs \"values\""},
             {R"("do": "add", "field": "/a", "value": 1, "to": "b")", "migration /steps/1/to", "takes no \"to\""},
             {R"("do": "drop", "field": "/a", "reason": "")", "migration /steps/1/reason", "needs a \"reason\""},
             {R"("do": "map", "field": "/a", "values": [])", "wrong-type /steps/1/values", "an object"},
             {R"("do": "map", "field": "/a", "values": {"a": 1, "a": 2})", "duplicate-key /steps/1/values/a", "again"},
             {R"("do": "add", "field": "a.b", "value": 1)", "migration /steps/1/field", "write a pointer"},
             {R"("do": "add", "field": "", "value": 1)", "migration /steps/1/field", "write a pointer"},
             {R"("do": "add", "field": "/a/", "value": 1)", "migration /steps/1/field", "write a pointer"},
             {R"("do": "add", "field": "/a~2", "value": 1)", "migration /steps/1/field", "write a pointer"},
             {R"("do": "add", "field": "/a/*", "value": 1)", "migration /steps/1/field", "only map"},
             {R"("do": "add", "field": "/format", "value": 1)", "migration /steps/1/field", "itself"},
             {R"("do": "rename", "field": "/a", "to": "version")", "migration /steps/1/to", "itself"},
             {R"("do": "rename", "field": "/a", "to": "/b")", "migration /steps/1/to", "use move"},
             {R"("do": "rename", "field": "/a", "to": "a")", "migration /steps/1/to", "the field itself"},
             {R"("do": "move", "field": "/a", "to": "b")", "migration /steps/1/to", "write a pointer"},
             {R"("do": "move", "field": "/a/b", "to": "/a")", "migration /steps/1/to", "what holds it"},
             {R"("do": "move", "field": "/l/*/a", "to": "/a")", "migration /steps/1/to", "its own record"}}) {
        // clang-format on
        INFO(step);
        const LoadedPack loaded = loadWith(filled(R"({"version": 12, "steps": [
            {"version": 12, "do": "add", "field": "/z", "value": 0}, {"version": 12, @}]})",
                                                  step));
        REQUIRE(placesOf(loaded.problems) == Strings{place});
        CHECK(holds(loaded.problems[0].message, says));
        Problems problems;
        CHECK_FALSE(readSave(json::Document("save", {R"({"version": 11, "villagers": []})"}), *loaded.pack, problems));
        CHECK(codesOf(problems) == Strings{"migration"});
    }
}

TEST_CASE("A bad file of migrations is one error at its place") {
    const std::string step = R"("do": "add", "field": "/a", "value": 1)";
    for (const auto& [file, place] :
         {std::pair("", "empty-file "),
          {"[]", "wrong-type "},
          {"{}", "missing-key "},
          {R"({"version": 12, "steps": [)", "syntax "},
          {R"({"version": 12, "step": []})", "unknown-key /step"},
          {R"({"version": 12, "steps": [{"version": 13, @}]})", "migration /steps/0/version"},
          {R"({"version": 12, "steps": [{"version": 12, @}, {"version": 11, @}]})", "migration /steps/1/version"},
          {R"({"version": 12, "aliases": {"things": {}}})", "unknown-key /aliases/things"},
          {R"({"version": 12, "aliases": {"items": {"a": 1}}})", "wrong-type /aliases/items/a"},
          {R"({"version": 12, "aliases": {"items": {"a": "a"}}})", "alias /aliases/items/a"},
          {R"({"version": 12, "aliases": {"items": {"a": "b", "b": "c", "c": "b"}}})", "alias /aliases/items/a"},
          {R"({"version": 12, "aliases": {"items": {"coal": "stone"}}})", "alias /aliases/items/coal"}}) {
        INFO(file);
        const LoadedPack loaded = loadWith(filled(file, step));
        CHECK(placesOf(loaded.problems) == Strings{place});
        CHECK(loaded.pack->migrations.isBroken);
    }
}

TEST_CASE("A step that forgets the star and an alias to nothing are warnings") {
    const LoadedPack loaded = loadWith(R"({"version": 12, "steps": [
        {"version": 12, "do": "rename", "field": "/villagers/lvl", "to": "level"}], "aliases": {"items": {"a": "b"}}})");
    CHECK(placesOf(loaded.problems) == Strings{"migration /steps/0/field", "alias /aliases/items/a"});
    CHECK(countOf(loaded.problems, Severity::Warning) == 2);
    CHECK_FALSE(loaded.pack->migrations.isBroken);
}

} // namespace maeul::test
