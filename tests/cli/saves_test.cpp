#include "outcome.hpp"

#include <pugixml.hpp>

namespace maeul::test {
namespace {

constexpr auto oldSave = R"({"version": 10, "tax": 0.150, "villagers": [{"id": "v", "name": "막내", "role": "cook"}]})";
constexpr auto withScout = R"({"version": 11, "villagers": [{"id": "v", "role": "scout"}]})";

} // namespace

TEST_CASE("Each verb on saves has help with an example that is right usage") {
    const Scratch nothing;
    for (const std::string verb :
         {"save show", "save migrate", "save diff", "save check", "save make", "save restore", "impact"}) {
        const std::string help = Outcome(wordsOf(verb + " --help")).out;
        const std::size_t example = help.find("  maeul " + verb + ' ');
        REQUIRE(example != std::string::npos);
        CHECK(holds(Outcome(wordsIn(nothing, help.substr(example + 8) + " --pack @absent")).errors, "is not a folder"));
    }
    for (const char* line : {"save", "save shwo a", "save migrate a --out b --in-place", "save check a --junit b.txt",
                             "save make --out a --villagers 50001", "save migrate @."})
        CHECK(onShipped(nothing, line).status == 2);
}

TEST_CASE("save show gives each villager as the player sees them") {
    const SmallPack pack;
    pack.write("s.json",
               R"({"version": 11, "villagers": [{"id": "a", "name": "x", "role": "cook", "rosterId": "cook-1"},
        {"id": "b", "name": "막내", "role": "cook"}, 7]})");
    const Outcome shown = maeul(pack, "save show @s.json --locale ko --json");
    CHECK(shown.status == 1);
    CHECK(shown.json().at("setAside") == "1");
    CHECK(shown.json().at("villagers") ==
          "[{id: a, name: 마루, role: cook, level: 1, rosterId: cook-1, characterId: cook-1, persona: calm, "
          "nameFrom: roster, faceFrom: own}, {id: b, name: 막내, role: cook, level: 1, rosterId: null, "
          "characterId: cook, persona: null, nameFrom: beforeRoster, faceFrom: beforeRoster}]");
    CHECK(holds(maeul(pack, "save show @s.json").out, "2 villagers and 1 set aside"));
    CHECK(holds(maeul(pack, "save show @absent.json").errors, "there is no such file"));
    CHECK(holds(maeul(pack, "save show @data").errors, "is a folder"));
}

