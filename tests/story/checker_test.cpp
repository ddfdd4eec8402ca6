#include "table.hpp"

namespace maeul::test {
namespace {

Problems problemsOf(const json::Document& document) {
    Problems problems;
    const story::ScriptPtr script = story::readScript(document, harbour(), {}, problems);
    CHECK((script == nullptr) == (countOf(problems, Severity::Error) > 0));
    if (script)
        warnOfDeadEnds(*script, document, problems);
    return problems;
}

/// The story that has every key, with this value at a pointer; without one, that is deleted.
json::Document changed(const std::string& pointer, const std::string& value) {
    json::Document document("story.json", {harbourStory});
    json::Path path = json::parsePointer(pointer).value();
    const json::Value old = json::valueAt(document.root(), path);
    const std::string key = path.back();
    path.pop_back();
    if (value.empty())
        document.detach(old);
    else if (old)
        document.replace(old, json::Tree::parse(value));
    else
        document.add(json::valueAt(document.root(), path), key, json::Tree::parse(value));
    return {"story.json", {json::textOf(document.root())}};
}

std::string errorsWith(const std::string& pointer, const std::string& value) {
    Problems problems = problemsOf(changed(pointer, value));
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return printed(problems);
}

/// With a number in place of each @.
std::string listOf(std::size_t count, const std::string& entry) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i)
        text += concat(i > 0 ? "," : "", filled(entry, std::to_string(i + 1)));
    return '[' + text + ']';
}

} // namespace

TEST_CASE("Story: only the version is required, and every key of the format is accepted") {
    CHECK(printed(problemsOf({"s", {R"({"storyVersion": 1})"}})) == noProblems);
    CHECK(printed(problemsOf({"s", {harbourStory}})) == noProblems);
}

