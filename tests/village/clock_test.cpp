#include "hamlet.hpp"

#include <maeul/economy/part_turn.hpp>

using namespace maeul;
using namespace maeul::test;

TEST_CASE("By default 06:00 to 02:00 takes fourteen real minutes") {
    Hamlet hamlet({}, {R"({"clock": null})"});
    hamlet.game.apply({}, hamlet.now + 14 * minute);
    CHECK(hamlet.day().clock().minute == 1560);
}

TEST_CASE("The village's clock stops while it is paused, and the economy does not") {
    Hamlet hamlet;
    hamlet.act(R"("do": "assign", "villager": "farmer-1", "site": "field")");
    hamlet.wait(30);
    CHECK(told(hamlet.act(R"("do": "pause")")) == "saveDue");
    CHECK(holds(told(hamlet.wait(5000)), "produced wheat"));
    CHECK(hamlet.day().clock().minute == 390);
    hamlet.act(R"("do": "resume")");
    hamlet.wait(5);
    CHECK(hamlet.day().clock().minute == 395);
}

TEST_CASE("A loaded village is paused, so a game that was killed loses no days") {
    Hamlet hamlet;
    hamlet.wait(30);
    hamlet.game = reloaded(hamlet.game);
    CHECK(countIn(hamlet.wait(100'000), "morning") == 0);
    CHECK(hamlet.day().clock().minute == 390);
}

TEST_CASE("A day ends in the next morning, unless the host holds the date or the day") {
    Hamlet hamlet(none);
    const village::Clock& clock = hamlet.day().clock();
    CHECK(told(hamlet.waitUntil(1805)) == "morning; saveDue");
    CHECK(std::pair(clock.day, clock.minute) == std::pair<std::int64_t, int>(2, 365));

    hamlet.act(R"("do": "atDayEnd", "then": "sameDate")");
    CHECK(countIn(hamlet.wait(1440), "morning") == 1);
    CHECK(clock.day == 2);

    hamlet.act(R"("do": "atDayEnd", "then": "wait")");
    CHECK(countIn(hamlet.wait(9000), "dayOver") == 1);
    CHECK(countIn(hamlet.wait(9000), "dayOver") == 0);
    CHECK(clock.minute == 1800);
    CHECK(told(hamlet.act(R"("do": "endDay")")) == "morning; saveDue");
    CHECK(std::pair(clock.day, clock.minute) == std::pair<std::int64_t, int>(3, 360));
}

TEST_CASE("A day that waits is over when its end is moved before the present") {
    Hamlet hamlet(none);
    hamlet.act(R"("do": "atDayEnd", "then": "wait")");
    hamlet.waitUntil(1000);
    CHECK(told(hamlet.act(R"("do": "setDayEnd", "minute": 900)")) == "dayOver");
}

TEST_CASE("A meeting at the day's start is held however the day began") {
    Hamlet hamlet({"farmer-1", "warrior-1"}, {R"({"meetings": [360]})"});
    CHECK(saidIn(hamlet.wait(5)).size() == 2);
    hamlet.act(R"("do": "endDay")");
    CHECK(saidIn(hamlet.wait(5)).size() == 2);
    CHECK(saidIn(hamlet.wait(1440)).size() == 2);
}

TEST_CASE("The host sets the time, the date, and when a day starts and ends") {
    Hamlet hamlet(none);
    hamlet.act(R"("do": "setDay", "day": 7)");
    CHECK(hamlet.game.calendar().value().season == Season::Winter);
    hamlet.act(R"("do": "setDayStart", "minute": 420)");
    hamlet.act(R"("do": "setDayEnd", "minute": 1000)");
    hamlet.act(R"("do": "setTime", "minute": 990)");
    hamlet.wait(15);
    CHECK(hamlet.day().clock().minute == 425);
    CHECK(hamlet.game.calendar().value().day == 8);
    for (const char* wrong : {R"("do": "setTime", "minute": 60)", R"("do": "setDayEnd", "minute": 420)",
                              R"("do": "setDayStart", "minute": 1000)"})
        CHECK(told(hamlet.act(wrong)) == "refused notPossible outsideTheDay");
}

TEST_CASE("On the wall clock the time passes while paused, but nobody meets") {
    Hamlet hamlet;
    // Nine in the morning in Seoul.
    hamlet.act(R"("do": "followWall", "utcOffset": 540)");
    CHECK(hamlet.day().clock().minute == 540);
    CHECK(told(hamlet.act(R"("do": "setTime", "minute": 600)")) == "refused notPossible wallClock");
    CHECK(saidIn(hamlet.game.apply({}, hamlet.now += 5 * hour)).size() == 2);
    hamlet.act(R"("do": "pause")");
    hamlet.game = reloaded(hamlet.game);
    CHECK(told(hamlet.game.apply({}, hamlet.now += day + 11 * hour)).ends_with("1000; morning; saveDue"));
    CHECK(hamlet.day().clock().day == 2);
    CHECK(hamlet.day().clock().minute == 1500);
    hamlet.game.apply({}, hamlet.now -= day);
    CHECK(hamlet.day().clock().day == 1);
}

TEST_CASE("A date always has the same weather, from its season's odds") {
    const Hamlet hamlet;
    const village::Rules& rules = hamlet.day().village().rules;
    int snowy = 0;
    for (std::int64_t date = 1; date <= 8000; ++date) {
        const village::Weather weather = weatherOn(rules, 1, date);
        snowy += weather == village::Weather::Snow;
        REQUIRE((weather == village::Weather::Clear || rules.clock.seasonOf(date) == Season::Winter));
    }
    CHECK(std::abs(snowy - 1000) < 90);

    Hamlet early, late;
    late.wait(1440 * 20);
    for (int date = 7; date < 200; date += 8) {
        for (Hamlet* one : {&early, &late})
            one->game.apply(partCommand("setDay", {{"day", date}}), one->now);
        CHECK(early.day().weatherOf(early.day().clock()) == late.day().weatherOf(late.day().clock()));
    }
}

TEST_CASE("A live save is due each real minute, and with mornings only leaving loses the day") {
    Hamlet hamlet(none);
    CHECK(countIn(hamlet.wait(59), "saveDue") == 0);
    CHECK(countIn(hamlet.wait(1), "saveDue") == 1);
    CHECK_FALSE(hamlet.day().wouldLeavingLoseProgress());

    hamlet.act(R"("do": "savePolicy", "policy": "mornings")");
    hamlet.act(R"("do": "saved")");
    CHECK_FALSE(hamlet.day().wouldLeavingLoseProgress());
    CHECK(hamlet.wait(600).empty());
    CHECK(hamlet.day().wouldLeavingLoseProgress());
    CHECK(countIn(hamlet.wait(1000), "saveDue") == 1);
    CHECK(hamlet.act(R"("do": "pause")").empty());
    hamlet.act(R"("do": "saved")");
    hamlet.act(R"("do": "buySeal")");
    CHECK(hamlet.day().wouldLeavingLoseProgress());
}