TEST_CASE("One very long name does not widen every row") {
    const Scratch folder;
    folder.write("s.json", filled(R"({"version": 11, "villagers": [{"id": "a", "role": "cook", "name": "@"},
        {"id": "b", "role": "cook"}]})",
                                  std::string(10'000, 'x')));
    CHECK(onShipped(folder, "save show @s.json").out.size() < 11'000);
}

TEST_CASE("save migrate prints the ledger and writes only where it is told") {
    const Scratch folder;
    folder.write("old.json", oldSave);
    const auto json = onShipped(folder, "save migrate @old.json --json").json();
    CHECK(folder.contents().size() == 1);
    CHECK(json.at("from") + ' ' + json.at("to") == "10 11");
    CHECK(json.at("changes").starts_with(
        "[{change: defaulted, pointer: /villagers/0/rosterId, after: null, step: step 1"));
    CHECK(json.at("kept") == "[/tax, /villagers/0/id, /villagers/0/name, /villagers/0/role]");

    CHECK(holds(onShipped(folder, "save migrate @old.json --out @new.json").out, "4 fields kept, nothing lost"));
    CHECK(folder.read("old.json") == oldSave);
    CHECK(holds(folder.read("new.json"), R"("tax": 0.150)"));
    CHECK(onShipped(folder, "save migrate @old.json --in-place").status == 0);
    CHECK(folder.read("old.json") == folder.read("new.json"));
    CHECK(folder.read("old.json.v10.bak") == oldSave);

    const auto before = folder.contents();
    CHECK(holds(onShipped(folder, "save migrate @old.json --in-place").out, "up to date"));
    CHECK(folder.contents() == before);
}

TEST_CASE("save migrate writes a folder's good saves and save diff vouches for them") {
    const Scratch folder;
    folder.write("in/a.json", oldSave);
    folder.write("in/deep/b.SAV", withScout);
    folder.write("in/c.json", R"({"version": 99})");
    folder.write("in/notes.txt", "");
    const Outcome migrated = onShipped(folder, "save migrate @in --out @out --json");
    CHECK(migrated.status == 1);
    CHECK(migrated.json().at("written") == "2");
    CHECK(folder.files().list("out") == Strings{"a.json"});
    CHECK(folder.read("out/deep/b.SAV") == withScout);

    CHECK(holds(onShipped(folder, "save diff @in @out").errors, "c.json:1:1: error: there is no such file"));
    folder.remove("in/c.json");
    CHECK(onShipped(folder, "save diff @in @out").status == 0);
    folder.replace("out/a.json", "0.150", "0.2");
    const Outcome compared = onShipped(folder, "save diff @in @out");
    CHECK(compared.status == 1);
    CHECK(holds(compared.errors, "\"/tax\" held 0.150 and now holds 0.2"));
    CHECK(holds(compared.out, "1 value lost"));
}

TEST_CASE("No verb on saves writes into the pack or over its input") {
    const SmallPack pack;
    pack.write("in/a.json", oldSave);
    pack.write("in/b.xml", oldSave);
    pack.write("notes.json", "{}");
    const auto before = pack.contents();
    for (const char* line :
         {"save make --out @data/roster.json", "save make --out @data/migrations.json", "save make --out @maeul.json",
          "save make --out @i18n/fr.json", "save make --count 2 --out @data/characters", "save make --out @notes.json",
          "save migrate @in/a.json --out @data/economy.json", "save migrate @in/a.json --out @in",
          "save migrate @in --out @i18n", "save migrate @in --out @in/new", "save migrate @in --out @notes.json",
          "save check @in/b.xml --junit @in/b.xml", "save check @in --junit @i18n/report.xml"}) {
        INFO(line);
        CHECK(maeul(pack, line).status == 1);
        REQUIRE((pack.contents() == before));
    }
}

TEST_CASE("Broken migrations stop every verb on saves") {
    const SmallPack pack;
    pack.write("a.json", oldSave);
    pack.write("data/migrations.json", R"({"version": 11, "stpes": []})");
    for (const char* line : {"save show @a.json", "save migrate @a.json --in-place", "save check @a.json",
                             "save diff @a.json @a.json", "save make --out @a.json", "save restore @a.json"}) {
        const Outcome outcome = maeul(pack, line);
        CHECK(outcome.status == 1);
        CHECK(holds(outcome.errors, "did you mean \"steps\""));
    }
    CHECK(pack.read("a.json") == oldSave);
}

TEST_CASE("save check gives each of a thousand mixed saves its verdict") {
    const Scratch folder;
    REQUIRE(onShipped(folder, "save make --version 10 --villagers 3 --out @v10").status == 0);
    REQUIRE(onShipped(folder, "save make --villagers 3 --out @v11").status == 0);
    const std::string current = folder.read("v11");
    const std::vector<std::pair<std::string, std::string>> kinds{
        {folder.read("v10"), "fine"},
        {current, "fine"},
        {"\xEF\xBB\xBF" + current, "fine"},
        {withScout, "warnings"},
        {R"({"version": 10, "villagers": [{"id": "v", "role": "cook", "level": "NaN"}]})", "damaged"},
        {R"({"version": 11, "villagers": [{"id": "v", "role": "cook"}, {"id": "v", "role": "cook"}]})", "damaged"},
        {R"({"version": 11, "gold": 1e999, "villagers": []})", "refused"},
        {R"({"version": 12, "villagers": []})", "refused"},
        {current.substr(0, current.size() / 2), "refused"},
        {"", "refused"}};
    std::map<std::string, std::string> expected;
    for (std::size_t i = 0; i < 1000; ++i) {
        const auto& [bytes, verdict] = kinds[i * 7 % kinds.size()];
        const std::string file = concat("saves/", i % 3, '/', i, ".json");
        folder.write(file, bytes);
        expected[toUtf8(folder.files().pathOf(file))] = verdict;
    }
    const Outcome checked = onShipped(folder, "save check @saves --json");
    CHECK(checked.status == 1);
    const json::Document report("out", {checked.out});
    std::map<std::string, std::string> found;
    for (const json::Value save : report.root()["saves"])
        found[std::string(save["file"].string())] = save["verdict"].string();
    CHECK((found == expected));
    CHECK(flat(report.root()["verdicts"]) == "{fine: 300, warnings: 100, damaged: 200, refused: 400}");
    Strings causes;
    for (const json::Value cause : report.root()["causes"])
        causes.push_back(concat(cause["code"].string(), ' ', cause["saves"].raw()));
    std::ranges::sort(causes);
    CHECK(causes == Strings{"duplicate-id 100", "empty-file 100", "newer-save 100", "out-of-range 100", "syntax 100",
                            "unknown-in-save 100", "wrong-type 100"});
}

TEST_CASE("Verbs take several paths, and one in brackets stays whole") {
    const Scratch folder;
    for (const char* name : {"a", "b", "[a,b]"})
        folder.write(name, oldSave);
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    const Outcome one = onShipped(folder, "save check [a,b]"),
                  three = onShipped(folder, "save check a --strict [a,b] b");
    const Outcome compared = onShipped(folder, "impact a [a,b] b --json --before " + toUtf8(shippedPack()));
    std::filesystem::current_path(before);
    CHECK(one.out == "Checked 1 save: 1 fine.\n");
    CHECK(three.out == "Checked 3 saves: 3 fine.\n");
    CHECK(compared.json().at("compared") == "3");
}

TEST_CASE("The JUnit report is well formed whatever the names hold") {
    const Scratch folder;
    folder.write("in/a&'b]]\x01.json", oldSave);
    folder.write("in/b.json", R"({"version": 11, "villagers": [{"id": "v", "role": "]]><b>&\u0000\uFFFF\"한"}]})");
    folder.write("in/c.json", "\xFF<");
    for (const auto& [option, failures] : {std::pair("", 1), {"--strict", 2}}) {
        CHECK(onShipped(folder, concat("save check @in --junit @report.xml ", option)).status == 1);
        const std::string text = folder.read("report.xml");
        // The parser lets these through, and XML does not.
        CHECK(text.find_first_of(std::string("\0\x01\xFF", 3)) == std::string::npos);
        for (const char* forbidden : {"&#0", "&#1;", "\xEF\xBF\xBF", "<b>"})
            CHECK_FALSE(holds(text, forbidden));
        pugi::xml_document xml;
        REQUIRE(bool(xml.load_string(text.c_str())));
        const pugi::xml_node suite = xml.child("testsuites").child("testsuite");
        CHECK(suite.attribute("tests").as_int() == 3);
        CHECK(suite.attribute("failures").as_int() == failures);
        CHECK(std::ssize(xml.select_nodes("//testcase/failure")) == failures);
        CHECK(holds(suite.child("testcase").attribute("name").value(), "a&'b]] .json"));
    }
}

