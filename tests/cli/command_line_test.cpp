#include "outcome.hpp"

namespace maeul::test {
namespace {

const Strings verbs{"check",         "roster", "show",  "personas",    "catalogue", "portrait", "vignette",
                    "contact-sheet", "bake",   "looks", "import-look", "play",      "simulate", "curves"};

} // namespace

TEST_CASE("Every verb has help with an example that is right usage") {
    const Outcome overview({"--help"});
    CHECK(overview.status == 0);
    const Scratch nothing;
    for (const std::string& verb : verbs) {
        INFO(verb);
        CHECK(holds(overview.out, "\n  " + verb + ' '));
        const Outcome help({verb, "--help"});
        CHECK(help.status == 0);
        for (const char* option : {"--pack", "--locale", "--json"})
            CHECK(holds(help.out, option));
        const std::size_t example = help.out.find("  maeul " + verb + ' ');
        REQUIRE(example != std::string::npos);
        Strings words = wordsOf(help.out.substr(example + 8));
        if (!holds(help.out.substr(example), "--pack"))
            words.insert(words.end(), {"--pack", toUtf8(nothing.path() / "absent")});
        const Outcome tried(words);
        CHECK(tried.status == 1);
        CHECK(holds(tried.out + tried.errors, "is not a folder"));
    }
}

TEST_CASE("Wrong usage gives status 2 and says what is wrong") {
    const auto [line, says] = GENERATE(table<std::string, std::string>({
        {"", "verb"},
        {"chekc", "did you mean \"check\""},
        {"--pack . check", "the verb comes first"},
        {"check --fast", "--fast"},
        {"check roster", "roster"},
        {"show", "ID"},
        {"play", "FILE"},
        {"simulate --days 0", "--days"},
        {"simulate --policy lazy", "lazy"},
        {"simulate --policy keen --every 30", "--every"},
        {"show a b", "b"},
        {"roster --currency gems", "gems"},
        {"portrait a", "--out"},
        {"portrait a --out a.jpg", ".png"},
        {"portrait a --out a.png --size 0", "--size"},
        {"portrait a --out a.png --size 36px", "--size"},
        {"vignette a --out a.png --zoom 17", "--zoom"},
        {"vignette a --out a.gif --at 5", "--at"},
    }));
    INFO(line);
    const Outcome plain(wordsOf(line));
    CHECK(plain.status == 2);
    CHECK(plain.out.empty());
    CHECK(holds(plain.errors, says));

    const Outcome asJson(wordsOf(line + " --json"));
    CHECK(asJson.status == 2);
    CHECK(holds(asJson.json().at("error"), says));
}

TEST_CASE("A refusal gives status 1 with its reason and writes nothing") {
    const SmallPack pack;
    pack.write("notes", "");
    const auto before = pack.contents();
    for (const auto& [line, says] : {std::pair("show famer-1", "did you mean \"farmer-1\""),
                                     {"show \xFF", "no candidate"},
                                     {"roster --role scout", "no role"},
                                     {"portrait ../cook --out @a.png", "no candidate"},
                                     {"portrait cook --out @notes/a.png", "cannot write"},
                                     {"vignette cook --mine quarry --out @a.png", "does not work in mines"},
                                     {"vignette miner --mine moon --out @a.png", "no mine"},
                                     {"vignette miner --dungeon den --out @a.png", "does not fight"},
                                     {"bake nobody", "no character"},
                                     {"bake --layers @data", "not a layer library"},
                                     {"looks cook-1", "--force"},
                                     {"import-look mayor @absent.json", "missing"}}) {
        INFO(line);
        const Outcome plain = maeul(pack, line);
        CHECK(plain.status == 1);
        CHECK(holds(plain.errors + plain.out, says));
        const Outcome asJson = maeul(pack, concat(line, " --json"));
        CHECK(asJson.status == 1);
        auto members = asJson.json();
        CHECK(holds(members["error"] + members["problems"], says));
    }
    CHECK((pack.contents() == before));
}

TEST_CASE("Every verb fails with one JSON object when the roster is broken") {
    const SmallPack pack;
    pack.write("data/roster.json", "{\n\"candidates\": [,");
    for (const char* line :
         {"check --no-pictures", "roster", "show cook-1", "personas", "catalogue", "looks", "looks cook-1",
          "portrait cook-1 --out @a.png", "vignette cook-1 --out @a.gif", "contact-sheet --out @a.png"}) {
        INFO(line);
        const Outcome outcome = maeul(pack, concat(line, " --json"));
        CHECK(outcome.status == 1);
        CHECK(holds(outcome.json().at("problems"), "file: data/roster.json, line: 2, column: 16"));
    }
}

TEST_CASE("check prints each problem with its place and fails on warnings only when strict") {
    const SmallPack pack;
    CHECK(maeul(pack, "check --strict --json").json().at("problems") == "[]");
    pack.remove("sprites/icons");
    CHECK(maeul(pack, "check --strict").status == 0);

    pack.replace("data/items.json", "sell", "sel");
    const std::string message = R"("sel" is not a key of the item; did you mean "sell"?)";
    const Outcome plain = maeul(pack, "check");
    CHECK(plain.status == 0);
    CHECK(
        plain.out.starts_with(toUtf8(pack.path()) + "/data/items.json:2:19: warning: " + message + " [unknown-key]\n"));
    CHECK(maeul(pack, "check --strict").status == 1);
    CHECK(maeul(pack, "check --no-pictures --json").json().at("problems") ==
          "[{severity: warning, code: unknown-key, message: " + message +
              ", file: data/items.json, line: 2, column: 19, pointer: /items/0/sel}]");

    pack.remove("sprites/backgrounds/field.png");
    CHECK(maeul(pack, "check").status == 1);
    CHECK(maeul(pack, "check --no-pictures").status == 0);
}

TEST_CASE("show gives a candidate and roster a list of the same") {
    const SmallPack pack;
    const Outcome shown = maeul(pack, "show farmer-1 --locale ko --json");
    CHECK(shown.status == 0);
    const auto members = shown.json();
    for (const auto& [key, value] :
         {std::pair("id", "farmer-1"),
          {"role", "farmer"},
          {"name", "보리"},
          {"persona", "calm"},
          {"intro", "ko villager.intro.farmer-1"},
          {"say", "{greet: ko villager.line.farmer-1, work: ko villager.say.calm.work, "
                  "collect: ko villager.say.calm.collect, levelup: ko villager.say.calm.levelup}"},
          {"characterId", "farmer-1"},
          {"portrait", "{row: 6, column: 0, x: 8, y: 6, width: 48, height: 48}"},
          {"yields", "[wheat, potato]"},
          {"price", "{gold: 100}"},
          {"traits", "{gather: 1.5, pouch: 1.2}"}})
        CHECK(members.at(key) == value);

    const json::Document roster("out", {maeul(pack, "roster --role farmer --locale ko --json").out});
    Strings ids;
    for (const json::Value candidate : roster.root()["candidates"])
        ids.emplace_back(candidate["id"].string());
    REQUIRE(ids == Strings{"farmer-1", "farmer-2", "farmer-3"});
    for (const json::Value member : *roster.root()["candidates"].begin())
        CHECK(flat(member) == members.at(std::string(member.key())));

    CHECK(maeul(pack, "roster --currency seals --search ㄱㅅ --locale ko").out ==
          "ID        NAME  ROLE                 PERSONA                   PRICE    TRAITS\n"
          "farmer-2  광수  ko role.name.farmer  ko villager.persona.bold  2 seals  gather 0.9, pouch 1.0\n");
    const Outcome french = maeul(pack, "show farmer-1 --locale fr");
    CHECK(holds(french.out, "Bori"));
    CHECK(holds(french.errors, "no language \"fr\""));
}

TEST_CASE("personas gives the counts and fails when a role lacks variety") {
    const SmallPack pack;
    CHECK(maeul(pack, "personas --strict").status == 0);
    pack.replace("data/villager-persona.json", R"("cook-2": "bold")", R"("cook-2": "calm")");
    const Outcome outcome = maeul(pack, "personas --json");
    CHECK(outcome.status == 1);
    CHECK(outcome.json().at("counts") == "{bold: 4, calm: 6, shy: 1}");
    CHECK(outcome.json().at("distinctByRole") == "{cook: 1, farmer: 3, mason: 2, miner: 2, warrior: 2}");
    CHECK(holds(outcome.json().at("problems"), "code: persona-variety"));
    CHECK(holds(maeul(pack, "personas").out, " 1 !\n"));
}

TEST_CASE("catalogue lists what a search finds") {
    CHECK(maeul(SmallPack(), "catalogue --search deep --locale en --json").json().at("entries") ==
          "[{table: mines, id: deep_vein, name: en mine.name.deep_vein, yields: [{table: items, id: mithril}], "
          "workedBy: [{table: roster, id: miner-2}]}]");
}

TEST_CASE("The picture verbs write what was asked for") {
    const SmallPack pack;
    const auto drawn = [&](const std::string& line) {
        INFO(line);
        REQUIRE(maeul(pack, line + " --out @out/a.PNG").status == 0);
        return readImage(pack, "out/a.PNG");
    };
    CHECK((drawn("portrait cook-1 --size 036").bounds() == Rect{0, 0, 36, 36}));
    CHECK((drawn("portrait miner") == readImage(pack, "sprites/characters/miner.png").cropped({8, 134, 48, 48})));
    CHECK((drawn("vignette farmer --zoom 2").bounds() == Rect{0, 0, 448, 240}));
    CHECK((drawn("vignette farmer-1 --at 700") != drawn("vignette farmer-1")));
    CHECK((drawn("vignette miner-1 --mine coal_mine").at(0, 0) ==
           readImage(pack, "sprites/backgrounds/seam.png").at(0, 0)));
    CHECK((drawn("contact-sheet --size 12").bounds() == Rect{0, 0, 5 * 13 + 1, 4 * 13 + 1}));

    CHECK(maeul(pack, "vignette farmer --out @a.gif --json").json().at("cueMs") == "700");
    CHECK(pack.read("a.gif").starts_with("GIF89a"));
}

TEST_CASE("looks and import-look and bake say what they wrote") {
    const SmallPack pack;
    pack.remove("data/characters/cook-1.json");
    CHECK(maeul(pack, "looks --dry-run --json").json().at("written") == "[cook-1]");
    CHECK(maeul(pack, "looks --json").json().at("written") == "[cook-1]");
    pack.write("export.json", R"({"version": 1, "url": "#sex=teen&body=body_olive"})");
    CHECK(maeul(pack, "import-look mayor @export.json --json").json().at("written") == "[mayor]");

    const Outcome baked = maeul(pack, "bake --json");
    CHECK(baked.status == 0);
    CHECK(baked.json().at("baked") == "[cook-1, mayor]");
    CHECK(baked.json().at("problems") == "[]");
    CHECK(maeul(pack, "check --strict").status == 0);

    CHECK(maeul(pack, "bake miner --layers @sprites/layers --out @new").status == 0);
    CHECK(pack.files().list("new") == Strings{"CREDITS.csv", "miner.json", "miner.png", "miner.tool_axe.png"});
}

TEST_CASE("play runs a replay from a save beside it and writes the last save") {
    const Scratch folder;
    folder.write("saves/start.json", R"({"version": 11, "gold": 1000000, "villagers": [], "kingdom": 1.50})");
    const std::string steps = R"(, "locale": "ko", "seed": 1, "steps": [
        {"at": 1767225600000, "do": "recruit", "candidate": "farmer-1"},
        {"at": 1767229200000, "do": "advance"},
        {"do": "reload"},
        {"do": "locale", "locale": "en"},
        {"do": "collect", "villager": "farmer-1"},
        {"do": "collect", "villager": "farmer-1"},
        {"do": "levelUp", "villager": "farmer-1"}]})";
    folder.write("replay.json", R"({"save": "saves/start.json")" + steps);
    const Outcome played = onShipped(folder, "play @replay.json --json --out @end.json");
    CHECK(played.status == 0);
    const auto json = played.json();
    for (const char* part :
         {"{step: 0, at: 1767225600000, event: recruited", "{step: 1, at: 1767229200000, event: produced",
          "{step: 4, at: 1767229200000, event: collected", "event: refused, reason: nothingToCollect",
          "{step: 6, at: 1767229200000, event: levelledUp", "마을", "level 2"})
        CHECK(holds(json.at("events"), part));

    const std::string end = folder.read("end.json");
    CHECK(holds(end, R"("kingdom": 1.50)"));
    CHECK(holds(end, R"("level": 2)"));
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : end)
        hash = (hash ^ byte) * 0x100000001B3;
    CHECK(std::stoull(json.at("hash"), nullptr, 16) == hash);

    for (const std::string& save : {std::string(R"("saves\\start.json")"), folder.read("saves/start.json")}) {
        folder.write("replay.json", concat(R"({"save": )", save, steps));
        const Outcome text = onShipped(folder, "play @replay.json");
        CHECK(holds(text.out, "[nothingToCollect]"));
        CHECK(text.out.ends_with("; hash " + json.at("hash") + '\n'));
    }
}

