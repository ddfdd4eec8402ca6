#include "breaks.hpp"
#include "cli/outcome.hpp"
#include "support/catch.hpp"
#include "support/small_pack.hpp"
#include "workshop/pack_files.hpp"

#include <maeul/art/png.hpp>
#include <maeul/base/codes.hpp>
#include <maeul/base/words.hpp>
#include <maeul/display/display.hpp>

#include <maeul/workshop/bundling.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/impact.hpp>
#include <maeul/workshop/looks.hpp>
#include <maeul/workshop/proof.hpp>
#include <maeul/workshop/save_diff.hpp>
#include <maeul/workshop/spreadsheet.hpp>
#include <maeul/workshop/switch_test.hpp>

#include <algorithm>
#include <set>

namespace maeul::test {
namespace {

Problems run(const SmallPack& pack, Verb verb) {
    if (verb == Verb::Check || verb == Verb::Bake)
        return verb == Verb::Check ? pack.check() : pack.bake();
    if (verb == Verb::VerifyBundle)
        return workshop::verifyShipment(pack.files());
    if (verb == Verb::Import)
        return workshop::importGrid(workshop::WorkingCopy(pack.path()), "items", "items.csv", pack.read("items.csv"))
            .problems;
    const LoadedPack loaded = pack.load();
    if (verb == Verb::Proof)
        return workshop::ProofSheet::open(std::make_shared<LoadedPack>(pack.load()), pack.files())
            .value()
            .problemsOf(loaded.pack->displayOrder);
    if (verb == Verb::Switch)
        return workshop::runSwitchTest(
                   loaded,
                   workshop::openSave(pack.files().pathOf(save), *loaded.pack, workshop::WithLedger::No).save.value())
            .problems;
    if (verb == Verb::ReadSave) {
        Problems problems;
        readSave(*json::readDocument(pack.files(), save), *loaded.pack, problems);
        return problems;
    }
    if (verb == Verb::DiffSaves)
        return workshop::lossesAmong(workshop::compareSaves(json::readDocument(pack.files(), save)->root(),
                                                            json::readDocument(pack.files(), "later.json")->root(),
                                                            {}));
    if (verb == Verb::Impact) {
        const auto saves = workshop::findSaves(std::array{pack.files().pathOf(save)});
        Problems problems = workshop::impactOf(saves, SmallPack().load().pack, loaded.pack).problems;
        for (Problem& problem : problems)
            problem.location.file.erase(0, toUtf8(pack.path()).size() + 1);
        return problems;
    }
    return workshop::generateLooks(loaded, pack.files(), {{loaded.pack->candidates.find("cook-1")}}).problems;
}

/// The line and column of the ^ in `marked`, counted without the library's help.
std::string positionOf(const SmallPack& pack, const std::string& file, std::string marked) {
    if (marked.empty())
        return "1:1";
    const std::size_t mark = marked.find('^');
    const std::string text = pack.read(file);
    const std::size_t start = text.find(marked.erase(mark, 1));
    REQUIRE(start != std::string::npos);
    const std::string before = text.substr(0, start + mark);
    const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
    return concat(std::ranges::count(before, '\n') + 1, ':',
                  std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter) + 1);
}

const Break& breakNamed(std::string_view name) {
    const auto found = std::ranges::find(allBreaks(), name, &Break::name);
    REQUIRE(found != allBreaks().end());
    return *found;
}

} // namespace

