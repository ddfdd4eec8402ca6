#include "cli/outcome.hpp"

#include <maeul/display/animations.hpp>
#include <maeul/save/save.hpp>
#include <maeul/workshop/grid.hpp>

using namespace maeul;
using namespace maeul::test;

TEST_CASE("each usual shape of roster and personas is understood, and edited in place") {
    struct Case {
        std::string roster, personas, before, after;
    };
    const Case one = GENERATE(
        Case{
            R"([{"key": "cook-1", "class": "cook", "personality": "shy"}, {"key": "cook-2", "class": "cook", "personality": "bold"}])",
            "{}", R"("shy")", R"("bold")"},
        Case{R"({"cook": [{"id": "cook-1"}, {"id": "cook-2"}]})", R"({"cook-1": "shy", "cook-2": "bold"})", R"("shy")",
             R"("bold")"},
        Case{R"({"cook-1": {"role": "cook"}, "cook-2": {"role": "cook"}})",
             R"([{"id": "cook-1", "persona": "shy"}, {"id": "cook-2", "persona": "bold"}])", R"("shy")", R"("bold")"},
        Case{R"({"all": [{"id": "cook-1", "role": "cook"}, {"id": "cook-2", "role": "cook"}]})",
             R"({"shy": ["cook-1"], "bold": ["cook-2"]})", R"(["cook-1"], "bold": ["cook-2"])",
             R"([], "bold": ["cook-2", "cook-1"])"},
        Case{R"({"cook-1": {"role": "cook"}, "cook-2": {"role": "cook"}})",
             R"([{"id": "shy", "cast": ["cook-1"]}, {"id": "bold", "cast": ["cook-2"]}])",
             R"(["cook-1"]}, {"id": "bold", "cast": ["cook-2"])",
             R"([]}, {"id": "bold", "cast": ["cook-2", "cook-1"])"});
    const Scratch game;
    game.write("game/roster.json", one.roster);
    game.write("game/personas.json", one.personas);
    game.write("lang/ko.json", R"({"npc_cook-1_name": "하나", "npc_cook-2_name": "두리"})");
    REQUIRE(Outcome({"init", "--adopt", toUtf8(game.path())}).status == 0);
    CAPTURE(one.roster, one.personas, game.read("maeul.json"));
    auto shown = test::maeul(game, "show cook-1 --json").json();
    CHECK(Strings{shown["name"], shown["role"], shown["persona"], shown["traits"], shown["problems"]} ==
          Strings{"하나", "cook", "shy", "{}", "[]"});

    workshop::WorkingCopy working(game.path());
    working.apply(
        workshop::setCells(working, "roster", std::array{workshop::CellChange{"cook-1", "persona", "bold"}}).value());
    REQUIRE(working.save());
    std::string expected = one.roster + one.personas;
    expected.replace(expected.find(one.before), one.before.size(), one.after);
    CHECK(game.read("game/roster.json") + game.read("game/personas.json") == expected);
}

TEST_CASE("a pack in our own shape needs no settings") {
    const SmallPack pack;
    CHECK(Outcome({"init", "--adopt", toUtf8(pack.path()), "--json", "--dry-run"}).json()["settings"] == "{}");
    CHECK(pack.files().read("maeul.json").isMissing());
}

TEST_CASE("our migrations work inside an envelope, and pass over a battle of the game's own") {
    const SmallPack pack;
    pack.write("maeul.json", R"({"save": {"version": "/meta/v", "villagers": "/state/people"}})");
    pack.write("data/migrations.json",
               R"({"version": 3, "steps": [{"version": 3, "do": "rename", "field": "/state/coins", "to": "gold"}]})");
    const PackPtr loaded = pack.load().pack;
    pack.write("old.json", concat(R"({"meta": {"v": 2}, "state": {"coins": 5, "people": [{"id": "a", "role": ")",
                                  loaded->roles.ids[0], R"(", "battle": {"stage": 3}}]}})"));
    REQUIRE(test::maeul(pack, "save migrate @old.json --out @new.json").status == 0);
    const json::Document migrated("new", {pack.read("new.json")});
    CHECK(flat(migrated.root()["meta"]) == "{v: 3}");
    CHECK(flat(migrated.root()["state"]["gold"]) == "5");
    CHECK(flat(migrated.root()["state"]["people"].firstChild()["battle"]) == "{stage: 3}");
    CHECK(!migrated.root()["state"]["version"]);

    const json::Document blank("blank", {writeSave(blankSave(*loaded))});
    CHECK(flat(blank.root()["meta"]) + flat(blank.root()["state"]["people"]) == "{v: 3}[]");
}

TEST_CASE("a language's files are namespaces, and a new text goes to its own") {
    const Scratch game;
    game.write("roster.json", R"({"cook-1": {"role": "cook"}, "cook-2": {"role": "cook"}})");
    game.write("locales/en/people.json", R"({"cook-1": "Hana", "cook-2": "Duri"})");
    game.write("locales/ko/people.json", R"({"cook-1": "하나"})");
    for (const char* file : {"locales/en/ui.json", "locales/ko/ui.json"})
        game.write(file, R"x({"hire": "$t(people:cook-1) {{price}}"})x");
    REQUIRE(Outcome({"init", "--adopt", toUtf8(game.path())}).status == 0);
    CHECK(test::maeul(game, "i18n format ui:hire --arg price=5 --locale ko").out == "하나 5\n");
    CHECK(holds(test::maeul(game, "check").out, R"(ko/people.json:1:1: error: ko has no text "people:cook-2")"));

    workshop::WorkingCopy working(game.path());
    working.apply(
        workshop::setCells(working, "roster", std::array{workshop::CellChange{"cook-2", "name.ko", "두리"}}).value());
    REQUIRE(working.save());
    CHECK(game.read("locales/ko/people.json") == R"({"cook-1": "하나", "cook-2": "두리"})");
    CHECK(test::maeul(game, "check --strict").status == 0);
}

TEST_CASE("a foreign sheet's rows come from its metadata, else from the settings, else from its definition") {
    const Scratch game;
    game.write("data/roles.json", R"({"roles": [{"id": "cook", "kind": "crafter"}]})");
    const auto rowOfThrust = [&](std::string_view metadata, std::string_view settings) {
        game.write("sprites/characters/cook.json", concat(R"({"portrait": {"row": 2})", metadata, '}'));
        game.write("maeul.json", concat(R"({"tables": {"sheets": {}})", settings, '}'));
        const PackPtr pack = loadPack(game.files()).pack;
        return stripOf(*pack, pack->sheets.records.at(0), "thrust").value().row;
    };
    const std::string_view inSettings = R"(, "sheets": {"animations": {"thrust": {"row": 20, "frames": 8}}})";
    game.write("data/characters/cook.json", R"({"id": "cook", "name": "", "description": "", "bodyType": "male",
                                                "animations": ["walk", "thrust", "spellcast"], "layers": []})");
    CHECK(rowOfThrust("", "") == 4);
    CHECK(rowOfThrust("", inSettings) == 20);
    CHECK(rowOfThrust(R"(, "animations": {"thrust": 12})", inSettings) == 12);
    CHECK(rowOfThrust(R"(, "animations": [{"name": "thrust", "row": 16}])", inSettings) == 16);
    CHECK(rowOfThrust(R"(, "animations": ["walk", "thrust"])", inSettings) == 0);
}
