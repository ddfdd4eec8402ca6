#include "outcome.hpp"

namespace maeul::test {
namespace {

struct ShippedTexts : Scratch {
    ShippedTexts() { copyShipped({"data", "i18n", "saves"}); }

    /// Puts another line in place of the key's.
    void plant(const std::string& file, std::string_view key, std::string_view text) const {
        std::string all = read(file);
        const std::size_t begin = all.find(concat('"', key, '"'));
        all.replace(begin, all.find('\n', begin) - begin, text.empty() ? "" : concat('"', key, "\": \"", text, "\","));
        write(file, all);
    }
};

/// Each problem's file, pointer and code.
Strings placesOf(const Outcome& outcome) {
    const json::Document document("out", {outcome.out});
    Strings places;
    for (const json::Value problem : document.root()["problems"])
        places.push_back(concat(flat(problem["file"]), flat(problem["pointer"]), ' ', flat(problem["code"])));
    std::ranges::sort(places);
    return places;
}

} // namespace

TEST_CASE("The shipped languages pass the checks, the proof and the switch test") {
    const ShippedTexts pack;
    for (const std::string verb : {"check", "proof", "switch @saves/everyone.json"}) {
        const Outcome outcome = maeul(pack, concat("i18n ", verb, " --strict --json"));
        CHECK(placesOf(outcome) == none);
        CHECK(outcome.status == 0);
    }
}

TEST_CASE("Five faults planted in a language made from the pseudo-locale are found, and nothing else") {
    const std::string file = concat("i18n/", GENERATE("en-XA", "fr", "ja", "ru", "qps"), ".json");
    CAPTURE(file);
    const ShippedTexts pack;
    REQUIRE(maeul(pack, "i18n pseudo --out @" + file).status == 0);
    // English plurals are rightly too few for Russian.
    if (file == "i18n/ru.json")
        pack.write("maeul.json", R"({"severity": {"plural-forms": "off"}})");
    CHECK(placesOf(maeul(pack, "i18n check --json")) == none);

    pack.plant(file, "villager.intro.miner-1", "");
    pack.plant(file, "event.recruited", "[ļ'{name} ĥåš ĵöîñéď]");
    pack.plant(file, "card.fullIn", "[Ḟûļļ îñ {tiem}]");
    pack.plant(file, "card.ready", "[{amount, plural, one {# ṕîéçé}]");
    pack.plant(file, "villager.line.farmer-1", "I weeded this row at dawn, but I think I saw one come back.");
    const Outcome outcome = maeul(pack, "i18n check --json");
    CHECK(outcome.status == 1);
    CHECK(placesOf(outcome) == Strings{file + "/card.fullIn text-arguments", file + "/card.ready text-syntax",
                                       file + "/event.recruited hidden-placeholder",
                                       file + "/villager.intro.miner-1 missing-text",
                                       file + "/villager.line.farmer-1 untranslated"});
}

TEST_CASE("L2: a typed name is formatted as it was typed") {
    const Scratch folder;
    for (const auto& [name, start] :
         {std::pair("{level}", "{level}"), {"이(가)", "이(가)"}, {"007", "007이 "}, {"보리", "보리가 "}})
        CHECK(onShipped(folder, concat("i18n format event.recruited --locale ko_KR --arg name=", name))
                  .out.starts_with(start));
    CHECK(holds(onShipped(folder, "i18n format event.recruited").errors, "needs --arg name"));
    CHECK(holds(onShipped(folder, "i18n format card.ready --arg amount=lots").errors, "needs a number"));
}

TEST_CASE("A text that falls back says so") {
    const SmallPack pack;
    pack.write("i18n/ja.json", "{}");
    const Outcome outcome = maeul(pack, "i18n format villager.name.farmer-1 --locale ja");
    CHECK(outcome.out == "Bori\n");
    CHECK(holds(outcome.errors, "\"villager.name.farmer-1\" is shown in en"));
}

TEST_CASE("L3: a switch renames recruits alone, and fails on a text that stays behind") {
    const ShippedTexts pack;
    pack.write("save.json", R"({"version": 11, "villagers": [{"id": "a", "role": "farmer", "rosterId": "farmer-1",
                                "name": "보리"}, {"id": "b", "role": "farmer", "name": "철수"}]})");
    auto answer = maeul(pack, "i18n switch @save.json --json").json();
    CHECK(answer["villagers"] == "[{id: a, recruited: true, names: {en: Bori, ko: 보리}}, "
                                 "{id: b, recruited: false, names: {en: 철수, ko: 철수}}]");
    CHECK(answer["saveUnchanged"] == "true");

    const auto [key, text] =
        GENERATE(table<std::string, std::string>({{"villager.name.farmer-1", "Bori"},
                                                  {"villager.line.farmer-1", ""},
                                                  {"villager.intro.farmer-1", "I walk the furrows before dawn."},
                                                  {"role.name.farmer", ""}}));
    pack.plant("i18n/ko.json", key, text);
    const Outcome outcome = maeul(pack, "i18n switch @save.json --json");
    CHECK(outcome.status == 1);
    CHECK(placesOf(outcome) == Strings{concat("i18n/ko.json/", key, " language-switch")});
}

