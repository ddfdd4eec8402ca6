#include "support/catch.hpp"
#include "support/small_pack.hpp"
#include "support/village.hpp"

#include <maeul/base/words.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/economy/replay.hpp>
#include <maeul/economy/screens.hpp>

#include <clocale>
#include <locale>

namespace maeul::test {
namespace {

/// What a value means, on one line: strings unescaped, and numbers as they were written.
std::string meaningOf(json::Value value) {
    if (!value)
        return "absent";
    if (value.is(json::Type::String))
        return concat('"', value.string(), '"');
    if (!value.is(json::Type::Array) && !value.is(json::Type::Object))
        return std::string(value.raw());
    std::string text(value.raw().substr(0, 1));
    for (const json::Value member : value)
        text += concat(member.key(), ':', meaningOf(member), ',');
    return text + ';';
}

/// Each problem's code and pointer.
Strings refusalOf(const std::string& save) {
    Problems problems;
    CHECK_FALSE(readSave(json::Document("save.json", {save}), *villagePack(), problems).has_value());
    Strings lines;
    for (const Problem& problem : problems)
        lines.push_back(concat(problem.code, ' ', problem.location.pointer));
    return lines;
}

std::string filled(std::string text, std::string_view value) {
    for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at + value.size()))
        text.replace(at, 1, value);
    return text;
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
    const json::Document written("written", {writeSave(reloaded(game).save())});
    const json::Value villager = *written.root()["villagers"].begin();
    const std::string meant = meaningOf(json::Document("value", {value}).root());
    REQUIRE(meant != "absent");
    for (const json::Value kept : {written.root()["x"], villager["assignment"], (*villager["skills"].begin())["deep"],
                                   villager["battle"]["x"], villager["equipment"]["x"], villager["enchant"]["x"],
                                   (*villager["buffs"].begin())["x"], (*villager["queue"].begin())["x"]})
        CHECK(meaningOf(kept) == meant);
}

Game played(const std::string& replayText, const PackPtr& pack) {
    Problems problems;
    const auto replay = readReplay(json::Document("replay.json", {replayText}), MemoryFiles(), *pack, problems);
    REQUIRE(printed(problems) == noProblems);
    Game game = startOf(replay.value(), pack).value();
    for (const Replay::Step& step : replay->steps)
        playStep(game, step);
    return game;
}

} // namespace

