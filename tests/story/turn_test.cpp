#include "table.hpp"

namespace maeul::test {

using story::Effect;

static std::string atStart(const std::string& actions) {
    return events({event("e", R"("start")", R"("do": )" + actions)});
}

TEST_CASE("Story: an action's conditions see the actions before it, and a page's see them all") {
    Table table(atStart(R"([{"cutscene": "c"}, {"add": "n", "amount": 2.5},
        {"tell": "low", "if": [{"flag": "n", "is": "<", "value": 2}]}, {"tell": "high", "if": [{"flag": "n", "is": "=", "value": 2.5}]},
        {"add": "n", "amount": 999}, {"recruit": "port-1"}])") +
                R"(, "cutscenes": [{"id": "c", "kind": "pages", "pages": [
        {"text": "before", "if": [{"flag": "n", "is": "=", "value": 0}]},
        {"speaker": "port-1", "text": "after", "if": [{"flag": "n", "is": "=", "value": 100}, {"party": "port-1", "is": "in"}]}]}])");
    table.turn();
    CHECK(table.all(Effect::Tell, "/text") == "high");
    CHECK(table.all(Effect::Page) ==
          R"({"id": "c", "speaker": "port-1", "expression": "neutral", "text": "after", "background": null})");
    CHECK(at(toJson(table.state.log().records.front()), "") ==
          R"({"turn": 1, "by": "engine", "event": "e", "acts": [0, 1, 3, 4, 5], "set": "n=100"})");
}

TEST_CASE("Story: an event keeps its first fight and ending and its last music, and then nothing more happens") {
    Table table(events({event("e", R"("start")",
                              R"("do": [{"ending": "a"}, {"ending": "b"}, {"music": "shanty"}, {"music": "dirge"},
                                                    {"fight": "f"}, {"fight": "g"}, {"set": "b", "value": true}])"),
                        event("after", R"("flags")", R"("gm": true)")}) +
                R"(,
        "intro": {"mode": "defined", "text": "Once."},
        "endings": [{"id": "a", "title": "A", "epilogue": "So.", "cutscene": "c"}, {"id": "b", "title": "B", "epilogue": "t"}],
        "cutscenes": [{"id": "c", "kind": "beats", "beats": ["Dusk."]}],
        "fights": [{"id": "f", "name": "t", "creatures": [{"creature": "Crab"}]}, {"id": "g", "name": "t", "creatures": [{"creature": "Crab"}]}])");
    CHECK(table.turn() == "e");
    CHECK(concat(table.all(Effect::Intro, "/text"), table.all(Effect::Beat, "/text"),
                 table.all(Effect::Ending, "/text")) == "Once.Dusk.So.");
    CHECK(table.all(Effect::Fight, "/id") + table.all(Effect::Music, "/id") == "fdirge");
    CHECK(table.briefing("/flags/b") == "true");
    CHECK(table.journal("/ending/title") == "A");
    table.turn();
    CHECK(table.stage.effects.empty());
    CHECK(table.reply(R"([story: event="after"][story: flag="n" value="3"])") ==
          R"([story: event="after" result="refused" reason="ended"][story: flag="n" result="ok" set="n=3"])");
}

