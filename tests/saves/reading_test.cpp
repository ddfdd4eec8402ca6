#include "history.hpp"

#include <maeul/display/villager.hpp>
#include <maeul/workshop/save_diff.hpp>
#include <maeul/workshop/save_review.hpp>

#include <clocale>
#include <locale>
#include <set>

namespace maeul::test {
namespace {

/// Each problem's code and pointer.
Strings refusalOf(const std::string& save) {
    Problems problems;
    CHECK_FALSE(readSave(json::Document("save.json", {save}), *villagePack(), problems).has_value());
    return placesOf(problems);
}

/// Puts a value under unknown and reserved keys at every depth, and plays before looking for it again.
void checkKept(const std::string& value) {
    const std::string save = filled(R"({"version": 10, "x": @, "villagers": [{"id": "v", "role": "warrior",
        "assignment": @, "skills": [{"deep": @}], "battle": {"dungeon": "hollow", "x": @}, "equipment": {"x": @},
        "enchant": {"x": @}, "buffs": [{"item": "tea", "leftMs": 99999, "x": @}], "queue": [{"work": "gone", "x": @}]}]})",
                                    value);
    static const PackPtr pack = villagePack();
    Game game = gameFrom(save, pack);
    game.poll(newYear);
    game.apply({Verb::Collect}, newYear + minute);
    const Leaves meant = leavesOf(value);
    for (const std::string& text : {writeSave(reloaded(game).save()), migrated(save, *pack).text}) {
        const json::Document written("written", {text});
        const json::Value villager = *written.root()["villagers"].begin();
        for (const json::Value kept :
             {written.root()["x"], villager["assignment"], (*villager["skills"].begin())["deep"],
              villager["battle"]["x"], villager["equipment"]["x"], villager["enchant"]["x"],
              (*villager["buffs"].begin())["x"], (*villager["queue"].begin())["x"]})
            CHECK(leavesOf(kept) == meant);
    }
    CHECK(printed(migrated(save, *pack).losses) == noProblems);
}

} // namespace

TEST_CASE("S1: what is not an amount is an error at its place") {
    for (const auto& [value, code] : {std::pair("1e99", "out-of-range"),
                                      {"1e999", "out-of-range"},
                                      {"\"NaN\"", "wrong-type"},
                                      {"null", "wrong-type"},
                                      {"-1", "out-of-range"},
                                      {"0.5", "out-of-range"},
                                      {"9007199254740992", "out-of-range"}}) {
        INFO(value);
        Strings expected;
        for (const char* place : {"/gold", "/inventory/wheat", "/villagers/0/level", "/villagers/0/pouch/wheat",
                                  "/villagers/0/queue/0/count", "/villagers/0/battle/loot/fang"})
            expected.push_back(concat(code, ' ', place));
        const Strings found = refusalOf(filled(R"({"version": 11, "gold": @, "inventory": {"wheat": @}, "villagers": [
            {"id": "v", "role": "farmer", "level": @, "pouch": {"wheat": @}, "queue": [{"work": "tea", "count": @}],
             "battle": {"loot": {"fang": @}}}]})",
                                               value));
        CHECK(found == expected);
    }
}

TEST_CASE("S3: a save that lacks what it needs or is cut short is refused") {
    CHECK(refusalOf("[]") == Strings{"wrong-type "});
    CHECK(refusalOf(R"({"villagers": []})") == Strings{"missing-key "});
    CHECK(refusalOf(R"({"version": 11})") == Strings{"missing-key "});
    CHECK(refusalOf(R"({"version": "11", "villagers": []})") == Strings{"wrong-type /version"});
    CHECK(refusalOf(R"({"version": 11, "gold": 1, "gold": 2, "villagers": []})") == Strings{"duplicate-key /gold"});
    const PackPtr pack = villagePack();
    const std::string whole = writeSave(gameWith(R"("role": "warrior", "name": "철이")").save());
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        Problems problems;
        const bool isRead = readSave(json::Document("save", {whole.substr(0, length)}), *pack, problems).has_value();
        REQUIRE((!isRead && countOf(problems, Severity::Error) == 1));
    }
}