TEST_CASE("The small pack has no problems") {
    const SmallPack pack;
    CHECK(printed(pack.check()) == noProblems);
    addEconomy(pack);
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("Each way of breaking a pack gives one problem at its cause") {
    for (const Break& broken : allBreaks()) {
        const SmallPack pack;
        apply(pack, broken);
        const Problems problems = run(pack, broken.verb);
        INFO(broken.name << ":\n" << printed(problems));
        CHECK(problems.size() == 1);
        if (problems.empty())
            continue;
        const auto& [severity, code, at, message, subject] = problems.front();
        CHECK(concat(nameOf(severity), ' ', code) == broken.problem);
        CHECK(at.file == broken.file);
        CHECK(concat(at.line, ':', at.column) == positionOf(pack, broken.file, broken.place));
        CHECK(at.pointer == broken.pointer);
        CHECK(message.contains(broken.says));
    }
}

TEST_CASE("A load that builds on an earlier one gives the same as one from nothing") {
    const SmallPack pack;
    pack.replace("data/characters/cook-1.json", "{", R"({"colour": 1, )");
    pack.replace("data/characters/farmer-2.json", R"("layers": [)", R"("layers": [7, )");
    workshop::PackFiles files(pack.path());
    const workshop::LoadedPackPtr earlier = workshop::loadForEditing(files);
    REQUIRE(codesOf(earlier->problems).size() > codesOf(SmallPack().load().problems).size() + 1);

    const std::string first = "data/characters/cook.json", changed = "data/characters/farmer-1.json";
    // One goes, so that the others have other places in their table.
    files.lay(first, std::nullopt);
    files.lay(changed, pack.read("data/characters/farmer.json"));
    const auto builtOn = workshop::loadForEditing(files, earlier.get()), fromNothing = workshop::loadForEditing(files);
    CHECK(printed(builtOn->problems) == printed(fromNothing->problems));
    CHECK((builtOn->pack->characters.records == fromNothing->pack->characters.records));
    CHECK(builtOn->pack->characters.size() == earlier->pack->characters.size() - 1);
    CHECK((*builtOn->pack->characters.get("farmer-1") != *earlier->pack->characters.get("farmer-1")));
}

TEST_CASE("A sheet that the settings reinterpret is not reinterpreted twice") {
    const SmallPack pack;
    pack.write("maeul.json", R"({"sheets": {"portraitFrom": "sheet"}})");
    pack.write("sprites/characters/cook-1.json", R"({"portrait": {"row": 0, "x": 72, "y": 646}})");
    const workshop::PackFiles files(pack.path());
    const workshop::LoadedPackPtr earlier = workshop::loadForEditing(files);
    const auto builtOn = workshop::loadForEditing(files, earlier.get());
    CHECK(printed(earlier->problems) == printed(SmallPack().load().problems));
    CHECK(builtOn->pack->sheets.get("cook-1")->portrait.row == 10);
}

TEST_CASE("Every problem code has a way of breaking the pack") {
    std::set<std::string_view> tested;
    for (const Break& broken : allBreaks())
        tested.insert(std::string_view(broken.problem).substr(std::string_view(broken.problem).find(' ') + 1));
    for (const Code& code : codes::all) {
        INFO(code.name);
        CHECK(tested.contains(code.name));
    }
}

TEST_CASE("One run reports unrelated problems together and in the order of their places") {
    const SmallPack pack;
    for (const char* name : {"a misspelt layer", "unknown loot", "a lost background", "a quoted number",
                             "a warrior's pouch", "too few personas", "a blank text", "a flat icon"})
        apply(pack, breakNamed(name));
    CHECK(codesOf(pack.check()) == Strings{"unknown-layer", "unknown-reference", "missing-picture", "wrong-type",
                                           "unused-trait", "persona-variety", "missing-text", "blank-picture"});
}

TEST_CASE("A repeated entry does not hide its record's other problems") {
    const SmallPack pack;
    apply(pack, breakNamed("a recipe known twice"));
    pack.replace(roster, "120", R"(120, "seals": 1)");
    CHECK(codesOf(pack.check()) == Strings{"price", "duplicate-entry"});
}

TEST_CASE("Ids changed in the roster alone are a problem each and hide no newcomer's") {
    const SmallPack pack;
    pack.replace(roster, "cook-1", "cook-11");
    SECTION("two of them") {
        pack.replace(roster, "miner-1", "miner-11");
        CHECK(codesOf(pack.check()) == Strings(2, "unknown-reference"));
    }
    SECTION("without personas") {
        pack.remove(personas);
        CHECK(codesOf(pack.check()) == Strings{"unknown-reference", "absent-table"});
    }
    SECTION("beside a new candidate") {
        pack.replace(roster, "[\n", R"([{"id": "bori", "role": "farmer"},)");
        CHECK(codesOf(pack.check()) ==
              Strings{"missing-character", "missing-text", "unknown-reference", "persona-missing"});
    }
}

TEST_CASE("A role without a vignette is reported without pictures if another has one") {
    const SmallPack pack;
    apply(pack, breakNamed("a role without a vignette"));
    CHECK(codesOf(workshop::checkRules(loadPack(pack.files(), {.sheets = false}))) == Strings{"missing-vignette"});
}

TEST_CASE("A role needs four personas unless the pack says otherwise") {
    const SmallPack pack;
    pack.replace(personas, R"("minDistinctPerRole": 2,)", "");
    const Problems problems = pack.check();
    REQUIRE(codesOf(problems) == Strings(5, "persona-variety"));
    CHECK(problems.front().message.contains("farmer has 3 different personas and needs 4"));
}

TEST_CASE("The settings change a problem's severity or turn it off") {
    const SmallPack pack;
    for (const char* name : {"a misspelt trait", "too few heads", "a lost icon"})
        apply(pack, breakNamed(name));
    pack.write(settings,
               R"({"severity": {"unknown-key": "off", "persona-count": "error", "missing-picture": "note"}})");
    const Problems problems = pack.check();
    REQUIRE(codesOf(problems) == Strings{"missing-picture", "persona-count"});
    CHECK(problems[0].severity == Severity::Note);
    CHECK(problems[1].severity == Severity::Error);
    CHECK(workshop::summaryOf(problems) == "1 error, 1 note");
}

TEST_CASE("A game keeps its files and keys where it likes") {
    const SmallPack pack;
    std::filesystem::create_directories(pack.path() / "src");
    for (const auto& [from, to] : {std::pair("i18n", "src/locales"),
                                   {roster, "people.json"},
                                   {"sprites/characters", "src/sheets"},
                                   {"sprites/layers", "lpc"}})
        std::filesystem::rename(pack.path() / from, pack.path() / to);
    for (const char* file : {"src/locales/en.json", "src/locales/ko.json"})
        while (pack.read(file).contains("\"villager.intro."))
            pack.replace(file, "\"villager.intro.", "\"bio.");
    pack.write(settings, R"({"keys": {"intro": "bio.{id}"}, "paths": {"i18n": "src\\locales", "roster": "./people.json",
                             "sheets": "src/sheets/", "layers": "lpc"}})");
    CHECK(printed(pack.check()) == noProblems);
    const PackPtr loaded = pack.load().pack;
    CHECK(Display(loaded, "ko").intro(*loaded->candidates.get("cook-1")) == "ko villager.intro.cook-1");

    pack.remove("src/sheets/cook-1.png");
    CHECK(printed(pack.bake()) == noProblems);
    CHECK(pack.contents().contains("src/sheets/cook-1.png"));

    SECTION("and a refused path or pattern is one problem") {
        const auto [from, to, code] = GENERATE(std::tuple("./people.json", "../people.json", "bad-path"),
                                               std::tuple("src\\\\locales", "/src/locales", "bad-path"),
                                               std::tuple("bio.{id}", "bio.{name}", "bad-pattern"));
        pack.replace(settings, from, to);
        CHECK(codesOf(pack.check()) == Strings{code});
    }
}