TEST_CASE("play refuses a bad replay at the place of its fault and writes nothing") {
    const auto [replay, says] = GENERATE(table<std::string, std::string>({
        {R"({"steps": [)", "replay.json:1:12: error"},
        {"{}", "replay.json:1:1: error: the replay has no \"steps\""},
        {R"({"steps": [7]})", "replay.json:1:12: error"},
        {R"({"steps": [{"at": 1}]})", "replay.json:1:12: error: the step has no \"do\""},
        {R"({"steps": [{"do": "advance"}]})", "replay.json:1:12: error: the first command has no \"at\""},
        {R"({"steps": [{"at": -1, "do": "advance"}]})", "replay.json:1:19: error"},
        {R"({"steps": [{"at": 1, "do": "dance"}]})", "replay.json:1:28: error"},
        {R"({"steps": [{"at": 1, "do": "recruit"}]})", "replay.json:1:12: error: the step has no \"candidate\""},
        {R"({"steps": [{"at": 1, "do": "sell", "item": "wheat", "cuont": 1}]})", "replay.json:1:53: error"},
        {R"({"steps": [{"at": 1, "do": "sell", "item": "wheat", "amount": 1}]})", "replay.json:1:53: error"},
        {R"({"steps": [{"at": 1, "do": "assign", "villager": "v", "place": "den"}]})", "replay.json:1:55: error"},
        {R"({"steps": [{"at": 1, "do": "assign", "villager": "v", "site": "a", "mine": "b"}]})",
         "replay.json:1:68: error"},
        {R"({"save": "lost.json", "steps": []})", "replay.json:1:10: error: there is no save"},
        {R"({"save": "newer.json", "steps": []})", "newer.json:1:13: error"},
    }));
    const Scratch folder;
    folder.write("replay.json", replay);
    folder.write("newer.json", R"({"version": 99, "villagers": []})");
    const Outcome played = onShipped(folder, "play @replay.json --out @end.json");
    INFO(replay << '\n' << played.out << played.errors);
    CHECK(played.status == 1);
    CHECK(holds(played.out + played.errors, says));
    CHECK_FALSE(folder.contents().contains("end.json"));
}

