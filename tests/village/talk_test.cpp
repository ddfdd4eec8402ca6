#include "hamlet.hpp"

#include <maeul/economy/part_turn.hpp>
#include <maeul/economy/screens.hpp>

using namespace maeul;
using namespace maeul::test;

TEST_CASE("A rumour goes from a witness to a third villager, through saves and reloads") {
    Hamlet hamlet({"farmer-1", "miner-1", "cook-1", "warrior-1"});
    // The warrior shares the farmer's house.
    CHECK(saidIn(hamlet.act(R"("do": "levelUp", "villager": "warrior-1")")) == Strings{"farmer-1: remark"});
    CHECK(hamlet.newsOf("farmer-1") == "saw levelledUp");
    CHECK(hamlet.newsOf("miner-1").empty());

    hamlet.reload();
    CHECK(std::ranges::is_permutation(saidIn(hamlet.waitUntil(600)), Strings{"farmer-1: rumour", "miner-1: meeting"}));
    CHECK(hamlet.newsOf("miner-1") == "heard levelledUp from farmer-1");
    CHECK(hamlet.newsOf("cook-1").empty());

    hamlet.reload();
    hamlet.waitUntil(800);
    hamlet.reload();
    CHECK(hamlet.newsOf("cook-1") == "heard levelledUp from miner-1");
    hamlet.wait(1440);
    CHECK(hamlet.newsOf("cook-1") == "heard levelledUp from miner-1");
    hamlet.wait(1440);
    CHECK(hamlet.newsOf("cook-1").empty());
}

TEST_CASE("Those at the place that the player visits greet them, and see what they do") {
    Hamlet hamlet;
    CHECK(saidIn(hamlet.act(R"("do": "visit", "place": "inn")")) == Strings{"cook-1: greeting"});
    const Events events = hamlet.act(R"("do": "deed", "deed": "sang", "villager": "farmer-1")");
    CHECK(hamlet.newsOf("cook-1") == "saw sang");
    CHECK(hamlet.newsOf("miner-1").empty());
    hamlet.game.display().setLocale("ko");
    CHECK(messageOf(hamlet.game.display(), events.at(0)).arguments.at(0) == Message::Argument{"name", "보리"});
}

TEST_CASE("Nobody sees anything while the village is paused") {
    Hamlet hamlet({"farmer-1", "warrior-1"});
    hamlet.act(R"("do": "pause")");
    CHECK(saidIn(hamlet.act(R"("do": "levelUp", "villager": "warrior-1")")) == none);
    CHECK(hamlet.newsOf("farmer-1").empty());
}

TEST_CASE("Each meeting is held once a day, and the odd one out chatters") {
    Hamlet hamlet({"farmer-1", "farmer-2", "miner-1"});
    const Strings said = saidIn(hamlet.waitUntil(510));
    REQUIRE(said.size() == 3);
    CHECK(said.back().ends_with("chatter"));
    hamlet.act(R"("do": "setTime", "minute": 490)");
    hamlet.reload();
    CHECK(saidIn(hamlet.waitUntil(510)) == none);
}

TEST_CASE("The most specific line not said lately wins") {
    Hamlet hamlet({"farmer-1"}, {R"({"lines+": [
        {"kind": "answer", "time": "morning", "season": "spring", "text": "two conditions"},
        {"kind": "answer", "role": "farmer", "text": "role"},
        {"kind": "answer", "role": "farmer", "weather": "snow", "text": "wrong weather"},
        {"kind": "answer", "role": "farmer", "minAffinity": 50, "text": "friends only"},
        {"kind": "answer", "role": "farmer", "place": "inn", "text": "wrong place"},
        {"kind": "answer", "role": "miner", "text": "wrong role"},
        {"kind": "answer", "candidate": "farmer-1", "text": "own"}]})"});
    Strings said;
    for (int i = 0; i < 4; ++i) {
        said.push_back(saidIn(hamlet.act(R"("do": "talk", "villager": "farmer-1")")).at(0).substr(10));
        hamlet.reload();
    }
    CHECK(said == Strings{"own", "role", "two conditions", "own"});
    CHECK(hamlet.person("farmer-1").memory.lastTalk.value().text == "own");
    CHECK(hamlet.person("farmer-1").memory.affinity == 1);
}