TEST_CASE("S4: only a missing field is defaulted and all else is kept") {
    const Game game = gameWith(R"("role": "warrior", "hp": 7, "battle": {"dungeon": "hollow", "damage": 10,
                                  "loot": {"fang": 2}})");
    const Game again = reloaded(game);
    const Battle& battle = again.save().villagers[0].battle.value();
    CHECK(battle.knockdown == 0);
    CHECK(battle.damage == 10);
    CHECK(battle.dungeon == "hollow");
    CHECK(battle.loot.at("fang") == 2);
    CHECK(again.save().villagers[0].hp == 7);
    for (const char* value : {"null", "1.50", "-0", "-1e999", R"({"a": 1, "a": 2})", "123456789012345678901234567890",
                              R"("한\n\u0000\"")", R"({"z": [], "a": {}, "": [1E+2, true, 2, 3, 4, 5, 6]})"}) {
        INFO(value);
        checkKept(value);
    }
}

TEST_CASE("Any valid JSON under an unknown key comes back") {
    const auto folder = samples("json-accept");
    if (!folder)
        return;
    const DiskFiles files(*folder);
    const Strings names = files.list(".").value();
    REQUIRE(names.size() > 90);
    for (const std::string& name : names) {
        INFO(name);
        if (name.ends_with(".json"))
            checkKept(files.read(name).bytes);
    }
}

TEST_CASE("S5: null stands for what is absent") {
    Game game = gameWith(R"("role": "farmer", "buffs": null, "battle": null, "siteId": null, "rosterId": null,
                            "equipment": null, "enchant": null, "mineGrants": null, "hp": null, "gatheredAt": null)");
    CHECK(writeSave(game.save()) == writeSave(gameWith(R"("role": "farmer")").save()));
}

TEST_CASE("S6: a newer save is refused with both versions and nothing else") {
    for (const auto& [save, says] :
         {std::pair(R"({"version": 12, "villagers": "moved"})", "is 12, and this build knows only up to 11"),
          {R"({"version": 11, "format": 2})", "is 2, and this build knows only up to 1;"}}) {
        Problems problems;
        CHECK_FALSE(readSave(json::Document("save", {save}), *villagePack(), problems).has_value());
        REQUIRE(codesOf(problems) == Strings{"newer-save"});
        CHECK(problems[0].message.contains(says));
    }
}

TEST_CASE("A damaged villager is reported and keeps their place while the others play") {
    const std::string damaged = GENERATE(as<std::string>(), "7", "null", R"({"id": "b"})",
                                         R"({"id": "b", "role": "cook", "level": 1.50, "skills": [1e999]})",
                                         R"({"id": "b", "role": "cook", "level": 1, "level": 2})",
                                         R"({"id": "b", "role": "cook", "pouch": {"wheat": 1, "wheat": 2}})");
    INFO(damaged);
    const std::string text = filled(R"({"version": 11, "villagers": [
        {"id": "a", "role": "farmer"}, @, {"id": "c", "role": "farmer"}]})",
                                    damaged);
    Problems problems;
    CHECK(readSave(json::Document("save", {text}), *villagePack(), problems).has_value());
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].severity == Severity::Error);
    CHECK(problems[0].location.pointer.starts_with("/villagers/1"));
    CHECK(problems[0].message.ends_with("set aside"));

    Game game = gameFrom(text);
    game.poll(newYear);
    game.apply({Verb::Collect}, newYear + hour);
    CHECK(game.save().inventory.at("wheat") == 120);
    const auto villagerAt = [&](int position) {
        const json::Document written("written", {writeSave(reloaded(game).save())});
        return leavesOf(*std::ranges::next(written.root()["villagers"].begin(), position));
    };
    CHECK(villagerAt(1) == leavesOf(damaged));
    game.apply({Verb::Dismiss, "a"}, newYear + hour);
    CHECK(villagerAt(0) == leavesOf(damaged));
}