TEST_CASE("Story: a tag is answered in its place, with the first reason that refuses it") {
    Table table(events(
        {event("once", R"("rest")", R"("gm": true, "do": [{"add": "n", "amount": 1}])"), event("engine", R"("rest")"),
         event("again", R"("gm")", R"("gm": true, "repeat": true, "if": [{"flag": "n", "is": ">", "value": 0}])"),
         event("gift", R"("gm")", R"("gm": true, "do": [{"give": {"item": "gear/oar"}}])")}));
    table.turn();
    const std::vector<std::pair<std::string, std::string>> answers{
        {R"([story: event="nope"])", "unknown-event"},
        {R"([story: event="engine"])", "not-yours"},
        {R"([story: event="again"])", "conditions"},
        {R"([STORY:Flag="n" value="9" EVENT = "once" ])", R"([story: event="once" result="ok" set="n=1" acts="0"])"},
        {R"([story: event="once"])", "done"},
        {R"([story: event="again"])", R"(result="ok")"},
        {R"([story: event="again"])", "this-turn"},
        {R"([story: event="gift"])", "unknown-item"},
        {R"([story: flag="x]" value="1"])", R"([story: result="refused" reason="unknown-flag"])"},
        {R"([story: flag="own" value="true"])", "not-yours"},
        {R"([story: flag="b" value="1"])", "unreadable"},
        {R"([story: flag="b" add="true"])", "unreadable"},
        {R"([story: flag="n"])", "unreadable"},
        {R"([story: flag=n value=1])", "unreadable"},
        {R"([story: mood="grim"])", "unreadable"},
        {R"([story: flag="n" value="50" add="+0.5"])", R"(set="n=1.5")"},
        {R"([story: flag="n" add="-99" result="ok" set="own=true"])", R"([story: flag="n" result="ok" set="n=-5"])"}};
    for (const auto& [tag, answer] : answers) {
        const std::string answered = table.reply("[a] " + tag + " b");
        CAPTURE(tag, answered);
        CHECK((answered.starts_with("[a] [story:") && answered.ends_with("] b") && holds(answered, answer)));
    }
    CHECK(table.briefing("/flags/own") == "false");
    CHECK(table.reply("[story: never closed") == "[story: never closed");
    CHECK(story::refuseTags(R"(a [story: event="e"])") == R"(a [story: event="e" result="refused" reason="no-story"])");
}

TEST_CASE("Story: the Game Master's event acts at once, and its scenes and asks come with the next turn") {
    Table table(
        events({event("e", R"("gm")", R"("gm": true, "note": "When asked", "do": [{"give": {"item": "gear/rope"}},
        {"tell": "then", "if": [{"flag": "b", "is": "=", "value": false}]}, {"set": "b", "value": true}, {"cutscene": "p"},
        {"cutscene": "q"}, {"sheet": {"condition": "wet", "state": "off"}}])")}) +
        R"(, "cutscenes": [
        {"id": "p", "kind": "pages", "pages": [{"text": "Page"}]}, {"id": "q", "kind": "beats", "beats": ["Beat"]}],
        "directions": [{"id": "d", "text": "Be kind", "if": [{"flag": "b", "is": "=", "value": true}]}])");
    CHECK(table.turn().empty());
    CHECK(table.briefing("/gmEvents") == R"([{"id": "e", "note": "When asked", "beats": ["Beat"], "blocked": null}])");
    CHECK(table.briefing("/directions") == "[]");
    table.reply(R"([story: event="e"])");
    CHECK(table.all(Effect::Give, "/id") + table.all(Effect::Tell) + table.all(Effect::Sheet) == "gear/rope");
    table.turn();
    CHECK(concat(table.all(Effect::Tell, "/text"), table.all(Effect::Page, "/text"), table.all(Effect::Beat),
                 table.all(Effect::Sheet, "/state")) == "thenPageoff");
    CHECK(table.briefing("/gmEvents/0/blocked") + table.briefing("/directions/0") == "doneBe kind");
    table.turn();
    CHECK(table.stage.effects.empty());
}

TEST_CASE("Story: a gift is the first alternative that the world has, or else one by name") {
    Table table(atStart(
        R"([{"give": {"item": ["A letter", "gear/oar", "gear/rope"]}}, {"give": {"item": ["gear/oar", "A letter"], "count": 2}},
                            {"give": {"item": "gear/oar"}}])"));
    table.turn();
    CHECK(table.all(Effect::Give, "/id") == "gear/rope A letter");
    CHECK(table.all(Effect::Give, "/count") == "1 2");
    CHECK(table.all(Effect::Unknown, "/cause") == "unknown-item");
}

