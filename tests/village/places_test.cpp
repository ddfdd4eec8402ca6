#include "hamlet.hpp"

#include "support/allocations.hpp"

using namespace maeul;
using namespace maeul::test;

TEST_CASE("Everyone is at home before their first entry, and then walks where it says") {
    Hamlet hamlet({"farmer-1", "farmer-2", "miner-1"});
    CHECK(hamlet.placeOf("farmer-1") == "house");
    CHECK(hamlet.placeOf("farmer-2") == "cellar");
    hamlet.waitUntil(484);
    CHECK(hamlet.placeOf("farmer-1") == "to square");
    CHECK(hamlet.whereabouts("farmer-1").position == Point{-60, 0});
    CHECK(hamlet.whereabouts("farmer-1").facing == Facing::Right);
    hamlet.waitUntil(490);
    CHECK(hamlet.placeOf("farmer-1") == "square");
    CHECK(hamlet.placeOf("farmer-2") == "to square");
    hamlet.waitUntil(712);
    CHECK(hamlet.whereabouts("miner-1").position == Point{100, 20});
    CHECK(hamlet.whereabouts("miner-1").facing == Facing::Down);
}

TEST_CASE("In rain and snow the rain place stands in for every place outdoors") {
    Hamlet hamlet;
    hamlet.act(R"("do": "setWeather", "weather": "rain")");
    hamlet.waitUntil(550);
    CHECK(hamlet.placeOf("farmer-1") == "inn");
    hamlet.waitUntil(650);
    CHECK(hamlet.placeOf("farmer-1") == "house");
    hamlet.waitUntil(1440 + 550);
    CHECK(hamlet.placeOf("farmer-1") == "square");
}

TEST_CASE("Positions look ahead of the last command without allocating, and are not saved") {
    Hamlet hamlet;
    std::array<village::Whereabouts, 3> ahead;
    const std::size_t before = allocationsSoFar();
    hamlet.day().whereabouts(hamlet.now + (1440 + 124) * second + 500, ahead);
    CHECK(allocationsSoFar() == before);
    CHECK(ahead[0].position == Point{-55, 0});

    hamlet.waitUntil(420);
    hamlet.act(R"("do": "send", "villager": "cook-1", "place": "pit")");
    hamlet.wait(60);
    CHECK(hamlet.placeOf("cook-1") == "pit");
    hamlet.reload();
    CHECK(hamlet.placeOf("cook-1") == "inn");
}

TEST_CASE("Someone who is sent stays until their next entry") {
    Hamlet hamlet;
    hamlet.act(R"("do": "send", "villager": "farmer-1", "place": "inn")");
    hamlet.waitUntil(479);
    CHECK(hamlet.placeOf("farmer-1") == "inn");
    hamlet.waitUntil(500);
    CHECK(hamlet.placeOf("farmer-1") == "square");
    CHECK(told(hamlet.act(R"("do": "send", "villager": "farmer-1", "place": "moon")")) == "refused unknownId moon");
}

TEST_CASE("The host adds and moves places and removes plots, and a save keeps that") {
    Hamlet hamlet({"farmer-2", "miner-1"});
    hamlet.act(R"("do": "putPlace", "place": "pit", "x": 400)");
    hamlet.act(R"("do": "putPlace", "place": "well", "x": 5, "y": 5, "parent": "square", "name": "Well")");
    hamlet.act(R"("do": "send", "villager": "farmer-2", "place": "well")");
    hamlet.act(R"("do": "putPlace", "place": "arch", "x": 9, "y": 9)");
    CHECK(hamlet.placeOf("farmer-2") == "to well");
    CHECK(told(hamlet.act(R"("do": "putPlace", "place": "square", "parent": "well")")) ==
          "refused notPossible insideItself");
    CHECK(told(hamlet.act(R"("do": "putPlace", "place": "pond")")) == "refused notPossible noPosition");
    hamlet.act(R"("do": "removePlot", "plot": "town")");
    hamlet.reload();
    CHECK(hamlet.whereabouts("miner-1").position == Point{400, 0});
    // The cellar went with the inn, and the centre is never removed.
    CHECK(hamlet.placeOf("farmer-2") == "square");
    hamlet.waitUntil(800);
    CHECK(hamlet.placeOf("miner-1") == "pit");
    CHECK(told(hamlet.act(R"("do": "visit", "place": "well")")) == "refused unknownId well");
}

TEST_CASE("A resident borrows a look's day and voice, and can be changed, made to speak and removed") {
    Hamlet hamlet({"miner-1"}, {R"({"lines+": [{"kind": "answer", "role": "farmer", "text": "crops"},
                                               {"kind": "answer", "candidate": "farmer-1", "text": "my own"}]})"});
    hamlet.act(R"("do": "putResident", "resident": "haneul", "name": "하늘", "look": "farmer-1")");
    hamlet.act(R"("do": "recruit", "candidate": "cook-1")");
    hamlet.reload();
    hamlet.waitUntil(495);
    CHECK(hamlet.placeOf("haneul") == "square");
    CHECK(nameOf(hamlet.game.display(), hamlet.person("haneul").who) == "하늘");
    CHECK(saidIn(hamlet.act(R"("do": "talk", "villager": "haneul")")) == Strings{"haneul: crops"});

    hamlet.act(R"("do": "putResident", "resident": "haneul", "schedule": [[400, "pit"]])");
    CHECK(hamlet.placeOf("haneul") == "pit");
    CHECK(hamlet.person("haneul").memory.affinity == 1);
    CHECK(saidIn(hamlet.act(R"("do": "say", "villager": "haneul", "text": "{x}!")")) == Strings{"haneul: {x}!"});
    CHECK(told(hamlet.act(R"("do": "putResident", "resident": "farmer-3", "name": "n", "look": "cook-1")")) ==
          "refused notPossible idTaken");
    hamlet.act(R"("do": "removeResident", "resident": "haneul")");
    CHECK(hamlet.day().people().size() == 2);
    CHECK_FALSE(holds(writeSave(hamlet.game.save()), "haneul"));
}
