#include "support/catch.hpp"
#include "support/small_pack.hpp"

#include <maeul/base/words.hpp>
#include <maeul/content/yields.hpp>
#include <maeul/display/display.hpp>
#include <maeul/display/vignette.hpp>
#include <maeul/display/villager.hpp>

namespace maeul::test {

TEST_CASE("A recruited villager is shown from the pack and renamed with the language") {
    const PackPtr pack = SmallPack().load().pack;
    const VillagerState villager{"vil_1", "an old name", "farmer", "farmer-1"};
    Display display(pack);
    for (const auto& [locale, name] : {std::pair("ko", "보리"), {"en", "Bori"}}) {
        CHECK(display.setLocale(locale));
        CHECK(display.rosterName("farmer-1") == name);
        CHECK(display.villagerName(villager) == name);
        CHECK(display.intro(villager) == concat(locale, " villager.intro.farmer-1"));
        CHECK(display.personaName(villager) == concat(locale, " villager.persona.calm"));
        CHECK(display.say(villager, Situation::Greet) == concat(locale, " villager.line.farmer-1"));
        CHECK(display.say(villager, Situation::Work) == concat(locale, " villager.say.calm.work"));
        CHECK(display.say(villager, Situation::Collect) == concat(locale, " villager.say.calm.collect"));
        CHECK(display.say(villager, Situation::LevelUp) == concat(locale, " villager.say.calm.levelup"));
    }
    CHECK(villagerCharacterId(*pack, villager) == "farmer-1");
    CHECK(villagerPersona(*pack, villager) == pack->personas.get("calm"));
    CHECK(villagerTraits(*pack, villager).gather == Fixed{1500});
    CHECK(pack->candidates.get("farmer-2")->traits.gather == Fixed{900});
    CHECK(display.rosterName("farmer-9").empty());
}

TEST_CASE("A villager whose rosterId is absent or unknown keeps the saved name and says nothing") {
    const PackPtr pack = SmallPack().load().pack;
    const VillagerState villager{"vil_1", "{level} 이(가)", "cook",
                                 GENERATE(std::optional<std::string>(), "cook-9", "")};
    const Display display(pack, "ko");
    CHECK(display.villagerName(villager) == "{level} 이(가)");
    CHECK(villagerCharacterId(*pack, villager) == "cook");
    CHECK(villagerPersona(*pack, villager) == nullptr);
    CHECK(display.personaName(villager).empty());
    CHECK(display.intro(villager).empty());
    for (const Situation situation : situations)
        CHECK(display.say(villager, situation).empty());
    const Traits traits = villagerTraits(*pack, villager);
    CHECK(traits.gather == Fixed{900});
    REQUIRE(traits.repertoire.size() == 2);
    CHECK(display.name(traits.repertoire[1]) == "ko item.name.cake");

    const VillagerState scout{"vil_2", "Kim", "scout", villager.rosterId};
    CHECK(display.villagerName(scout) == "Kim");
    CHECK(villagerCharacterId(*pack, scout).empty());
    CHECK(villagerTraits(*pack, scout).repertoire.empty());
}

TEST_CASE("The face is the role's until the candidate is baked and its window comes from the metadata") {
    const SmallPack folder;
    folder.remove("sprites/characters/cook-1.json");
    folder.write("sprites/characters/cook-2.json", R"({"portrait": {"row": 10, "column": 1, "x": 3, "y": 4}})");
    const PackPtr pack = folder.load().pack;
    CHECK(villagerCharacterId(*pack, {"vil_1", "", "cook", "cook-1"}) == "cook");
    CHECK_FALSE(portraitRect(*pack, "cook-1"));
    CHECK((portraitRect(*pack, "cook") == Rect{8, 6 * 64 + 6, 48, 48}));
    CHECK((portraitRect(*pack, "cook-2") == Rect{64 + 3, 640 + 4, 48, 48}));
}

TEST_CASE("Candidates stand in the order of their roles and yield by their kind and currency") {
    const PackPtr pack = SmallPack().load().pack;
    Strings lines;
    for (const Id<Candidate> id : pack->displayOrder) {
        std::string& line = lines.emplace_back(pack->candidates[id].id);
        for (const Id<Item> item : villagerYields(*pack, id))
            line += ' ' + pack->items[item].id;
    }
    CHECK(lines == Strings{"farmer-1 wheat potato", "farmer-2 golden_wheat", "farmer-3 wheat potato",
                           "miner-1 stone coal", "miner-2 mithril", "cook-1 bread", "cook-2 bread cake",
                           "warrior-1 jelly fang", "warrior-2 jelly fang", "mason-1", "mason-2"});
    CHECK(villagerYields(*pack, "nobody").empty());
}

TEST_CASE("A language is found by any usual spelling of its tag") {
    const SmallPack folder;
    folder.write("i18n/en-GB.json", "{}");
    folder.write("i18n/pt_BR.json", "{}");
    Display display(folder.load().pack);
    for (const auto& [tag, locale] : {std::pair("KO", "ko"),
                                      {"ko_KR.UTF-8", "ko"},
                                      {"ko-Kore-KR", "ko"},
                                      {"en-US", "en"},
                                      {"en_gb@euro", "en-GB"},
                                      {"pt", "pt_BR"},
                                      {"pt-PT", "pt_BR"}}) {
        INFO(tag);
        CHECK(display.setLocale(tag));
        CHECK(display.locale() == locale);
    }
    for (const char* tag : {"", "fr", "kok", "C", "-"}) {
        INFO(tag);
        CHECK_FALSE(display.setLocale(tag));
        CHECK(display.locale() == "en");
    }
}

TEST_CASE("A missing text comes from the base language and then the fallbacks and then the id") {
    const SmallPack folder;
    folder.write("i18n/ko-KP.json", R"({"villager.name.cook-1": "마루 동무"})");
    folder.write("i18n/ja.json", "{}");
    folder.replace("i18n/ko.json", R"("villager.name.cook-2": "나리",)", "");
    for (const char* file : {"i18n/ko.json", "i18n/en.json"})
        folder.replace(file, "villager.name.mason-1", "unused");

    const Display north(folder.load().pack, "ko-KP");
    CHECK(north.rosterName("cook-1") == "마루 동무");
    CHECK(north.rosterName("farmer-1") == "보리");
    CHECK(north.rosterName("cook-2") == "Nari");
    CHECK(north.rosterName("mason-1") == "mason-1");
    CHECK(Display(folder.load().pack, "ja").rosterName("farmer-1") == "Bori");
    folder.write("maeul.json", R"({"fallback": ["ko", "en"]})");
    CHECK(Display(folder.load().pack, "ja").rosterName("farmer-1") == "보리");

    const PackPtr oneLanguage = loadPack(folder.files(), {.locales = {"ko-KP"}}).pack;
    CHECK(Display(oneLanguage, "ko-KP").rosterName("farmer-1") == "보리");
    CHECK(Display(oneLanguage).locale() == "ko");
    CHECK(oneLanguage->texts.closestTo("en") == nullptr);
}

TEST_CASE("Texts without arguments are unquoted as ICU would") {
    for (const auto& [message, shown] :
         {std::pair("I'm O'Neil", "I'm O'Neil"), {"it''s", "it's"}, {"'{'a'}'", "{a}"}, {"'{a''b}' c", "{a'b} c"}}) {
        Language language("en");
        language.set({0}, message);
        CHECK(language.find({0}) == shown);
        CHECK_FALSE(language.hasArguments({0}));
    }
}

TEST_CASE("A timeline shows every step in order with the contact on the cue") {
    for (const int cycle : {200, 1000, 1505, 60'000})
        for (const int steps : {1, 6, 13})
            for (int contact = 0; contact < steps; ++contact) {
                INFO(cycle << " ms, " << steps << " steps, contact " << contact);
                const Timeline timeline(cycle, steps, contact > 0 ? std::optional(contact) : std::nullopt);
                bool isInOrder = timeline.startOf(0) == 0 && timeline.stepAt(cycle - 1) == steps - 1;
                for (int step = 0; step < steps; ++step)
                    for (const std::int64_t loop : {std::int64_t(-3), std::int64_t(0), std::int64_t(1) << 36}) {
                        const std::int64_t start = loop * cycle + timeline.startOf(step);
                        isInOrder = isInOrder && timeline.stepAt(start) == step &&
                                    timeline.stepAt(start - 1) == (step + steps - 1) % steps;
                    }
                CHECK(isInOrder);
                CHECK(timeline.startOf(contact) == (contact > 0 ? cycle * 35 / 100 : 0));
            }
    CHECK(Timeline(1200, 6, std::nullopt).startOf(5) == 1000);
}

TEST_CASE("Each sound cue is counted once however time is sliced") {
    const Timeline timeline(1000, 6, 3);
    CHECK(timeline.cuesBetween(0, 349) == 0);
    CHECK(timeline.cuesBetween(349, 350) == 1);
    CHECK(timeline.cuesBetween(350, 1349) == 0);
    CHECK(timeline.cuesBetween(-5000, 349) == 0);
    CHECK(timeline.cuesBetween(5000, 0) == 0);
    std::int64_t cues = 0;
    for (int ms = 0; ms < 60'000; ms += pollIntervalMs)
        cues += timeline.cuesBetween(ms, ms + pollIntervalMs);
    CHECK(cues == 60);
    CHECK(timeline.cuesBetween(0, 60'000) == 60);
}

TEST_CASE("An icon rises and fades and is gone") {
    CHECK((iconPopAt(-1) == IconPop()));
    CHECK((iconPopAt(0) == IconPop{0, 255}));
    CHECK((iconPopAt(IconPop::durationMs) == IconPop()));
    for (int age = 40; age < IconPop::durationMs; age += 40) {
        CHECK(iconPopAt(age).rise >= iconPopAt(age - 40).rise);
        CHECK(iconPopAt(age).opacity <= iconPopAt(age - 40).opacity);
    }
    CHECK(iconPopAt(IconPop::durationMs - 10).rise > 16);
    CHECK(iconPopAt(IconPop::durationMs - 10).opacity < 32);
}

TEST_CASE("A vignette shows the place and the output of whoever works") {
    const PackPtr pack = SmallPack().load().pack;
    const auto shown = [&](const char* role, const char* candidate, const char* place = "") {
        const VignetteScript script = vignetteScript(*pack, {pack->roles.find(role), pack->candidates.find(candidate),
                                                             pack->mines.find(place), pack->dungeons.find(place)})
                                          .value();
        std::string names;
        for (const std::string& path : {script.actor, script.background, script.creature, script.icon})
            names += path.empty() ? "" : concat(names.empty() ? "" : " ", path.substr(path.rfind('/') + 1));
        return names;
    };
    CHECK(shown("farmer", "") == "farmer.png field.png wheat.png");
    CHECK(shown("farmer", "farmer-2", "quarry") == "farmer-2.png field.png golden_wheat.png");
    CHECK(shown("miner", "miner-1") == "miner-1.tool_axe.png quarry.png stone.png");
    CHECK(shown("miner", "miner-2") == "miner-2.tool_axe.png vein.png mithril.png");
    CHECK(shown("miner", "miner-1", "coal_mine") == "miner-1.tool_axe.png seam.png coal.png");
    CHECK(shown("cook", "cook-1", "den") == "cook-1.png kitchen.png bread.png");
    CHECK(shown("warrior", "warrior-1") == "warrior-1.png yard.png");
    CHECK(shown("warrior", "warrior-1", "den") == "warrior-1.png den.png wolf.png fang.png");
    CHECK(shown("mason", "mason-1") == "mason-1.png site.png");
    CHECK_FALSE(vignetteScript(*pack, {}));
}

TEST_CASE("The actor is scaled once around the feet and an icon pops only after an increase") {
    const PackPtr pack = SmallPack().load().pack;
    const VignetteScript farmer = vignetteScript(*pack, {pack->roles.find("farmer")}).value();
    const VignetteScript miner = vignetteScript(*pack, {pack->roles.find("miner")}).value();
    CHECK((vignetteAt(farmer, 700, 1, {}).actor == Placement{{5 * 64, 3 * 64, 64, 64}, {88 - 27, 108 - 53, 54, 54}}));
    CHECK((vignetteAt(miner, 0, 3, {}).actor == Placement{{0, 3 * 128, 128, 128}, {264 - 163, 324 - 240, 326, 326}}));
    CHECK(vignetteAt(farmer, 700, 1, {}).iconOpacity == 0);
    CHECK(vignetteAt(farmer, 700, 1, 0).iconOpacity == 255);
}

} // namespace maeul::test