TEST_CASE("An output never replaces an input") {
    const SmallPack pack;
    pack.write("replay.json", R"({"steps": []})");
    const auto before = pack.contents();
    for (const Outcome& outcome : {maeul(pack, "portrait farmer-1 --out @sprites/characters/farmer-1.png"),
                                   onShipped(pack, "play @replay.json --out @replay.json")}) {
        CHECK(outcome.status == 1);
        CHECK(holds(outcome.errors, "is an input"));
    }
    CHECK((pack.contents() == before));
}

TEST_CASE("play words its report in the language asked for and keeps the same save") {
    const Scratch folder;
    folder.write("replay.json", R"({"locale": "ko", "steps": [{"at": 1, "do": "recruit", "candidate": "farmer-1"}]})");
    const auto english = onShipped(folder, "play @replay.json --locale en --json").json();
    CHECK(holds(english.at("events"), "joined"));
    CHECK(english.at("hash") == onShipped(folder, "play @replay.json --json").json().at("hash"));
}

TEST_CASE("A pack without an economy cannot be played") {
    const SmallPack pack;
    for (const char* line : {"play @replay.json", "simulate", "curves"}) {
        const Outcome outcome = maeul(pack, line);
        CHECK(outcome.status == 1);
        CHECK(holds(outcome.errors, "data/economy.json"));
    }
}