TEST_CASE("Two villagers with one id are an error and both play") {
    const std::string text =
        R"({"version": 11, "villagers": [{"id": "v", "role": "farmer"}, {"id": "v", "role": "miner"}]})";
    Problems problems;
    CHECK(readSave(json::Document("save", {text}), *villagePack(), problems).has_value());
    CHECK(placesOf(problems) == Strings{"duplicate-id /villagers/1/id"});
    Game game = gameFrom(text);
    game.poll(newYear);
    game.apply({Verb::Collect}, newYear + hour);
    CHECK(game.save().inventory == Stock{{"stone", 60}, {"wheat", 60}});
}

TEST_CASE("A repeated key that we do not read is kept twice with a warning") {
    Problems problems;
    const auto save = readSave(json::Document("save", {R"({"version": 11, "x": 1, "villagers": [], "x": 2})"}),
                               *villagePack(), problems);
    CHECK(placesOf(problems) == Strings{"duplicate-key /x"});
    CHECK(countOf(problems, Severity::Warning) == 1);
    CHECK(writeSave(save.value()).ends_with("\"x\": 1,\n  \"x\": 2\n}\n"));
}

TEST_CASE("S8: a deleted candidate keeps the saved name and is whole again when the id returns") {
    MemoryFiles files = villageFiles();
    std::string& roster = files.contents["data/roster.json"];
    roster.replace(roster.find("farmer-1"), 8, "farmer-7");
    const PackPtr without = loadPack(files, {.characters = false, .sheets = false}).pack;
    const std::string text =
        R"({"version": 11, "villagers": [{"id": "v", "name": "막내", "role": "farmer", "rosterId": "farmer-1"}]})";
    Problems problems;
    const Save save = readSave(json::Document("save", {text}), *without, problems).value();
    CHECK(placesOf(problems) == Strings{"unknown-in-save /villagers/0/rosterId"});
    CHECK(Display(without, "en").villagerName(save.villagers.at(0)) == "막내");
    CHECK(villagerCharacterId(*without, save.villagers[0]) == "farmer");
    const Save again = saveFrom(writeSave(save), *villagePack());
    CHECK(Display(villagePack(), "en").villagerName(again.villagers.at(0)) == "Bori");
}

TEST_CASE("Every frozen save opens without a problem and loses nothing") {
    const DiskFiles folder(shippedPack() / "tests" / "saves" / "frozen");
    std::set<std::string> versions;
    const Strings names = folder.list(".").value();
    for (const std::string& name : names) {
        INFO(name);
        const workshop::OpenedSave opened = workshop::openSave(folder.pathOf(name), *shippedEconomy());
        REQUIRE(printed(opened.review.problems) == noProblems);
        CHECK(name.starts_with(concat('v', opened.review.version.value())));
        CHECK(opened.save.value().villagers.size() == 12);
        const json::Document written("written", {writeSave(*opened.save)});
        CHECK(printed(workshop::lossesAmong(workshop::compareSaves(opened.before->root(), written.root(),
                                                                   shippedEconomy()->migrations))) == noProblems);
        versions.emplace(opened.before->root()["version"].raw());
    }
    INFO("each new version needs a frozen save, from \"maeul save make\"");
    for (int version = 10; version <= shippedEconomy()->migrations.version; ++version)
        CHECK(versions.contains(std::to_string(version)));
}