TEST_CASE("Story: a quest can reopen, and a clock is announced each time that it fills") {
    Table table(R"("flags": [{"id": "n", "kind": "number", "initial": 0, "gm": true,
        "quest": {"title": "Q", "text": "t", "goal": 2, "hidden": true}, "clock": {"title": "C", "segments": 3, "full": "Boom", "hidden": true}}], )" +
                events({event("show", R"("rest")", R"("do": [{"show": "n"}, {"set": "n", "value": 7}])")}));
    table.turn();
    table.reply(R"([story: flag="n" value="2.9"])");
    CHECK(table.journal("/quests") + table.journal("/clocks") + table.briefing("/clocks/0/filled") == "[][]2");
    table.turn(R"("rest": "long")");
    CHECK(table.all(Effect::ClockFull, "/text") == "Boom");
    CHECK(table.journal("/quests/0/progress") + table.journal("/quests/0/isDone") + table.journal("/clocks/0/filled") ==
          "2true3");
    table.turn(R"("spent": [{"flag": "n", "amount": 6}])");
    CHECK(table.all(Effect::ClockFull) + table.journal("/quests/0/isDone") == "false");
    table.reply(R"([story: flag="n" add="2"][story: flag="n" value="0"])");
    table.turn();
    CHECK(table.all(Effect::ClockFull, "/text") == "Boom");
}

TEST_CASE("Story: an exposure bites for whole periods, and starts afresh after shade or leaving") {
    Table table(
        R"("exposures": [{"id": "x", "place": "coast", "hours": 2, "tracks": [{"track": "cold", "by": 1, "upTo": 3}],
        "sparedByShade": true, "save": {"save": "con", "difficulty": 12}, "if": [{"flag": "b", "is": "=", "value": false}]}], )" +
        events({event("dry", R"("rest")", R"("do": [{"set": "b", "value": true}])")}));
    const auto bitesAt = [&](int time, const std::string& more = {}) {
        table.turn(concat(R"("minute": )", time, more));
        return table.all(Effect::Bite, "/times");
    };
    table.turn(R"("place": "tavern")");
    CHECK(bitesAt(500).empty());
    CHECK(bitesAt(619).empty());
    CHECK(bitesAt(750) == "2");
    CHECK(table.all(Effect::Bite, "/tracks") + table.all(Effect::Bite, "/save/difficulty") ==
          R"([{"track": "cold", "by": 1, "upTo": 3}]12)");
    CHECK(bitesAt(860) == "1");
    CHECK(bitesAt(1000, R"(, "shade": true)").empty());
    CHECK(bitesAt(1200).empty());
    CHECK(bitesAt(0, R"(, "day": 2, "rest": "long")") == "2");
    CHECK(bitesAt(900).empty());
}

TEST_CASE("Story: held ground is the first that applies, and is released a turn after its flag changes") {
    Table table(R"("heldGround": [{"id": "inn", "place": "tavern", "release": {"felled": "down"}},
        {"id": "bay", "place": "coast", "marks": [{"track": "owing", "by": 1}], "if": [{"flag": "n", "is": "=", "value": 0}],
         "release": {"owing": {"bonus": {"flag": "n"}}}}], )" +
                events({event("e", R"("rest")", R"("do": [{"set": "n", "value": 4}])")}));
    table.turn(R"("place": "tavern")");
    CHECK(table.all(Effect::Held, "/id") == "inn");
    table.turn(R"("place": "port", "rest": "long")");
    CHECK(table.all(Effect::Release) == R"({"id": "inn", "felled": "down", "owing": null})");
    CHECK(table.briefing("/heldGround/id") == "bay");
    table.turn();
    CHECK(table.all(Effect::Release) == R"({"id": "bay", "felled": "die", "owing": {"track": "owing", "bonus": 4}})");
    CHECK(table.briefing("/heldGround") == "null");
}

