#include "outcome.hpp"

#include "story/harbour.hpp"

#include <maeul/workshop/check.hpp>
#include <maeul/workshop/records.hpp>

using namespace maeul;
using namespace maeul::test;

TEST_CASE("maeul story checks and plays a script for another game, without a pack") {
    const Scratch folder;
    folder.write("world.json", harbourWorld);
    folder.write("fog.json", harbourStory);
    folder.write("turns.json",
                 R"({"steps": [{"party": ["port-2"]}, {"do": "reply", "text": "Tam waves. [story: event=\"e2\"]"},
                                             {"fight": "victory"}]})");
    CHECK(Outcome(wordsIn(folder, "story check @fog.json --world @world.json")).out ==
          "fog: 10 events, 2 flags; no problems\n");
    const Outcome played(wordsIn(folder, "story play @fog.json --world @world.json --turns @turns.json"));
    INFO(played.out << played.errors);
    CHECK(played.status == 0);
    for (const char* line : {"하늘: t", R"(result="ok" set="n=1.5")", "e3", "e6", "for n >= 2"})
        CHECK(holds(played.out, line));

    const Outcome inPack = onShipped(folder, "story check @fog.json");
    CHECK(inPack.status == 1);
    CHECK(holds(inPack.out, R"(there is no person "port-1")"));
    folder.write("turns.json", R"({"steps": [{"plase": "moor"}]})");
    CHECK(holds(Outcome(wordsIn(folder, "story play @fog.json --world @world.json --turns @turns.json")).errors,
                R"(did you mean "place")"));
}

TEST_CASE("maeul story play takes the shipped story to its ending, in either language") {
    const Scratch folder;
    folder.copyShipped({"tests/replays"});
    const std::string play = "story play lanterns --turns @tests/replays/lanterns.json";
    CHECK(holds(onShipped(folder, play).out, "집사: "));
    CHECK(holds(onShipped(folder, play + " --locale en --json").json().at("journal"), "Something to report"));
    CHECK(holds(onShipped(folder, "story play lanterns --locale en").out, "for partySize >= 2"));
}

TEST_CASE("A rename carries into stories, and deleting what one names is reported") {
    const Scratch pack;
    pack.copyShipped({"data", "i18n"});
    workshop::WorkingCopy working(pack.path());
    for (const auto& [from, to] : {std::pair("warrior-1", "guard-1"), {"slime_hollow", "bog"}, {"wheat", "barley"}})
        working.apply(workshop::renameId(working, from, to, {}).value());
    const std::string story = working.files().read("data/stories/lanterns.json").bytes;
    CHECK((holds(story, R"("recruit": "guard-1")") && holds(story, R"("place": "bog")") &&
           holds(story, R"("item": "barley")")));
    CHECK_FALSE(working.pack().isDamaged);

    const workshop::RecordRef guard = workshop::refTo(working.pack().candidates.find("guard-1"));
    CHECK(std::ranges::any_of(workshop::usesOf(working, guard),
                              [](const auto& use) { return use.location.file.contains("stories"); }));
    working.apply(workshop::deleteRecords(working, std::array{guard}).value());
    CHECK(holds(printed(workshop::checkRules(*working.loaded())), R"(there is no person "guard-1")"));
}