TEST_CASE("save make gives the same bytes for the same seed") {
    const Scratch folder;
    REQUIRE(onShipped(folder, "save make --count 3 --seed 5 --villagers 70 --out @all").status == 0);
    REQUIRE(onShipped(folder, "save make --seed 6 --villagers 70 --out @one").status == 0);
    CHECK(folder.read("all/v11-0006.json") == folder.read("one"));
    CHECK(folder.read("all/v11-0007.json") != folder.read("one"));
    CHECK(onShipped(folder, "save check @all --strict").out == "Checked 3 saves: 3 fine.\n");
    REQUIRE(onShipped(folder, "save make --version 10 --out @old").status == 0);
    CHECK_FALSE(holds(folder.read("old"), "rosterId"));
}

TEST_CASE("A damaged save is offered its backup and save restore puts it back") {
    const Scratch folder;
    folder.write("s.json", "{\"vers");
    CHECK(holds(onShipped(folder, "save restore @s.json").errors, "no good backup"));
    folder.write("s.json.1.bak", oldSave);
    CHECK(holds(onShipped(folder, "save show @s.json").errors, "s.json.1.bak is good"));
    CHECK(onShipped(folder, "save migrate @s.json --in-place --json").json().at("backup").ends_with("s.json.1.bak"));
    CHECK(onShipped(folder, "save restore @s.json").status == 0);
    CHECK(folder.read("s.json") == oldSave);
    CHECK(folder.read("s.json.replaced.bak") == "{\"vers");

    for (const char* kept : {withScout, R"({"version": 12})"}) {
        folder.write("s.json", kept);
        CHECK_FALSE(holds(onShipped(folder, "save show @s.json").errors, ".bak"));
        CHECK(holds(onShipped(folder, "save restore @s.json").errors, "left alone"));
        CHECK(folder.read("s.json") == kept);
    }
    CHECK(onShipped(folder, "save restore @s.json --force").status == 0);
    CHECK(folder.read("s.json.replaced-2.bak") == R"({"version": 12})");
}

TEST_CASE("impact counts the saves and fails under strict when players lose something") {
    const SmallPack before, after;
    after.remove("sprites/characters/cook-1.json");
    after.write("saves/a.json", R"({"version": 11, "villagers": [{"id": "v", "role": "cook", "rosterId": "cook-1"}]})");
    after.write("saves/b.json", oldSave);
    Strings words = wordsIn(after, "impact @saves --pack @. --json --before");
    words.push_back(toUtf8(before.path()));
    const Outcome outcome(words);
    CHECK(outcome.status == 0);
    CHECK(outcome.json().at("affected") + " of " + outcome.json().at("compared") == "1 of 2");
    CHECK(outcome.json().at("effects").starts_with("[{effect: losesFace, who: cook-1, before: cook-1, after: cook,"));
    words.emplace_back("--strict");
    CHECK(Outcome(words).status == 1);
}

} // namespace maeul::test