TEST_CASE("S1: what is not an amount is an error at its place") {
    for (const auto& [value, code] : {std::pair("1e99", "out-of-range"),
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
    // No double holds this one, so the parser stops at it.
    Problems problems;
    CHECK_FALSE(readSave(json::Document("save.json", {R"({"version": 11, "gold": 1e999, "villagers": []})"}),
                         *villagePack(), problems)
                    .has_value());
    CHECK(printed(problems).starts_with("save.json:1:25: error: this number is too large"));
}

TEST_CASE("A save that lacks what it needs or is cut short is refused") {
    CHECK(refusalOf("[]") == Strings{"wrong-type "});
    CHECK(refusalOf(R"({"villagers": []})") == Strings{"missing-key "});
    CHECK(refusalOf(R"({"version": 11, "villagers": [{"id": "v"}]})") == Strings{"missing-key /villagers/0"});
    CHECK(refusalOf(R"({"version": 11, "villagers": [{"id": "v", "role": "cook"}, {"id": "v", "role": "cook"}]})") ==
          Strings{"duplicate-id /villagers/1/id"});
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
    for (const char* value : {"null", "1.50", "-0", "123456789012345678901234567890", R"("한\n\u0000\"")",
                              R"({"z": [], "a": {}, "": [1E+2, true, 2, 3, 4, 5, 6]})"}) {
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
        const std::string value = files.read(name).bytes;
        if (name.find("duplicated_key") != std::string::npos)
            CHECK(refusalOf(filled(R"({"version": 11, "villagers": [], "x": @})", value))
                      .at(0)
                      .starts_with("duplicate-key"));
        else if (name.ends_with(".json"))
            checkKept(value);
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
        CHECK(problems[0].message.find(says) != std::string::npos);
    }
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
    CHECK(plain.find(R"("gold": 1234567,)") != std::string::npos);
    CHECK(plain.find(R"("tax": 0.15)") != std::string::npos);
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
        CHECK(written.find(part) != std::string::npos);

    CHECK(read("v3-minimal.json").value().villagers ==
          std::vector<VillagerState>{{.id = "vil_lq0a9z1e0000", .name = "Ben", .role = "miner"}});

    const Save mixed = read("v11-mixed.json").value();
    CHECK(codesOf(problems) == Strings(3, "unknown-in-save"));
    CHECK(Display(pack).villagerName(mixed.villagers[0]) == Display(pack).rosterName("fisher-2"));
    CHECK(saveFrom(writeSave(mixed), *pack) == mixed);

    CHECK_FALSE(read("v99-newer.json").has_value());
    CHECK(printed(problems).find("is 99, and this build knows only up to 11") != std::string::npos);
    CHECK_FALSE(read("truncated.json").has_value());
    CHECK(printed(problems).find("ends") != std::string::npos);
}

TEST_CASE("L3: changing language renames recruits and leaves the save alone") {
    Game game =
        gameFrom(R"({"version": 10, "gold": 1000000, "villagers": [{"id": "v", "role": "cook", "name": "할매"}]})",
                 shippedEconomy());
    game.display().setLocale("ko");
    const Event joined = game.apply({Verb::Recruit, "", "farmer-1"}, newYear).back();
    const auto shown = [&] {
        const Display& display = game.display();
        const VillagerState& recruit = game.save().villagers.at(1);
        return Strings{std::string(display.villagerName(recruit)), std::string(display.personaName(recruit)),
                       std::string(display.say(recruit, situationAfter(joined.kind).value())),
                       std::get<std::string>(messageOf(display, joined).arguments.at(0).value),
                       std::get<std::string>(cardFoot(game, 1).lines.at(1).arguments.at(1).value)};
    };
    const Strings korean = shown();
    const std::string bytes = writeSave(game.save());
    game.display().setLocale("en");
    for (std::size_t i = 0; i < korean.size(); ++i)
        CHECK(shown()[i] != korean[i]);
    CHECK(game.display().villagerName(game.save().villagers[0]) == "할매");
    CHECK(writeSave(game.save()) == bytes);
}

TEST_CASE("L4: a replay's language changes only the name taken at recruitment") {
    const std::string replay = R"({"locale": "@", "seed": 7, "steps": [
        {"at": 1000, "do": "recruit", "candidate": "farmer-1"}, {"do": "recruit", "candidate": "herbalist-1"},
        {"do": "reload"}, {"at": 900000, "do": "collect"}, {"do": "sell", "item": "wheat"}]})";
    const Save english = played(filled(replay, "en"), villagePack()).save();
    Save korean = played(filled(replay, "ko"), villagePack()).save();
    CHECK(english.gold == 809);
    CHECK(korean.villagers.at(0).name == "보리");
    korean.villagers[0].name = "Bori";
    CHECK(writeSave(korean) == writeSave(english));
}

TEST_CASE("A replay that would play in another language or at a thousandth of its pace gets a warning") {
    const auto problemsOf = [](const char* replay) {
        Problems problems;
        CHECK(readReplay(json::Document("r", {replay}), MemoryFiles(), *villagePack(), problems).has_value());
        return printed(problems);
    };
    CHECK(problemsOf(R"({"locale": "kr", "steps": []})").starts_with("r:1:12: warning: the pack has no language"));
    CHECK(problemsOf(R"({"steps": [{"do": "locale", "locale": "kr"}]})").starts_with("r:1:39: warning"));
    CHECK(problemsOf(R"({"steps": [{"at": 1767225600, "do": "advance"}]})").starts_with("r:1:19: warning"));
    CHECK(problemsOf(R"({"locale": "ko-KR", "steps": [{"at": 0, "do": "advance", "_note": "a comment"},
                         {"at": 1767225600, "do": "advance"}]})") == noProblems);
}

TEST_CASE("The replay of every role plays from a new game and each of them produces") {
    const PackPtr pack = shippedEconomy();
    const DiskFiles folder(shippedPack() / "tests" / "replays");
    Problems problems;
    const auto replay = readReplay(*json::readDocument(folder, "every_role.json"), folder, *pack, problems);
    REQUIRE(printed(problems) == noProblems);
    REQUIRE_FALSE(replay.value().save.has_value());
    Game game = startOf(*replay, pack).value();
    std::map<std::string, Amount> output;
    for (const Replay::Step& step : replay->steps)
        for (const Event& event : playStep(game, step)) {
            INFO("step " << &step - replay->steps.data() << ": " << told({event}));
            REQUIRE_FALSE(event.reason.has_value());
            if (event.kind == EventKind::Collected || event.kind == EventKind::ProjectClaimed)
                output[pack->roles[pack->candidates[event.candidate].role].id] += std::max<Amount>(1, event.amount);
        }
    CHECK(output.size() == 11);
    for (const Role& role : pack->roles) {
        INFO(role.id);
        CHECK(output[role.id] > 0);
    }
}

} // namespace maeul::test