TEST_CASE("The switch test neither fails nor marks a text whose fallback is waived") {
    const ShippedTexts pack;
    pack.write("save.json", R"({"version": 11, "villagers": [{"id": "a", "role": "farmer", "rosterId": "farmer-1"}]})");
    const std::string key = GENERATE("villager.name.farmer-1", "villager.line.farmer-1");
    const auto [code, locale, isWaived] =
        GENERATE(table<std::string, std::string, bool>({{"language-switch", "ko", true},
                                                        {"missing-text", "ko", true},
                                                        {"language-switch", "en", false},
                                                        {"same-text", "ko", false}}));
    CAPTURE(key, code, locale);
    pack.plant("i18n/ko.json", key, "");
    pack.write("data/translations.json", concat(R"({"waivers": [{"key": ")", key, R"(", "code": ")", code,
                                                R"(", "locale": ")", locale, R"(", "reason": "a brand"}]})"));
    const Outcome outcome = maeul(pack, "i18n switch @save.json");
    CHECK(outcome.status == (isWaived ? 0 : 1));
    CHECK(holds(outcome.out, "(!)") == !isWaived);
}

TEST_CASE("Texts are exported in the order of the source's file, whatever other languages there are") {
    const SmallPack pack;
    const auto keysIn = [&](const std::string& verb) {
        REQUIRE(maeul(pack, verb + " --out @out.csv").status == 0);
        std::istringstream lines(pack.read("out.csv"));
        pack.remove("out.csv");
        Strings keys;
        for (std::string line; std::getline(lines, line);)
            keys.push_back(line.substr(0, line.find(',')));
        return keys;
    };
    const std::string verb = GENERATE("export texts", "i18n export ko");
    const Strings before = keysIn(verb);
    REQUIRE(before.size() > 3);
    pack.write("i18n/de.json", concat("{\"", before.back(), R"(": "Ende", ")", before[2], R"(": "Anfang"})"));
    CHECK(keysIn(verb) == before);
}

TEST_CASE("L4: a replay's saves differ between languages only in the name taken at recruitment") {
    const Scratch folder;
    Strings saves;
    for (const auto& [locale, name] : {std::pair<std::string, std::string>("ko", "보리"),
                                       {"en", "Bori"},
                                       {"pseudo", "[Ḃöŕî ŵ]"},
                                       {"pseudo-keys", "villager.name.farmer-1"}}) {
        folder.write("replay.json", filled(R"({"locale": "@", "seed": 1, "steps": [
            {"at": 1767225600000, "do": "recruit", "candidate": "farmer-1"},
            {"at": 1767229200000, "do": "collect", "villager": "farmer-1"}]})",
                                           locale));
        REQUIRE(onShipped(folder, concat("play @replay.json --out @", locale, ".sav")).status == 0);
        folder.replace(locale + ".sav", name, "NAME");
        saves.push_back(folder.read(locale + ".sav"));
    }
    CHECK(saves == Strings(4, saves.front()));
}

TEST_CASE("A proof with an overflow fails, and still writes its page") {
    const ShippedTexts pack;
    CHECK(maeul(pack, "i18n proof").status == 0);
    pack.replace("i18n/en.json", "Bori", "Bartholomew Featherstonehaugh");
    CHECK(maeul(pack, "i18n proof --out @proof.html").status == 1);
    CHECK(holds(pack.read("proof.html"), "it is clipped"));
    CHECK(maeul(pack, "i18n proof --locale ko").status == 0);
}

TEST_CASE("Any folder of catalogues is exchanged, and keeps its record in .maeul") {
    const Scratch folder;
    folder.write("texts/en.json", R"({"menu": {"open": "Open it"}})");
    const auto run = [&](const std::string& line) {
        return Outcome(wordsIn(folder, concat("i18n ", line, " --dir @texts")));
    };
    REQUIRE(run("export ko --out @ko.csv").status == 0);
    folder.replace("ko.csv", "Open it,", "Open it,열기");
    REQUIRE(run("import @ko.csv").status == 0);
    CHECK(run("format menu.open --locale ko").out == "열기\n");
    folder.replace("texts/en.json", "Open", "Shut");
    CHECK(placesOf(run("check --json")) == Strings{"ko.json/menu.open stale-translation"});
    CHECK(holds(run("check").errors + run("check").out, "\"Shut it\"; translate it again, or keep the translation"));
    REQUIRE(run("accept menu.open").status == 0);
    CHECK(run("check --strict").status == 0);
    CHECK(holds(folder.read("texts/.maeul/translations.lock.json"), "\"ko\""));
}

} // namespace maeul::test
