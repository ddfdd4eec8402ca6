#include "outcome.hpp"

#include <cstdlib>

namespace maeul::test {

TEST_CASE("Verbs take several ids, and options that repeat") {
    const SmallPack pack;
    CHECK(maeul(pack, "looks cook-1 cook-2 --force --dry-run --json").json()["written"] == "[cook-1, cook-2]");
    CHECK(maeul(pack, "bake cook-1 cook-2 --force --json").json()["baked"] == "[cook-1, cook-2]");
    CHECK(holds(maeul(pack, "i18n accept villager.name.cook-1 absent").errors, "\"absent\""));
    REQUIRE(maeul(pack, "add roster --set name.en=Boram --set price.gold=7 guest --like cook-1").status == 0);
    auto guest = maeul(pack, "show guest --json").json();
    CHECK(guest["name"] == "Boram");
    CHECK(holds(guest["price"], "gold: 7"));
}

TEST_CASE("The editing verbs do what they say") {
    const SmallPack pack;
    CHECK(maeul(pack, "set data/roster.json /candidates/farmer-1/price/gold 7").out == "Changed data/roster.json\n");
    CHECK(maeul(pack, "set @data/roster.json /candidates/0/price/gold 7").out == "Nothing would change.\n");
    CHECK(maeul(pack, "set data/items.json /items/wheat/sell --delete --json").json()["changed"] ==
          "[data/items.json]");
    CHECK(maeul(pack, "add roster guest --like cook-1 --set name.en=Boram").status == 0);
    CHECK(maeul(pack, "show guest --json").json()["name"] == "Boram");
    CHECK(maeul(pack, "delete guest").status == 0);
    CHECK(maeul(pack, "rename cook-1 maru").status == 0);
    CHECK(holds(maeul(pack, "references maru").out, "the alias from cook-1"));

    CHECK(holds(maeul(pack, "set data/villager-persona.json /assignments/maru \"bold\"").errors, "persona-variety"));
    CHECK(holds(maeul(pack, "fixes --json").json()["fixes"], "Rebalance with 1 change"));
    CHECK(maeul(pack, "rebalance --pin cook-2 --json").json()["moves"] ==
          "[{id: maru, from: bold, to: calm, reread: true}]");

    CHECK(maeul(pack, "export roster --out @r.csv --json").json()["rows"] == "11");
    pack.replace("r.csv", ",110,", ",111,");
    CHECK(maeul(pack, "import roster @r.csv --json").json()["changes"] ==
          "[{id: miner-1, column: price.gold, before: 110, after: 111, newRow: false}]");
    CHECK(printed(pack.check()) == noProblems);
}

TEST_CASE("A refused edit changes nothing") {
    const SmallPack pack;
    pack.write("r.csv", "id,gold\nfarmer-1,5\nminer-1,much\n");
    const auto before = pack.contents();
    for (const auto& [line, says] :
         {std::pair("set data/roster.json /candidates/0/price/gold \"7\"", "--force"),
          {"set data/roster.json /candidates/0/role cook", "not JSON"},
          {"set data/roster.json /candidates/99/role 1", "without \"99\""},
          {"set data/roster.json /candidates/0/traits/repertoire/ --delete", "there is no"},
          {"set data/roster.json /candidates/4/traits/repertoire/ --delete", "there is no"},
          {"set data/villager-persona.json /assignments/cook-1 \"bold\" --strict", "warnings"},
          {"set ../a.json /a 1", "not inside"},
          {"rename farmer-1 farmer-2", "already"},
          {"delete wheat", "unknown-reference"},
          {"delete bread", "--table"},
          {"import roster @r.csv", "r.csv:3:2"},
          {"export roster --out @data/characters/a.csv", "part of the pack"},
          {"fixes --apply 1", "no fix 1"},
          {"init @", "there already"}}) {
        const Outcome outcome = maeul(pack, line);
        INFO(line << '\n' << outcome.errors);
        CHECK(outcome.status == 1);
        CHECK(holds(outcome.errors, says));
    }
    CHECK((pack.contents() == before));
    CHECK(maeul(pack, "delete wheat --force").status == 0);
}

TEST_CASE("A dry run writes nothing and prints the patch of the real one") {
    const std::string line = GENERATE("rename cook-1 maru", "add roster guest --like cook-1 --set name.en=Boram",
                                      "delete farmer-2 --force", "add roles scout --like farmer");
    const SmallPack patched, edited;
    for (const SmallPack* pack : {&patched, &edited})
        pack->replace("data/roster.json", "[\n", "[\r\n");
    const Scratch folder;
    const auto before = patched.contents();
    folder.write("diff", maeul(patched, line + " --dry-run").out);
    CHECK((patched.contents() == before));
    REQUIRE(maeul(edited, line).status == 0);

    // NOLINTNEXTLINE(bugprone-command-processor)
    if (std::system(concat("git --version > \"", toUtf8(folder.path() / "version"), '"').c_str()) != 0) {
        WARN("Skipped: there is no git");
        return;
    }
    INFO(folder.read("diff"));
    // NOLINTNEXTLINE(bugprone-command-processor)
    REQUIRE(std::system(concat("git -C \"", toUtf8(patched.path()), "\" apply --unidiff-zero --whitespace=nowarn \"",
                               toUtf8(folder.path() / "diff"), '"')
                            .c_str()) == 0);
    const auto textsOf = [](const Scratch& pack) {
        auto files = pack.contents();
        std::erase_if(files, [](const auto& file) { return file.first.ends_with(".png"); });
        return files;
    };
    CHECK((textsOf(patched) == textsOf(edited)));
}

TEST_CASE("Annotations name files from the root of the repository") {
    const SmallPack model;
    const Scratch repository;
    repository.write(".git/HEAD", "");
    const std::string pack = toUtf8(repository.path() / "my game");
    REQUIRE(Outcome({"init", pack, "--pack", toUtf8(model.path())}).status == 0);
    CHECK(holds(repository.read("my game/.vscode/settings.json"), "./schemas/roster.schema.json"));
    CHECK(Outcome({"check", "--strict", "--pack", pack}).status == 0);

    repository.replace("my game/data/roster.json", "110", "\"1%\"");
    const Outcome github({"check", "--format", "github", "--pack", pack});
    CHECK(github.status == 1);
    CHECK(github.out.starts_with("::error file=my game/data/roster.json,line=5,col=58,title=wrong-type::"));
    CHECK(holds(github.out, "\"1%25\""));
    const std::string runs = Outcome({"check", "--format", "sarif", "--pack", pack}).json()["runs"];
    CHECK(holds(runs, "ruleId: wrong-type, level: error"));
    CHECK(holds(runs, "{uri: my%20game/data/roster.json}, region: {startLine: 5, startColumn: 58}"));
}

} // namespace maeul::test