TEST_CASE("Story: seasons follow the calendar unless they are held, and over outranks the nearest") {
    Table calendar(R"("events": [])");
    for (const auto& [date, season] :
         {std::pair(0, "spring"), {90, "spring"}, {91, "summer"}, {360, "winter"}, {361, "spring"}}) {
        calendar.turn(concat(R"("day": )", date));
        CHECK(calendar.briefing("/season") == season);
    }
    const auto seasonAfter = [](const Strings& holds) {
        std::string actions = R"([{"move": "tavern"})";
        for (const std::string& hold : holds)
            actions += concat(R"(, {"season": {)", hold, "}}");
        Table table(atStart(actions + ']') +
                    R"(, "seasons": [{"place": "port", "season": "autumn"}, {"season": "summer"}])");
        table.turn();
        return table.briefing("/season");
    };
    CHECK(seasonAfter({R"("to": "winter")", R"("place": "coast", "to": "winter")"}) == "autumn");
    CHECK(seasonAfter({R"("place": "port", "to": "winter")"}) == "winter");
    CHECK(seasonAfter({R"("place": "port", "to": "winter")", R"("place": "port", "to": null)"}) == "autumn");
    const Strings over{R"("place": "coast", "to": "spring", "over": true)",
                       R"("place": "tavern", "to": "winter", "over": true)"};
    CHECK(seasonAfter(over) == "spring");
    CHECK(seasonAfter({R"("to": "summer", "over": true)", over[0]}) == "summer");
}

TEST_CASE("Story: a fight takes the variant and the adjustments that fit the party") {
    const auto fightFor = [](const std::set<std::string>& party, std::optional<int> level, std::string_view pointer) {
        Table table(atStart(R"([{"fight": "f"}])") +
                    R"(, "fights": [{"id": "f", "name": "t", "battlefield": "b1", "note": "Low tide",
            "creatures": [{"creature": "sea/crab", "count": 2}, {"creature": "sea/squid"}],
            "variants": [{"party": {"min": 3}, "battlefield": "b2", "creatures": [{"creature": "CRAB", "name": "King",
                "adjust": {"maxHp": 40, "legendaryResistance": 1, "levels": [{"from": 4, "maxHp": 60}, {"from": 8, "legendaryResistance": 0}]}}]}]}])");
        table.stage.party = party;
        table.stage.partyLevel = level;
        table.turn();
        return table.all(Effect::Fight, pointer) + table.all(Effect::Unknown, "/id");
    };
    const std::set<std::string> two{"port-1", "port-2"};
    CHECK(fightFor({}, {}, "/creatures/1/name") == "Crab 2sea/squid");
    CHECK(fightFor(two, {}, "/creatures/0/name") == "King");
    CHECK(fightFor(two, {}, "/battlefield") + fightFor(two, {}, "/note") == "b2Low tide");
    CHECK(fightFor(two, {}, "/creatures/0/maxHp") == "40");
    CHECK(fightFor(two, 9, "/creatures/0/maxHp") + fightFor(two, 9, "/creatures/0/legendaryResistance") == "600");
    CHECK(fightFor(two, 7, "/creatures/0/legendaryResistance") == "1");
}

TEST_CASE("Story: a turn can be taken back, and a changed script does not rewrite the past") {
    const std::string adds = events({event(
        "e", R"("rest")", R"("repeat": true, "do": [{"add": "n", "amount": 30}, {"set": "b", "value": true}])")});
    Table table(adds);
    for (int turn = 0; turn < 3; ++turn)
        table.turn(R"("rest": "long")");
    table.reply(R"([story: flag="n" add="1"])");
    table.state.takeBack();
    CHECK(table.briefing("/turn") + table.briefing("/flags") == R"(2{"n": 60, "b": true, "own": false})");

    table.script = scriptOf(storyOf(
        R"("flags": [{"id": "n", "kind": "number", "initial": 0, "max": 50}, {"id": "b", "kind": "number", "initial": 7}], )" +
        events({event("e", R"("rest")", R"("do": [{"add": "n", "amount": 1}])")})));
    table.state = story::State(table.script, table.state.log());
    CHECK(table.briefing("/flags") == R"({"n": 50, "b": 7})");
    CHECK(table.turn(R"("rest": "long")").empty());
}

