#include "cli/outcome.hpp"
#include "support/studio.hpp"

#include <maeul/display/display.hpp>
#include <maeul/save/save.hpp>
#include <maeul/workshop/grid.hpp>

using namespace maeul;
using namespace maeul::test;

namespace {

using Contents = std::map<std::string, std::string>;

Strings linesOf(const std::string& text) {
    Strings lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

struct Studio : Scratch {
    Studio() {
        writeStudio(*this);
        original = contents();

        const Outcome outcome({"init", "--adopt", toUtf8(path())});
        INFO(outcome.out << outcome.errors);
        REQUIRE(outcome.status == 0);
        adopted = contents();
    }

    Outcome run(const std::string& line) const {
        Outcome outcome = test::maeul(*this, line);
        INFO(line << '\n' << outcome.out << outcome.errors << read("maeul.json"));
        REQUIRE(outcome.status == 0);
        return outcome;
    }

    void setCell(const std::string& table, const workshop::CellChange& change) const {
        workshop::WorkingCopy working(path());
        working.apply(workshop::setCells(working, table, std::array{change}).value());
        REQUIRE(working.save());
    }

    /// Each line that is in only one of the two states, without its indent.
    Strings changedLines() const {
        Strings changed;
        Contents now = contents(), then = adopted;
        for (const auto& [sign, one, other] : {std::tuple("- ", &then, &now), {"+ ", &now, &then}})
            for (const auto& [file, text] : Contents(*one)) {
                const Strings others = text == (*other)[file] ? none : linesOf((*other)[file]);
                for (const std::string& line : text == (*other)[file] ? none : linesOf(text))
                    if (std::ranges::count(others, line) == 0)
                        changed.push_back(sign + line.substr(line.find_first_not_of(' ')));
            }
        return changed;
    }

    Contents original;
    Contents adopted;
};

} // namespace

TEST_CASE("a studio's repository is adopted, checked and shown, and a new persona changes one line of it") {
    const Studio studio;
    Contents withoutSettings = studio.adopted;
    CHECK(withoutSettings.erase("maeul.json") == 1);
    CHECK((withoutSettings == studio.original));

    CHECK(holds(studio.run("check --strict").out, "7 roles, 42 candidates"));
    auto farmer = studio.run("show farmer-1 --json --locale en").json();
    const Display shipped(loadPack(DiskFiles(shippedPack())).pack, "en");
    const Candidate& same = *shipped.pack().candidates.get("farmer-1");
    CHECK(farmer["name"] == shipped.name(same));
    CHECK(farmer["intro"] == shipped.intro(same));
    CHECK(holds(farmer["say"], concat("levelup: ", shipped.say(same, Situation::LevelUp))));
    CHECK(farmer["price"] == "{gold: 100}");
    CHECK(farmer["portrait"] == "{row: 6, column: 0, x: 8, y: 6, width: 48, height: 48}");

    const std::string shown = studio.run("save show @" + studioSave + " --locale en").out;
    CHECK(holds(shown, shipped.name(same)));
    CHECK(holds(shown, "Old Tom"));
    CHECK(holds(shown, "Version 27: 2 villagers.\n"));

    studio.setCell("roster", {"farmer-2", "persona", "gentle"});
    CHECK(studio.changedLines() == Strings{R"(- "farmer-2": "stubborn",)", R"(+ "farmer-2": "gentle",)"});
}

TEST_CASE("edits are written back in the studio's own shape") {
    const Studio studio;
    SECTION("a price") {
        studio.setCell("roster", {"farmer-1", "price.gold", "120"});
        CHECK(
            studio.changedLines().back() ==
            R"(+ "farmer-1": { "job": "farmer", "cost": 120, "currency": "gold", "stats": { "gatherSpeed": 1.0 }, "look": "classic" },)");
        CHECK(studio.changedLines().size() == 2);
    }
    SECTION("a text, which stays i18next's") {
        studio.setCell("texts", {"hud.joined", "en", "{{name}}'s here"});
        CHECK(holds(studio.changedLines().back(), R"("joined": "{{name}}'s here", "logs_one")"));
        CHECK(studio.run("i18n format hud.joined --arg name=Nell --locale en").out == "Nell's here\n");
    }
    SECTION("a gathered plural is refused") {
        const workshop::WorkingCopy working(studio.path());
        const auto edit =
            workshop::setCells(working, "texts", std::array{workshop::CellChange{"hud.logs", "en", "logs"}});
        CHECK(holds(edit ? "" : edit.error(), "one key for each plural form"));
    }
    SECTION("set goes by the file's own keys") {
        studio.run("set " + studioRoster + " /recruits/farmer-1/cost 7");
        CHECK(studio.run("show farmer-1 --json").json()["price"] == "{gold: 7}");
    }
    SECTION("a role is renamed with what is supplied for it, and without an alias") {
        studio.run("rename cook chef");
        CHECK(holds(studio.read("maeul.json"), R"("chef": {"kind": "crafter"})"));
        CHECK(holds(studio.read(studioRoster), R"("cook-1": { "job": "chef",)"));
        CHECK(studio.files().read("data/migrations.json").isMissing());
        studio.run("check --strict");
    }
    SECTION("a file that is left out is never written") {
        CHECK(test::maeul(studio, "add items rice --force").status == 1);
        CHECK(studio.changedLines() == none);
    }
    SECTION("a candidate is deleted") {
        studio.run("delete farmer-2");
        CHECK(!holds(studio.read(studioRoster) + studio.read(studioPersonas), "farmer-2"));
        CHECK(holds(studio.run("check --no-pictures").out, "41 candidates"));
    }
}

TEST_CASE("a problem in a studio's file is told at its own line and pointer") {
    const Studio studio;
    studio.replace(studioRoster, R"("farmer-2": { "job": "farmer")", R"("farmer-2": { "job": "famer")");
    const std::string problems = test::maeul(studio, "check --json").json()["problems"];
    CHECK(holds(problems, "file: src/data/villagers.json, line: 5, column: 26, pointer: /recruits/farmer-2/job"));
}

TEST_CASE("a studio's sheets are shown at work, and are never baked over or called stale") {
    const Studio studio;
    studio.copyShipped({"data/characters/farmer-1.json", "sprites/layers", "sprites/substitutes.json"});
    CHECK(holds(test::maeul(studio, "bake --force").out, "[foreign-sheet]"));
    for (const auto& [file, bytes] : studio.adopted)
        REQUIRE(studio.read(file) == bytes);
    CHECK(!holds(test::maeul(studio, "check").out, "stale"));
    studio.run("vignette farmer-1 --at 0 --out @shown.png");
    CHECK(loadPack(studio.files()).pack->roles.get("farmer")->vignette.value().animation == "thrust");
    CHECK(readImage(studio, "shown.png").bounds() == Rect{0, 0, 224, 120});
}

TEST_CASE("an alias that names no key is an error, and is not followed") {
    const Studio studio;
    const std::string alias =
        GENERATE(R"("id": "")", R"("persona": "")", R"("price.": "cost")", R"("traits.atk": "a..b")");
    studio.replace("maeul.json", R"("look": "")", R"("look": "", )" + alias);
    CHECK(holds(test::maeul(studio, "check").out, "this names no key"));
    CHECK(holds(test::maeul(studio, "add roster farmer-7 --like farmer-1 --dry-run").out,
                R"("farmer-7": { "job": "farmer")"));
}

TEST_CASE("tables that overlap are an error, and their file is not edited") {
    const Studio studio;
    studio.replace("maeul.json", R"("/temperaments")", R"("")");
    CHECK(holds(test::maeul(studio, "check").out, "another table already overlaps"));
    CHECK(test::maeul(studio, "add personas calm --force").status == 1);
    CHECK(studio.read(studioPersonas) == studio.original.at(studioPersonas));
}

TEST_CASE("particles are left as written if the game does not pick them") {
    const Studio studio;
    const std::string line = "i18n format hud.joined --arg name=보리 --locale ko";
    CHECK(studio.run(line).out == "보리이(가) 왔어요\n");
    studio.replace("maeul.json", R"("particles": false)", R"("particles": true)");
    CHECK(studio.run(line).out == "보리가 왔어요\n");
}

TEST_CASE("only keys with a chosen prefix are checked") {
    const Studio studio;
    CHECK(!holds(studio.run("check").out, "hud.onlyHere"));
    studio.replace("maeul.json", R"("people.")", R"("people.", "hud.")");
    CHECK(holds(test::maeul(studio, "check").out, "hud.onlyHere"));
}

TEST_CASE("a studio's save is written back with its envelope and its own shapes untouched") {
    const Studio studio;
    const PackPtr pack = loadPack(studio.files()).pack;
    Problems problems;
    const json::Document before("before", {studio.read(studioSave)});
    const Save save = readSave(before, *pack, problems).value();
    CHECK(printed(problems) == noProblems);
    const json::Document after("after", {writeSave(save)});
    for (const char* pointer :
         {"/meta", "/checksum", "/kingdom/gold", "/kingdom/inventory", "/kingdom/residents/0/status",
          "/kingdom/residents/1/battle", "/kingdom/residents/1/buffs", "/kingdom/residents/1/equipment"}) {
        const json::Path path = json::parsePointer(pointer).value();
        CHECK(flat(json::valueAt(after.root(), path)) == flat(json::valueAt(before.root(), path)));
    }
    CHECK(printed(after.problems()) == noProblems);
    CHECK(writeSave(readSave(after, *pack, problems).value()) == after.text());
}

TEST_CASE("what a studio's own migration wrote is held to the changes that it intended") {
    const Studio studio;
    for (const char* folder : {"before", "after"})
        studio.write(concat(folder, "/slot1.json"), studio.read(studioSave));
    studio.replace("after/slot1.json", "27", "28");
    studio.replace("after/slot1.json", R"("device")", R"("platform")");
    studio.write(
        "intended.json",
        R"({"version": 28, "steps": [{"version": 28, "do": "rename", "field": "/meta/device", "to": "platform"}]})");
    CHECK(test::maeul(studio, "save diff @before @after").status == 1);
    CHECK(holds(studio.run("save diff @before @after --intended @intended.json").out, "nothing lost"));

    studio.replace("after/slot1.json", R"("stage": 3, )", "");
    const Outcome lossy = test::maeul(studio, "save diff @before @after --intended @intended.json");
    CHECK(lossy.status == 1);
    CHECK(holds(lossy.errors, "/kingdom/residents/1/battle/stage"));
}

TEST_CASE("the report is one page, in which users' texts stay text") {
    const Studio studio;
    studio.setCell("texts", {"people.farmer-1.name", "en", "<script>x</script>"});
    studio.run("report --locale en --out @report.html");
    const std::string page = studio.read("report.html");
    const auto count = [&](std::string_view part) {
        std::size_t found = 0;
        for (std::size_t at = page.find(part); at != std::string::npos; at = page.find(part, at + 1))
            ++found;
        return found;
    };
    CHECK(count("src=\"data:image/png") == 42);
    CHECK(count("src=\"data:image/gif") == 7);
    CHECK(count("src=") == 49);
    CHECK(count("<script") == 0);
    CHECK(count("&#60;script&#62;") == 2);
}

TEST_CASE("adopting refuses to replace settings, or to guess without a roster") {
    const Studio studio;
    CHECK(holds(Outcome({"init", "--adopt", toUtf8(studio.path())}).errors, "maeul.json already"));
    CHECK(studio.changedLines() == none);
    const Scratch empty;
    CHECK(holds(Outcome({"init", "--adopt", toUtf8(empty.path())}).errors, "table of candidates"));
    CHECK(empty.contents().empty());
    empty.write("roster.json", "[\n{},]");
    CHECK(holds(Outcome({"init", "--adopt", toUtf8(empty.path())}).errors, "cannot be read: roster.json:2:"));
}