TEST_CASE("simulate gives the same days as a table and as JSON and as CSV") {
    const Scratch folder;
    const std::string line = "simulate --days 3 --policy casual --locale en";
    const std::string policies = onShipped(folder, line + " --json").json().at("policies");
    CHECK(onShipped(folder, line + " --json --seed 1").json().at("policies") == policies);
    CHECK(onShipped(folder, line + " --json --seed 2").json().at("policies") != policies);

    std::string csv = onShipped(folder, line + " --csv").out;
    CHECK(csv.starts_with("policy,day,gold,goldEarned,itemsCollected,seals,villagers,levels,projects,dungeons\n"));
    std::ranges::replace(csv, ',', ' ');
    const Strings cells = wordsOf(csv);
    REQUIRE(cells.size() == 40);
    CHECK(holds(policies, concat("{day: 3, gold: ", cells[32], ", goldEarned: ", cells[33], ',')));
    const Strings table = wordsOf(onShipped(folder, line).out);
    REQUIRE(table.size() > 40);
    CHECK(Strings(table.begin(), table.begin() + 40) == cells);
    CHECK(std::ranges::count(table, "secondRecruit") == 1);
    CHECK(holds(onShipped(folder, "simulate --days 1 --every 90 --buys levels --json").json().at("policies"),
                "{policy: custom, everyMinutes: 90, awakeHours: 16, buys: levels"));
}