TEST_CASE("Story: names and keys match as whole words in any case, before a Korean particle too") {
    const auto isFound = [](std::string_view phrase, std::string_view text) {
        story::Lexicon lexicon;
        lexicon.add(phrase);
        return !lexicon.phrasesIn(text).empty();
    };
    for (const auto& [phrase, text] : {std::pair("Ada Quill", "“ada quill’s net”"),
                                       {"Éowin", "ÉOWIN!"},
                                       {"Łoś", "łOŚ"},
                                       {"Борис", "борис"},
                                       {"하늘", "하늘이 웃는다"},
                                       {"하늘", "그건 하늘에게는 비밀"},
                                       {"Tam", "Tam은"},
                                       {"net", "a net😀"}})
        CHECK(isFound(phrase, text));
    for (const auto& [phrase, text] : {std::pair("Ada Quill", "Ada"),
                                       {"net", "nets"},
                                       {"net", "net2"},
                                       {"net", "énet"},
                                       {"하늘", "하늘색"},
                                       {"하늘", "밤하늘"},
                                       {"하늘", "하늘가득"}})
        CHECK_FALSE(isFound(phrase, text));
}

TEST_CASE("Story: twelve entries of knowledge are chosen by class and in rotation, and given in the script's order") {
    std::string entries;
    for (const auto& [prefix, about] : {std::pair("c", R"("person": "port-1")"),
                                        {"t", R"("person": "moor-1")"},
                                        {"h", R"("person": "port-2")"},
                                        {"k", R"("keys": ["fog"])"}})
        for (int i = 1; i <= 9; ++i)
            entries += concat(R"({"id": ")", prefix, i, R"(", "text": "t", )", about, "}, ");
    Table table(
        concat(R"("knowledge": [)", entries, R"({"id": "both", "person": "port-e1", "keys": ["bell"], "text": "t"},
        {"id": "later", "keys": ["bell"], "text": "t", "if": [{"flag": "b", "is": "=", "value": true}]}])"));
    const auto knownAfter = [&](const std::string& message) {
        table.turn(concat(R"("message": ")", message, '"'));
        std::string ids;
        for (const std::size_t entry : knowledgeOf(table.state, table.stage))
            ids += table.script->knowledge[entry].id.text + ' ';
        return ids;
    };
    CHECK(knownAfter("bell").empty());
    CHECK(knownAfter("Éowin").empty());
    table.reply("Éowin looks up.");
    CHECK(knownAfter("bell") == "both ");
    table.stage.party = {"port-1"};
    CHECK(knownAfter("Tam, 하늘 and the fog") == "c1 c2 t1 t2 t3 t4 t5 h1 h2 h3 h4 h5 ");
    CHECK(knownAfter("Tam and the fog") == "c1 c2 t1 t2 t3 t4 t5 t6 t7 t8 t9 k1 ");
    CHECK(knownAfter("the fog") == "c1 c2 c3 k1 k2 k3 k4 k5 k6 k7 k8 k9 ");
    table.stage.party = {"port-1", "port-2"};
    CHECK(knownAfter("Tam and the fog").starts_with("c1 t1 t2 t3 t4 t5 t6 t7 t8 t9 h1 k1"));
}

TEST_CASE("Among many companions the first twelve who know something are heard once each") {
    std::string people, entries;
    for (int i = 0; i < 16; ++i) {
        people += concat(i > 0 ? "," : "", R"({"id": "p)", i, R"(", "name": "N)", i, R"(", "companion": true})");
        for (const char which : {'a', 'b'})
            entries += concat(entries.empty() ? "" : ",", R"({"id": ")", which, i, R"(", "text": "t", "person": "p)", i,
                              R"(", "if": [{"flag": "b", "is": "=", "value": )",
                              i == 3 || (i == 5 && which == 'a') ? "true" : "false", "}]}");
    }
    const auto world = std::make_shared<story::World>();
    Problems problems;
    REQUIRE(readWorld({"world", {concat(R"({"people": [)", people, "]}")}}, *world, problems));
    world->finish({});
    const story::ScriptPtr script =
        story::readScript(storyOf(concat(R"("knowledge": [)", entries, ']')), world, {}, problems);
    REQUIRE(script);
    story::Tabletop stage(world);
    stage.party.emplace();
    for (const story::Person& person : world->people)
        stage.party->insert(person.id);
    std::string ids;
    for (const std::size_t entry : knowledgeOf(story::State(script), stage))
        ids += script->knowledge[entry].id.text + ' ';
    CHECK(ids == "a0 a1 a2 a4 b5 a6 a7 a8 a9 a10 a11 a12 ");
}

} // namespace maeul::test