TEST_CASE("S9: a locale with decimal commas changes no byte") {
    struct Commas : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    const auto bytes = [] {
        Game game = gameWith(R"("role": "farmer", "rosterId": "farmer-1")", R"("gold": 1234567, "tax": 0.15)");
        game.poll(newYear + 100 * second);
        return writeSave(game.save());
    };
    const std::string plain = bytes();
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
    // The C library's own counts too, where it is installed.
    std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
    const std::string withCommas = bytes();
    std::locale::global(before);
    CHECK(withCommas == plain);
    CHECK(plain.contains(R"("gold": 1234567,)"));
    CHECK(plain.contains(R"("tax": 0.15)"));
}

TEST_CASE("What the pack does not know is reported once and kept through play") {
    const PackPtr pack = villagePack();
    const std::string text = R"({"version": 11, "inventory": {"relic": 7}, "projects": ["moat"], "villagers": [
        {"id": "a", "role": "scout", "gatheredAt": 5, "pouch": {"relic": 1}},
        {"id": "b", "role": "farmer", "rosterId": "farmer-99", "siteId": "paddy", "buffs": [{"item": "stew", "leftMs": 9}]}]})";
    Problems problems;
    const Save before = readSave(json::Document("save", {text}), *pack, problems).value();
    CHECK(codesOf(problems) == Strings(6, "unknown-in-save"));
    Game game = gameFrom(text, pack);
    game.poll(newYear);
    CHECK(told(game.apply({Verb::Collect}, newYear + hour)) == "produced wheat 60; collected wheat 60");
    const Save after = reloaded(game).save();
    CHECK(after.villagers[0] == before.villagers[0]);
    CHECK(after.villagers[1].rosterId == "farmer-99");
    CHECK(after.villagers[1].siteId == "paddy");
    CHECK(after.villagers[1].buffs == before.villagers[1].buffs);
    CHECK(after.inventory.at("relic") == 7);
    CHECK(after.projects == Strings{"moat"});
}

TEST_CASE("The sample saves give their right results") {
    const auto folder = samples("saves");
    if (!folder)
        return;
    const PackPtr pack = shippedEconomy();
    Problems problems;
    const auto read = [&](const char* name) {
        problems.clear();
        return readSave(*json::readDocument(DiskFiles(*folder), name), *pack, problems);
    };

    const Save old = read("v10-before-roster.json").value();
    CHECK(printed(problems) == noProblems);
    for (const char* locale : {"ko", "en"}) {
        Strings shown;
        for (const VillagerState& villager : old.villagers)
            shown.push_back(concat(Display(pack, locale).villagerName(villager), ' ',
                                   villagerCharacterId(*pack, villager), villagerPersona(*pack, villager) ? "!" : ""));
        CHECK(shown == Strings{"돌쇠 farmer", "Mina the 2nd cook", "{level} warrior"});
    }
    const std::string written = writeSave(old);
    for (const char* part : {R"("version": 11)", R"("taxRate": 0.15)", R"("skills": {"knife": 3})",
                             R"("assignment": {"post": "north-gate"})", R"("assignment": null)"})
        CHECK(written.contains(part));

    CHECK(read("v3-minimal.json").value().villagers ==
          std::vector<VillagerState>{{.id = "vil_lq0a9z1e0000", .name = "Ben", .role = "miner"}});
    const auto minimal = workshop::openSave(*folder / "v3-minimal.json", *pack);
    // All that a save and a villager have, but for the five fields that are there.
    CHECK(std::ranges::count(minimal.ledger, Fate::Defaulted, &LedgerEntry::fate) == 12 + 20 - 5);

    const Save mixed = read("v11-mixed.json").value();
    CHECK(codesOf(problems) == Strings(3, "unknown-in-save"));
    CHECK(Display(pack).villagerName(mixed.villagers[0]) == Display(pack).rosterName("fisher-2"));
    CHECK(saveFrom(writeSave(mixed), *pack) == mixed);

    CHECK_FALSE(read("v99-newer.json").has_value());
    CHECK(printed(problems).contains("is 99, and this build knows only up to 11"));
    CHECK_FALSE(read("truncated.json").has_value());
    CHECK(printed(problems).contains("ends"));
}

} // namespace maeul::test
