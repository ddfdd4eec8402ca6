#include "table.hpp"

namespace maeul::test {
namespace {

const std::string repeats = R"("repeat": true)";

/// For each turn, x if the event fired and . if not. A step that starts with > is a reply.
std::string firings(const std::string& when, const std::string& more, const Strings& steps) {
    Table table(events({event("e", when, more)}));
    std::string marks;
    for (const std::string& step : steps)
        if (step.starts_with('>'))
            table.reply(step);
        else
            marks += table.turn(step).empty() ? '.' : 'x';
    return marks;
}

std::string to(std::string_view place) {
    return concat(R"("place": ")", place, '"');
}

} // namespace

TEST_CASE("Story: start, turn and day fire once, whatever repeat says") {
    CHECK(firings(R"("start")", repeats, {"", ""}) == "x.");
    CHECK(firings(R"("turn", "turn": 2)", repeats, {"", "", ""}) == ".x.");
    CHECK(firings(R"("turn", "turn": 1)", R"("if": [{"flag": "b", "is": "=", "value": true}])",
                  {"", R"(>[story: flag="b" value="true"])", ""}) == ".x");
    CHECK(firings(R"("day", "day": 3)", repeats, {R"("day": 2)", R"("day": 7)", R"("day": 8)"}) == ".x.");
}

TEST_CASE("Story: arrive needs the party inside now, and repeats after it has been away") {
    const Strings walk{to("moor"), to("tavern"), to("port"), to("coast"), to("port")};
    CHECK(firings(R"("arrive", "place": "port")", {}, walk) == ".x...");
    CHECK(firings(R"("arrive", "place": "port")", repeats, walk) == ".x..x");
    CHECK(firings(R"("arrive", "place": "port")", repeats + R"(, "gm": true)",
                  {to("moor"), R"(>[story: event="e"])", to("port")}) == ".x");
    Table table(events({event("through", R"("start")", R"("do": [{"move": "port"}, {"move": "moor"}])"),
                        event("port", R"("arrive", "place": "port")"), event("moor", R"("arrive", "place": "moor")")}));
    CHECK(table.turn() == "through moor");
}

TEST_CASE("Story: leave fires once the party is out of a place and all inside it") {
    const Strings walk{to("port"), to("tavern"), to("moor"), "", to("port"), to("coast"), ""};
    CHECK(firings(R"("leave", "place": "port")", repeats, walk) == "..x..x.");
    const std::string later = R"("if": [{"flag": "b", "is": "=", "value": true}])",
                      set = R"(>[story: flag="b" value="true"])";
    CHECK(firings(R"("leave", "place": "port")", later, {to("port"), to("moor"), set, ""}) == "..x");
    CHECK(firings(R"("leave", "place": "port")", later, {to("port"), to("moor"), set, to("port")}) == "...");
    CHECK(firings(R"("leave", "place": "port")", later, {to("port"), to("moor"), "", set, ""}) == "....");
}

TEST_CASE("Story: meet reads replies only, all of them at first and then the latest") {
    const std::string meet = R"("meet", "person": "port-1")";
    CHECK(firings(meet, repeats,
                  {R"("message": "Ada Quill?")", ">Ada waves.", "", ">It is ADA QUILL.", "", "", ">Ada Quill!", ""}) ==
          "..x.x");
    CHECK(firings(meet, R"("if": [{"flag": "b", "is": "=", "value": true}])",
                  {"", ">Ada Quill", "", "", R"(>[story: flag="b" value="true"])", ""}) == "...x");
    Table table(events({event("scene", R"("start")", R"("do": [{"cutscene": "c"}])"), event("met", meet)}) +
                R"(, "cutscenes": [{"id": "c", "kind": "pages", "pages": [{"text": "Ada Quill mends a net."}]}])");
    CHECK(table.turn() == "scene");
    CHECK(table.turn() == "met");
}

TEST_CASE("Story: a deed's kind and place must match exactly") {
    const auto did = [](std::string_view deed, std::string_view place) {
        return concat(R"("deeds": [{"deed": ")", deed, "\", ", to(place), "}]");
    };
    const Strings deeds{did("help", "tavern"), did("take", "port"), did("help", "port"), "", did("help", "port")};
    CHECK(firings(R"("deed", "deed": "help", "place": "port")", repeats, deeds) == "..x.x");
    CHECK(firings(R"("deed")", repeats, deeds) == "xxx.x");
    Table table(events({event("does", R"("start")", R"("do": [{"world": {"deed": "help", "group": "wreckers"}}])"),
                        event("heard", R"("deed", "deed": "help")")}));
    CHECK(table.turn() == "does");
    CHECK(table.all(story::Effect::Deed, "/group") == "wreckers");
    CHECK(table.turn() == "heard");
}

