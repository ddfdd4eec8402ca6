#include "outcome.hpp"

#include <maeul/village/village.hpp>
#include <maeul/workshop/day_preview.hpp>
#include <maeul/workshop/records.hpp>
#include <maeul/workshop/schedule_edits.hpp>

using namespace maeul;
using namespace maeul::test;

TEST_CASE("maeul village says where everyone is, and what was last said") {
    const Scratch folder;
    const Outcome noon = onShipped(folder, "village --minute 775 --weather clear --locale en");
    CHECK(noon.status == 0);
    CHECK(noon.out.starts_with("Day 1, 12:55, Spring, Clear"));
    CHECK(holds(noon.out, "12:50"));
    const auto rain = onShipped(folder, "village --minute 460 --day 30 --weather rain --json").json();
    CHECK(rain.at("season") == "summer");
    CHECK_FALSE(holds(rain.at("people"), "isWalking: false, isIndoors: false"));
    CHECK(onShipped(folder, "village --minute 60").status == 2);
    CHECK(holds(onShipped(folder, "village --villager nobody").errors, "nobody in the village"));
}

TEST_CASE("maeul village shows a memory from the save that a replay left") {
    const Scratch folder;
    folder.write("replay.json", R"({"steps": [{"at": 0, "do": "resume"}, {"do": "recruit", "candidate": "farmer-1"},
                                              {"do": "talk", "villager": "farmer-1"}]})");
    REQUIRE(onShipped(folder, "play @replay.json --out @save.json").status == 0);
    const auto shown = onShipped(folder, "village @save.json --villager farmer-1 --json").json();
    CHECK(holds(shown.at("memory"), "affinity: 1, news: [{deed: recruited"));
    CHECK(onShipped(folder, "save check @save.json --strict").status == 0);
}

TEST_CASE("A preview gives the same day however it is scrubbed") {
    const workshop::WorkingCopy working(shippedPack());
    const workshop::DayPreview::Setup setup{.save = workshop::everyoneRecruited(working.pack()),
                                            .acts = {{500, Command{Verb::LevelUp, "miner-2"}}}};
    auto straight = workshop::DayPreview::open(Display(working.loaded()->pack), setup).value();
    auto scrubbed = straight;
    straight.seek(1300);
    for (const int time : {900, 400, 1700, 501, 1300})
        scrubbed.seek(time);
    CHECK(straight.events() == scrubbed.events());
    const auto hasHeard = [](const village::Person& person) { return !person.memory.news.empty(); };
    CHECK(std::ranges::count_if(straight.day().people(), hasHeard) > 20);
}

TEST_CASE("Moving an entry edits the file that holds it, and renames reach the village and its overlays") {
    const Scratch pack;
    pack.copyShipped({"data", "i18n"});
    pack.write("data/overlays/a.json", R"({"routines": {"roles": {"miner": {"schedule+": [[1400, "inn"]]}},
        "candidates": {"miner-2": {"likes+": ["trout"]}}}})");
    workshop::WorkingCopy working(pack.path());
    const workshop::RecordRef miners{TableKind::Roles, working.pack().roles.find("miner").index};
    const workshop::RecordRef cook{TableKind::Roster, working.pack().candidates.find("cook-1").index};
    CHECK(holds(workshop::moveStop(working, miners, 0, 900).error(), "between its neighbours"));
    working.apply(workshop::moveStop(working, miners, 5, 1410).value());
    working.apply(workshop::moveStop(working, cook, 0, 415).value());
    working.apply(workshop::renameId(working, "cook-1", "cook-9", {}).value());
    working.apply(workshop::renameId(working, "trout", "char", {}).value());
    REQUIRE(working.save());
    CHECK(holds(pack.read("data/overlays/a.json"), R"([[1410, "inn"]])"));
    CHECK(holds(pack.read("data/overlays/a.json"), R"(["char"])"));
    const village::Village& village = *village::villageOf(working.pack());
    CHECK(village.roundsOf(working.pack().candidates.find("cook-9"))->schedule.at(0).minute == 415);
    CHECK(village.roundsOf(working.pack().candidates.find("cook-2"))->schedule.at(0).minute == 405);
}