TEST_CASE("A gift comes from the inventory once a day, and memory is bounded") {
    Hamlet hamlet({"farmer-1"});
    const std::string give = R"("do": "gift", "villager": "farmer-1", "item": "@")";
    CHECK(told(hamlet.act(filled(give, "coal"))) == "refused notEnoughItems coal 1");
    CHECK(saidIn(hamlet.act(filled(give, "bread"))) == Strings{"farmer-1: liked"});
    CHECK(told(hamlet.act(filled(give, "stone"))) == "refused alreadyDone stone");
    for (int i = 0; i < 4; ++i) {
        hamlet.act(R"("do": "endDay")");
        CHECK(saidIn(hamlet.act(filled(give, "stone"))) == Strings{"farmer-1: gift"});
    }
    const village::Memory& memory = hamlet.person("farmer-1").memory;
    CHECK(memory.affinity == 8 + 4 * 3);
    CHECK(hamlet.game.stockOf("stone") == 5);
    CHECK(memory.gifts.size() == 2);
    for (const char* candidate : {"warrior-1", "herbalist-1", "mason-1"})
        hamlet.act(filled(R"("do": "recruit", "candidate": "@")", candidate));
    CHECK(hamlet.newsOf("farmer-1") == "saw recruited; saw recruited; saw recruited");
}

TEST_CASE("A request is told at the day's first talk, and can be fulfilled once") {
    Hamlet hamlet({"farmer-1", "miner-1"}, {R"({"friendship": {"requestPercent": 100}})"});
    const Amount wanted = hamlet.day().requestOf(hamlet.person("farmer-1")).value().count;
    CHECK(saidIn(hamlet.act(R"("do": "talk", "villager": "farmer-1")")) == Strings{"farmer-1: request"});
    CHECK(saidIn(hamlet.act(R"("do": "fulfil", "villager": "farmer-1")")) == Strings{"farmer-1: thanks"});
    CHECK(hamlet.game.stockOf("bread") == 9 - wanted);
    CHECK(hamlet.person("farmer-1").memory.affinity == 13);
    hamlet.reload();
    for (const char* id : {"farmer-1", "miner-1"})
        CHECK(told(hamlet.act(filled(R"("do": "fulfil", "villager": "@")", id))) == "refused notPossible noRequest");
}

TEST_CASE("A villager from before the roster walks and remembers, and says nothing") {
    Hamlet hamlet({"miner-1", "cook-1"}, {}, R"({"id": "old", "name": "Pip", "role": "farmer"})");
    hamlet.act(R"("do": "deed", "deed": "sang", "villager": "cook-1", "place": "pit")");
    CHECK(saidIn(hamlet.waitUntil(510)) == Strings{"miner-1: rumour"});
    CHECK(hamlet.placeOf("old") == "square");
    CHECK(hamlet.newsOf("old") == "heard sang from miner-1");
    CHECK(saidIn(hamlet.act(R"("do": "talk", "villager": "old")")) == none);
    CHECK(told(hamlet.act(R"("do": "say", "villager": "old", "text": "Hello")")) == "refused notPossible silent");
}

TEST_CASE("Dismissing one villager leaves the others their own memories") {
    Hamlet hamlet;
    hamlet.act(R"("do": "talk", "villager": "farmer-1")");
    hamlet.act(R"("do": "gift", "villager": "cook-1", "item": "stone")");
    hamlet.act(R"("do": "dismiss", "villager": "farmer-1")");
    CHECK(hamlet.person("miner-1").memory.affinity == 0);
    CHECK(hamlet.person("cook-1").memory.affinity == 3);
    CHECK_FALSE(holds(writeSave(hamlet.game.save()), "farmer-1"));
}