TEST_CASE("Story: each rule refuses the script with one reason") {
    const std::vector<std::array<std::string, 3>> breaks{
        {"/storyVersion", "2", "from 1 to 1"},
        {"/storyVersion", "", R"(no "storyVersion")"},
        {"/chapters", "[]", "not a key"},
        {"/flags/0/quest/reward", "1", "not a key of the quest"},
        {"/events/0/when/place", R"("port")", "not a key of the trigger"},
        {"/events/0/do/0/amount", "1", "not a key of the action"},
        {"/flags/0/gm", "false", "can only be true"},
        {"/events/1/repeat", "false", "can only be true"},
        {"/flags/0/clock/hidden", "false", "can only be true"},
        {"/events/0/do/7/season/over", "false", "can only be true"},
        {"/exposures/0/sparedByShade", "false", "can only be true"},
        {"/flags/0/hidden", "true", "not a key of the flag"},
        {"/flags/0/note", "null", "cannot be null"},
        {"/events/3/do/0/season/to", "", R"(no "to")"},
        {"/directions/0/id", R"("Big")", "small letters"},
        {"/directions/0/id", '"' + std::string(41, 'a') + '"', "1 to 40"},
        {"/flags/1/id", R"("n")", "already"},
        {"/directions/0/text", R"("")", "empty"},
        {"/directions/0/text", R"("a\nb")", "line break"},
        {"/directions/0/text", R"("a\u0085b")", "line break"},
        {"/directions/0/text", R"("a\u2028b")", "line break"},
        {"/directions/0/text", R"("a\tb")", "control character"},
        {"/directions/0/text", R"("a]")", "square bracket"},
        {"/directions/0/text", R"("{{a")", "double brace"},
        {"/directions/0/text", R"("a}}")", "double brace"},
        {"/flags/0/initial", "true", "give it a number"},
        {"/flags/0/initial", "6", "outside its min and max"},
        {"/flags/0/min", "9", "above its max"},
        {"/flags/1/max", "1", "a bool flag has no"},
        {"/flags/1/clock", R"({"title": "t", "segments": 2, "full": "t"})", "a bool flag has no"},
        {"/flags/1/quest", R"({"title": "t", "text": "t", "goal": 1})", "a bool flag has no"},
        {"/flags/0/clock/full", "", R"(no "full")"},
        {"/directions/0/if/0/any/1/is", R"(">")", "only with = or !="},
        {"/directions/0/if/0/any/1/value", "1", "true or false"},
        {"/directions/0/if/0/any/1/flag", R"("c")", "no flag"},
        {"/directions/0/if/0/any/0/party", R"("port-9")", "no person"},
        {"/directions/0/if/0/any/0", R"({"any": []})", "needs one of the keys"},
        {"/directions/0/if/0/any/0", "", "from 2 to 8"},
        {"/knowledge/0", R"({"id": "k", "text": "t"})", "a person or keys"},
        {"/events/0/do", "[]", "from 1 to 32"},
        {"/events/0/when/on", R"("dawn")", "cannot be"},
        {"/events/1/gm", "", R"(add "gm": true)"},
        {"/events/0/do/0", R"({"add": "b", "amount": 1})", "cannot be added to"},
        {"/events/0/do/0/value", "3", "true or false"},
        {"/events/0/do/1/show", R"("b")", "no quest or clock"},
        {"/events/0/do/2/cutscene", R"("page")", R"(did you mean "pages")"},
        {"/events/0/do/3/recruit", R"("moor-1")", "cannot be in the party"},
        {"/events/0/do/4/move", R"("sea")", "no place"},
        {"/events/0/do/5/music", R"("jig")", "no track"},
        {"/events/0/do/6/fight", R"("g")", "no fight"},
        {"/events/9/do/0/ending", R"("fin")", "no ending"},
        {"/events/3/when/x", "0", "cannot walk"},
        {"/events/3/when/place", R"("moor")", "no map"},
        {"/events/7/when/prop", R"("keel")", "with the prop"},
        {"/events/1/do/4/world/with", R"("NETMAKERS")", "another group"},
        {"/events/1/do/4/world/with", "", R"(needs "with")"},
        {"/events/1/do/4/world/group", R"("Guild")", "no group"},
        {"/events/1/do/4/world/who", R"("a\"b")", "double quote"},
        {"/events/1/do/4/world", R"({"deed": "help"})", R"(needs "group")"},
        {"/events/1/do/4/world", R"({"deed": "damage"})", R"(needs "place")"},
        {"/events/1/do/4/world", R"({"deed": "take", "group": "Wreckers"})", R"(needs "place")"},
        {"/events/1/do/4/world", R"({"deed": "crown", "group": "Wreckers"})", R"(needs "who")"},
        {"/events/1/do/4/world", R"({"deed": "fall", "place": "port"})", "switched off"},
        {"/events/9", event("r", R"("fight", "outcome": "flee")", R"("repeat": true, "do": [{"fight": "f"}])"),
         "off again"},
        {"/events/9", event("r", R"("arrive", "place": "port")", R"("repeat": true, "do": [{"move": "moor"}])"),
         "off again"},
        {"/events/9", event("r", R"("meet", "person": "port-2")", R"("repeat": true, "do": [{"cutscene": "pages"}])"),
         "off again"},
        {"/events/9",
         event("r", R"("deed")", R"("repeat": true, "do": [{"world": {"deed": "help", "group": "Wreckers"}}])"),
         "off again"},
        {"/cutscenes/0/background", R"("quay.png")", "backgrounds:"},
        {"/cutscenes/0/background", R"("backgrounds:a b")", "backgrounds:"},
        {"/cutscenes/0/pages/0/expression", R"("bored")", "cannot be"},
        {"/cutscenes/0/pages/0/speaker", R"("nobody")", "no person"},
        {"/cutscenes/1/pages", "[]", "not a key"},
        {"/endings/0/cutscene", R"("none")", "no cutscene"},
        {"/endings/0/epilogue", "", R"(no "epilogue")"},
        {"/fights/0/battlefield", R"("b12345")", "four digits"},
        {"/fights/0/battlefield", R"("b3")", "no battlefield"},
        {"/fights/0/creatures/0/adjust", "{}", "changes nothing"},
        {"/fights/0/creatures/0/adjust/levels/1", R"({"from": 3, "maxHp": 1})", "above the one before"},
        {"/fights/0/variants/0/party", R"({"min": 6})", "same size"},
        {"/fights/0/variants/1/party/max", "3", "above its max"},
        {"/exposures/0", R"({"id": "x", "place": "port", "hours": 1})", "does nothing"},
        {"/exposures/0/place", "", R"(no "place")"},
        {"/exposures/0/save/against", "{}", R"("conditions" or "damage")"},
        {"/heldGround/0/marks/0/upTo", "1", "not a key"},
        {"/heldGround/0/release/owing/bonus/flag", R"("b")", "a number flag"},
        {"/heldGround/0", R"({"id": "h", "release": {"owing": {}}})", "no marks"},
        {"/seasons/1/place", R"("moor")", "same place"},
        {"/intro/text", R"("[a]")", "square bracket"},
        {"/intro", R"({"mode": "defined", "text": "[{{a"})", "double brace"}};
    for (const auto& [pointer, value, says] : breaks) {
        const std::string errors = errorsWith(pointer, value);
        CAPTURE(pointer, value, errors);
        CHECK(holds(errors, says));
        CHECK(std::ranges::count(errors, '\n') == 1);
    }
}

TEST_CASE("Story: each text has its longest length, in UTF-16 units") {
    const std::vector<std::pair<std::string, std::size_t>> limits{{"/flags/0/note", 200},
                                                                  {"/flags/0/quest/title", 80},
                                                                  {"/flags/0/quest/text", 300},
                                                                  {"/flags/0/clock/title", 80},
                                                                  {"/flags/0/clock/full", 200},
                                                                  {"/directions/0/text", 600},
                                                                  {"/knowledge/0/keys/0", 60},
                                                                  {"/knowledge/0/text", 800},
                                                                  {"/events/1/note", 200},
                                                                  {"/events/1/do/2/tell", 600},
                                                                  {"/events/1/do/3/give/item/0", 120},
                                                                  {"/events/1/do/3/give/who", 80},
                                                                  {"/events/1/do/3/give/summary", 200},
                                                                  {"/cutscenes/0/pages/0/text", 600},
                                                                  {"/cutscenes/1/beats/0", 600},
                                                                  {"/fights/0/name", 80},
                                                                  {"/fights/0/note", 300},
                                                                  {"/fights/0/creatures/0/creature", 200},
                                                                  {"/fights/0/creatures/0/name", 60},
                                                                  {"/endings/0/title", 80},
                                                                  {"/endings/0/epilogue", 2000},
                                                                  {"/exposures/0/label", 80},
                                                                  {"/exposures/0/tell", 300},
                                                                  {"/heldGround/0/label", 80},
                                                                  {"/heldGround/0/condition", 40},
                                                                  {"/heldGround/0/tell", 300},
                                                                  {"/intro/text", 8000}};
    for (const auto& [pointer, longest] : limits) {
        CAPTURE(pointer);
        const std::string text = "\"한😀" + std::string(longest - 3, 'a');
        CHECK(errorsWith(pointer, text + '"') == noProblems);
        CHECK(errorsWith(pointer, text + "a\"") != noProblems);
    }
}

TEST_CASE("Story: each number has its range") {
    const std::vector<std::tuple<std::string, int, int>> ranges{
        {"/flags/0/quest/goal", 1, 1'000'000},
        {"/flags/0/clock/segments", 2, 12},
        {"/events/4/priority", -100, 100},
        {"/events/9/when/turns", 1, 50},
        {"/knowledge/0/if/0/partySize/value", 1, 32},
        {"/events/1/do/3/give/count", 1, 99},
        {"/events/1/do/6/sheet/by", -10, 10},
        {"/events/1/do/6/sheet/upTo", -1000, 1000},
        {"/exposures/0/hours", 1, 48},
        {"/exposures/0/save/difficulty", 0, 1000},
        {"/heldGround/0/release/owing/bonus", -20, 20},
        {"/fights/0/creatures/0/count", 1, 20},
        {"/fights/0/creatures/0/adjust/maxHp", 1, 100'000},
        {"/fights/0/creatures/0/adjust/legendaryResistance", 0, 10},
        {"/fights/0/creatures/0/adjust/levels/0/from", 1, 30},
        {"/fights/0/variants/0/party", 1, 32}};
    for (const auto& [pointer, least, most] : ranges)
        for (const int number : {least - 1, least, most, most + 1}) {
            CAPTURE(pointer, number);
            CHECK(errorsWith(pointer, std::to_string(number)).empty() == (number >= least && number <= most));
        }
    CHECK(holds(errorsWith("/events/9/when", R"({"on": "turn", "turn": 0})"), "from 1 to 1000000"));
    CHECK(holds(errorsWith("/events/9/when", R"({"on": "day", "day": 1.5})"), "whole number from 0 to 1000000"));
}

TEST_CASE("Story: each list has its greatest length") {
    const std::string test = R"({"party": "port-1", "is": "in"})";
    const std::vector<std::tuple<std::string, std::size_t, std::string>> lists{
        {"flags", 256, R"({"id": "f@", "kind": "bool", "initial": true})"},
        {"events", 256, event("e@", R"("start")")},
        {"directions", 64, R"({"id": "d@", "text": "t"})"},
        {"knowledge", 600, R"({"id": "k@", "keys": ["a"], "text": "t"})"},
        {"cutscenes", 64, R"({"id": "c@", "kind": "beats", "beats": ["t"]})"},
        {"fights", 32, R"({"id": "f@", "name": "t", "creatures": [{"creature": "Crab"}]})"},
        {"endings", 16, R"({"id": "e@", "title": "t", "epilogue": "t"})"},
        {"exposures", 16, R"({"id": "x@", "place": "port", "hours": 1, "applies": ["a"]})"},
        {"heldGround", 8, R"({"id": "h@"})"},
        {"/directions/0/if", 8, test},
        {"/directions/0/if/0/any", 8, test},
        {"/events/4/do", 32, R"({"tell": "t"})"},
        {"/knowledge/0/keys", 8, R"("k")"},
        {"/events/1/do/3/give/item", 8, R"("gear/rope")"},
        {"/cutscenes/0/pages", 40, R"({"text": "t"})"},
        {"/cutscenes/1/beats", 20, R"("t")"},
        {"/fights/0/creatures", 12, R"({"creature": "Crab"})"},
        {"/fights/0/creatures/0/adjust/levels", 8, R"({"from": @, "maxHp": 1})"},
        {"/exposures/0/applies", 4, R"("a")"},
        {"/heldGround/0/marks", 4, R"({"track": "a", "by": 1})"}};
    for (const auto& [where, most, entry] : lists)
        for (const std::size_t count : {most, most + 1}) {
            CAPTURE(where, count);
            const std::string list = listOf(count, entry);
            const Problems problems =
                problemsOf(where.starts_with('/') ? changed(where, list) : storyOf(concat('"', where, "\": ", list)));
            CHECK(countOf(problems, Severity::Error) == count - most);
        }
}

TEST_CASE("Story: the beats of the Game Master's events are limited together") {
    const std::string scenes = concat(R"("cutscenes": [{"id": "c", "kind": "beats", "beats": )",
                                      listOf(20, '"' + std::string(400, 'a') + '"'), "}], ");
    const std::string plays = R"("gm": true, "do": [{"cutscene": "c"}])";
    const Strings two{event("a", R"("gm")", plays), event("b", R"("gm")", plays),
                      event("z", R"("start")", R"("do": [{"cutscene": "c"}])")};
    CHECK(countOf(problemsOf(storyOf(scenes + events(two))), Severity::Error) == 0);
    CHECK(
        holds(printed(problemsOf(storyOf(scenes + events({two[0], two[1], event("c", R"("gm")", plays)})))), "16000"));
}

TEST_CASE("Story: a refusal has at most 20 reasons with their lines, and shape comes before cross-checks") {
    CHECK(problemsOf(storyOf(R"("events": )" + listOf(30, event("e@", R"("arrive", "place": "sea")")))).size() == 20);
    const Problems problems = problemsOf(
        {"story.json",
         {"{\"storyVersion\": 1,\n\"seasons\": [{\"place\": \"sea\", \"season\": \"spring\"}],\n\"extra\": 1}"}});
    REQUIRE(problems.size() == 1);
    CHECK(toString(problems[0]).starts_with("story.json:3:1: error"));
}

TEST_CASE("Story: what can never happen is a warning") {
    const auto warningsOf = [](const std::string& flag, const Strings& list, const std::string& more = {}) {
        return codesOf(problemsOf(storyOf(
            concat(R"("flags": [{"id": "n", "kind": "number", "initial": 0)", flag, "}], ", events(list), more))));
    };
    const std::string quest = R"(, "quest": {"title": "t", "text": "t", "goal": 3})";
    const std::string addsTwo = event("add", R"("rest")", R"("do": [{"add": "n", "amount": 2}])");
    const std::string addsAgain = event("add", R"("rest")", R"("repeat": true, "do": [{"add": "n", "amount": 1}])");
    const std::string needsThree =
        event("end", R"("flags")", R"("if": [{"flag": "n", "is": ">=", "value": 3}], "do": [{"ending": "e"}])");
    const std::string ending = R"(, "endings": [{"id": "e", "title": "t", "epilogue": "t"}])";
    CHECK(warningsOf("", {addsTwo}) == Strings{"unread-flag"});
    CHECK(warningsOf(quest, {addsTwo}) == Strings{"dead-quest"});
    CHECK(warningsOf(quest + R"(, "max": 2)", {addsAgain}) == Strings{"dead-quest"});
    CHECK(warningsOf("", {needsThree, addsTwo}, ending) == Strings{"dead-event", "dead-ending"});
    CHECK(warningsOf(quest, {needsThree, addsAgain}, ending) == none);
    CHECK(warningsOf(quest + R"(, "gm": true)", {needsThree}, ending) == none);
    CHECK(warningsOf(R"(, "gm": true)", {event("both", R"("flags")", R"("if": [{"flag": "n", "is": ">", "value": 2},
              {"any": [{"flag": "n", "is": "<", "value": 1}, {"party": "moor-1", "is": "in"}]}])")}) ==
          Strings{"dead-event"});
    CHECK(warningsOf(quest, {addsAgain, event("won", R"("fight", "fight": "f", "outcome": "victory")")},
                     R"(, "fights": [{"id": "f", "name": "t", "creatures": [{"creature": "Kraken"}]}])") ==
          Strings{"unknown-reference", "dead-event"});
}

} // namespace maeul::test