TEST_CASE("Roles and roster and names are all that a pack needs") {
    const bool hasOneOfEach = GENERATE(true, false);
    const Scratch pack;
    pack.write(roles, concat(R"({"roles": [{"id": "farmer", "kind": "gatherer"})",
                             hasOneOfEach ? "" : R"(, {"id": "cook", "kind": "crafter"})", "]}"));
    pack.write(roster, concat(R"({"candidates": [{"id": "a", "role": "farmer"})",
                              hasOneOfEach ? "" : R"(, {"id": "b", "role": "cook"})", "]}"));
    pack.write(korean, concat(R"({"villager": {"name": {"a": "보리")", hasOneOfEach ? "" : R"(, "b": "마루")", "}}}"));
    const LoadedPack loaded = loadPack(pack.files());
    const Problems problems = workshop::checkEverything(loaded, pack.files(), {});
    INFO(printed(problems));
    CHECK(codesOf(problems) == Strings(problems.size(), "absent-table"));
    CHECK(countOf(problems, Severity::Note) == problems.size());
    CHECK(loaded.problems.size() == 1);
    CHECK(Display(loaded.pack).rosterName("a") == "보리");

    pack.write(korean, "{}");
    CHECK(countOf(workshop::checkRules(loadPack(pack.files())), Severity::Error) == 1);
}

TEST_CASE("Files that systems and editors leave about are ignored") {
    const SmallPack pack;
    for (const char* folder : {"data/characters/", "i18n/", "sprites/characters/", "sprites/layers/sheet_definitions/"})
        for (const char* name : {".DS_Store", "Thumbs.db", "._cook.json", "cook.json~", ".#cook.json", "cook.json.bak"})
            pack.write(concat(folder, name), "\xFF junk");
    pack.write("data/characters/cook copy.json", pack.read(cook));
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("The cache of sound pictures hides no later damage") {
    const SmallPack pack;
    const auto check = [&] {
        return codesOf(workshop::checkEverything(pack.load(), pack.files(), pack.path() / "memo"));
    };
    REQUIRE(check().empty());
    REQUIRE_FALSE(pack.read("memo").empty());
    apply(pack, breakNamed("twins"));
    apply(pack, breakNamed("a flat background"));
    CHECK(check() == Strings{"same-portrait", "blank-picture"});
    CHECK(check() == Strings{"same-portrait", "blank-picture"});
    pack.write("memo", "not a cache, and of an odd length");
    CHECK(check() == Strings{"same-portrait", "blank-picture"});
}

} // namespace maeul::test