TEST_CASE("The shipped pack starts within minutes and lasts for weeks without a dead end") {
    const json::Document result("out", {onShipped({}, "simulate --days 180 --policy regular --json").out});
    const json::Value milestones = (*result.root()["policies"].begin())["milestonesMs"];
    const auto minutesTo = [&](const char* name) {
        REQUIRE(milestones[name].is(json::Type::Number));
        return std::stoll(flat(milestones[name])) / 60'000;
    };
    CHECK(minutesTo("secondRecruit") <= 20);
    // Each was reached within the 180 days, or it would be null.
    CHECK(std::max({minutesTo("everyRecruit"), minutesTo("everyBoss"), minutesTo("everyProject")}) > 14 * 24 * 60);
}

TEST_CASE("curves gives a candidate's earnings at each level") {
    const Scratch folder;
    const json::Document result("out", {onShipped(folder, "curves farmer-1 --json").out});
    std::int64_t level = 0;
    std::int64_t earned = 0;
    std::optional<std::int64_t> invested;
    for (const json::Value row : result.root()["prospects"]) {
        const auto number = [&](const char* key) { return std::stoll(flat(row[key])); };
        CHECK(number("level") == ++level);
        CHECK(number("goldPerHour") > earned);
        earned = number("goldPerHour");
        CHECK(number("invested") == invested.value_or(number("invested")));
        CHECK(number("paybackMs") == number("invested") * 3'600'000 / earned);
        invested = number("invested") + (row["nextLevelCost"].is(json::Type::Null) ? 0 : number("nextLevelCost"));
    }
    CHECK(level > 1);
    const Outcome everyone = onShipped(folder, "curves --level 2");
    for (const char* part : {"PAYBACK", "\nfarmer-6 ", "\ncook-1 ", "\nwarrior-1 ", "\nherbalist-1 "})
        CHECK(holds(everyone.out, part));
    CHECK(holds(onShipped(folder, "curves architect-1").out, "Builders earn no gold"));
    CHECK(onShipped(folder, "curves farmer-9").status == 1);
}

TEST_CASE("Without --pack the pack is the current folder or else the installed one which is read-only") {
    const SmallPack pack;
    const Scratch elsewhere;
    const auto runIn = [](const Scratch& folder, const std::string& line) {
        const std::filesystem::path before = std::filesystem::current_path();
        std::filesystem::current_path(folder.path());
        Outcome outcome(wordsOf(line));
        std::filesystem::current_path(before);
        return outcome;
    };
    CHECK(runIn(pack, "roster").out == maeul(pack, "roster").out);
    CHECK(runIn(pack, "looks").status == 0);

    const Outcome installed = runIn(elsewhere, "roster");
    CHECK(installed.status == 0);
    CHECK(installed.out == Outcome({"roster", "--pack", toUtf8(shippedPack())}).out);
    for (const char* verb : {"looks", "bake"}) {
        const Outcome refused = runIn(elsewhere, verb);
        CHECK(refused.status == 1);
        CHECK(holds(refused.errors, "read-only"));
    }
    CHECK(elsewhere.contents().empty());
}

TEST_CASE("Output that cannot be written is a failure") {
    const SmallPack pack;
    std::ostringstream full, errors;
    full.setstate(std::ios::badbit);
    CHECK(cli::run({"roster", "--pack", toUtf8(pack.path())}, full, errors) == 1);
    CHECK(holds(errors.str(), "standard output"));
}

} // namespace maeul::test