TEST_CASE("However time is sliced and whenever it is reloaded, the village ends the same") {
    const Strings everyone{"farmer-1", "farmer-2", "farmer-3", "miner-1", "miner-2", "cook-1", "warrior-1"};
    const Strings commands{R"("do": "talk", "villager": "@")",
                           R"("do": "deed", "deed": "sang", "villager": "@")",
                           R"("do": "gift", "villager": "@", "item": "stone")",
                           R"("do": "levelUp", "villager": "@")",
                           R"("do": "visit", "place": "square")",
                           R"("do": "atDayEnd", "then": "sameDate")",
                           R"("do": "atDayEnd", "then": "wait")",
                           R"("do": "atDayEnd", "then": "nextDay")",
                           R"("do": "setDayEnd", "minute": 790)",
                           R"("do": "setDayStart", "minute": 500)",
                           R"("do": "followWall", "utcOffset": -300)",
                           R"("do": "ownClock")"};
    const Strings moreLines{R"({"lines+": [{"kind": "meeting", "text": "b"}, {"kind": "meeting", "text": "c"}]})"};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Hamlet whole(everyone, moreLines), sliced(everyone, moreLines);
        for (int step = 0; step < 25; ++step) {
            const std::int64_t longest = random.pick(std::array{minute, 20 * minute, 3 * hour, 4 * day});
            whole.now += std::int64_t(random.below(longest));
            while (sliced.now < whole.now) {
                sliced.game.apply({}, sliced.now =
                                          std::min(whole.now, sliced.now + 1 + Instant(random.below(longest / 4))));
                if (random.below(4) == 0)
                    sliced.reload();
            }
            const std::string command = filled(random.pick(commands), random.pick(everyone));
            whole.act(command);
            sliced.act(command);
            CAPTURE(seed, step, command);
            REQUIRE(writeSave(whole.game.save()) == writeSave(sliced.game.save()));
        }
    }
}

TEST_CASE("Any length of time costs only the days that can be remembered") {
    Hamlet hamlet;
    CHECK(hamlet.game.apply({}, limits::amount).size() < 20);
    CHECK(hamlet.day().clock().day == 1 + (limits::amount - newYear) / (1440 * second));
    CHECK(hashOf(reloaded(hamlet.game).save()) == hashOf(hamlet.game.save()));
}

TEST_CASE("A save has no village until one is used, and keeps it where there is none") {
    const std::string plain = R"({"version": 11, "villagers": []})";
    const PackPtr withVillage = loadHamlet().pack;
    CHECK(writeSave(gameFrom(plain, withVillage).save()) == writeSave(gameFrom(plain).save()));

    Hamlet hamlet;
    hamlet.act(R"("do": "talk", "villager": "cook-1")");
    const std::string saved = writeSave(hamlet.game.save());
    Game without = gameFrom(saved);
    CHECK(writeSave(without.save()) == saved);
    CHECK(told(without.apply(partCommand("resume"), newYear)) == "refused unknownId resume");
    CHECK(writeSave(Game::resume(Display(withVillage), hamlet.game.save(), 0).value().save()) == saved);
}

TEST_CASE("A save whose village is damaged is refused with the place, and nothing is dropped") {
    for (const auto& [village, pointer] : {std::pair(R"({"clock": {"minute": "noon"}})", "/villageDay/clock/minute"),
                                           {R"({"clock": {"minute": 400}, "moods": []})", "/villageDay/moods"}}) {
        Problems problems;
        const json::Document save("save", {filled(R"({"version": 11, "villagers": [], "villageDay": @})", village)});
        CHECK_FALSE(readSave(save, *loadHamlet().pack, problems));
        CHECK(problems.at(0).location.pointer == pointer);
    }
}

TEST_CASE("The village's commands are written into a replay and read back") {
    const PackPtr pack = loadHamlet().pack;
    const Replay replay{
        .steps = {{newYear, partCommand("resume")}, {newYear + 5, partCommand("setTime", {{"minute", 600}})}}};
    Problems problems;
    CHECK(readReplay({"replay", {toJson(replay, *pack).text()}}, MemoryFiles(), *pack, problems) == replay);
    CHECK_FALSE(readCommand({"command", {R"({"do": "setTime", "minit": 600})"}}, *pack, problems));
    CHECK(holds(printed(problems), R"(did you mean "minute")"));
    Game game = startOf(replay, pack).value();
    CHECK(told(game.apply(partCommand("setTime"), newYear)) == "refused notPossible badCommand");
}