TEST_CASE("Story: a fight's end, and only that fight's if it is named") {
    Table table(events({event("begin", R"("turn", "turn": 2)", R"("do": [{"fight": "f"}])"),
                        event("any", R"("fight", "outcome": "victory")", repeats),
                        event("ours", R"("fight", "outcome": "victory", "fight": "f")", repeats),
                        event("fled", R"("fight", "outcome": "flee")")}) +
                R"(, "fights": [{"id": "f", "name": "t", "creatures": [{"creature": "crab"}]}])");
    CHECK(table.turn(R"("fight": "victory")") == "any");
    CHECK(table.turn() == "begin");
    CHECK(table.turn(R"("fight": "victory")") == "any ours");
    CHECK(table.turn(R"("fight": "victory")") == "any");
}

TEST_CASE("Story: broke, rest, step and travel read what the host says of this turn") {
    CHECK(firings(R"("broke", "prop": "mast")", repeats, {R"("broke": ["Oar"])", R"("broke": ["MAST"])", ""}) == ".x.");
    CHECK(firings(R"("rest", "rest": "Long")", repeats, {R"("rest": "short")", R"("rest": "long")", ""}) == ".x.");
    CHECK(firings(R"("rest")", repeats, {R"("rest": "short")", ""}) == "x.");
    const std::string cell = R"("steps": [{"place": "port", "x": @, "y": 1}])";
    CHECK(firings(R"("step", "place": "port", "x": 1, "y": 1)", repeats,
                  {filled(cell, "2"), filled(cell, "1"), "", filled(cell, "1")}) == ".x.x");
    const Strings walk{to("tavern"), to("moor"), to("port"), to("coast"), to("coast")};
    CHECK(firings(R"("travel")", repeats, walk) == ".xxx.");
    CHECK(firings(R"("travel", "from": "port", "to": "moor")", repeats, walk) == ".x...");
}

TEST_CASE("Story: flags fires at once, and again only after its conditions were false at a reply's end") {
    CHECK(firings(R"("flags")", repeats, {"", ""}) == "x.");
    const std::string on = R"(>[story: flag="b" value="true"])", off = R"(>[story: flag="b" value="false"])";
    CHECK(firings(R"("flags")", repeats + R"(, "if": [{"flag": "b", "is": "=", "value": true}])",
                  {"", on, "", "", off + on, "", off, "", on, ""}) == ".x...x");
}

TEST_CASE("Story: idle counts turns without a record, a move or a fight") {
    const std::string idle = R"("idle", "turns": 2)";
    CHECK(firings(idle, repeats, Strings(7)) == "..x..x.");
    CHECK(firings(idle, {}, {to("port"), "", to("moor"), "", "", ""}) == ".....x");
    CHECK(firings(idle, {}, {"", "", R"(>[story: flag="n" add="1"])", "", "", ""}) == "....x");
    CHECK(firings(idle, {}, {"", R"(>Tam says [story: flag="nope"])", "", ""}) == "..x");
    CHECK(firings(idle, {}, {"", R"("fight": "flee")", "", "", ""}) == "....x");
}

TEST_CASE("Story: a turn rescans from the top, fires each event once, and stops at 32") {
    Table unlocking(
        events({event("early", R"("flags")", R"("if": [{"flag": "b", "is": "=", "value": true}])"),
                event("late", R"("start")", R"("do": [{"set": "b", "value": true}])"), event("last", R"("start")")}));
    CHECK(unlocking.turn() == "late early last");

    Strings many;
    for (int i = 0; i < 40; ++i)
        many.push_back(event(concat('e', i), R"("flags")"));
    Table crowded(events(many));
    CHECK(crowded.turn().ends_with("e30 e31"));
    CHECK(crowded.obstacles("/32/obstacle") == "crowded");
    CHECK(crowded.turn().starts_with("e32"));
}

TEST_CASE("Story: of rest, travel and idle, the highest priority takes the first one's slot") {
    Table table(
        events({event("low", R"("rest")", repeats), event("other", R"("flags")"),
                event("high", R"("rest")", R"("priority": 5)"), event("tied", R"("rest")", R"("priority": 5)")}));
    CHECK(table.turn(R"("rest": "long")") == "high other");
    CHECK(table.obstacles("/0/obstacle") == "outranked");
    CHECK(table.turn(R"("rest": "long")") == "tied");
    CHECK(table.turn(R"("rest": "long")") == "low");
}

TEST_CASE("Story: party conditions are all false when the party is unknown") {
    Table table(events(
        {event("out", R"("flags")", R"("if": [{"party": "port-1", "is": "out"}])"),
         event("two", R"("flags")", R"("if": [{"partySize": {"is": "<=", "value": 2}}])"),
         event("either", R"("flags")",
               R"("if": [{"any": [{"flag": "b", "is": "=", "value": true}, {"party": "port-2", "is": "in"}]}])")}));
    table.stage.party.reset();
    CHECK(table.turn().empty());
    CHECK(table.obstacles("/2/unmet") == R"(["b = true or port-2 in"])");
    // A noncombatant does not count towards the size.
    table.stage.party = {"port-2", "port-e1"};
    CHECK(table.turn() == "out two either");
}

} // namespace maeul::test
