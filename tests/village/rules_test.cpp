#include "hamlet.hpp"

#include <maeul/json/writer.hpp>

using namespace maeul;
using namespace maeul::test;

namespace {

std::string overlaid(const std::string& base, const std::string& overlay) {
    const auto parse = [](const std::string& text) {
        return std::make_shared<const json::Document>("f", FileContent{text});
    };
    Problems problems;
    const village::Overlaid merged(parse(base), std::array{parse(overlay)}, problems);
    return problems.empty() ? json::onOneLine(merged.root()) : problems.front().message;
}

Problems problemsWith(const Strings& overlays) {
    LoadedPack loaded = loadHamlet(overlays);
    for (const auto& check : loaded.origins.partChecks)
        check(loaded.problems);
    return loaded.problems;
}

} // namespace

TEST_CASE("An overlay is a merge patch in which + appends") {
    CHECK(overlaid(R"({"a": 1, "b": {"c": 2, "d": 3}})", R"({"a": null, "b": {"d": 4, "e": 5}})") ==
          R"({"b": {"c": 2, "d": 4, "e": 5}})");
    CHECK(overlaid(R"({"a": [1, 2], "b": {"c": 1}})", R"({"a": [null], "b": 7})") == R"({"a": [null], "b": 7})");
    CHECK(overlaid(R"({"a": [1]})", R"({"a": {"b": {"c": null}}, "z": null})") == R"({"a": {"b": {}}})");
    CHECK(overlaid(R"({"a": {"b": [1]}})", R"({"a": {"b+": [2, 3], "c+": [4]}})") ==
          R"({"a": {"b": [1, 2, 3], "c": [4]}})");
    CHECK(holds(overlaid(R"({"a": 1})", R"({"a+": [2]})"), "delete the +"));
    CHECK(holds(overlaid(R"({"a": []})", R"({"a+": 2})"), "square brackets"));
}

TEST_CASE("Overlays apply in the order of their names") {
    const Hamlet hamlet({}, {R"({"walkSpeed": 1, "meetings+": [900]})", R"({"walkSpeed": 2, "meetings+": [950]})"});
    CHECK(hamlet.day().village().rules.walkSpeed == 2);
    CHECK(hamlet.day().village().rules.meetings == std::vector{500, 800, 900, 950});
}

TEST_CASE("Each mistake in an overlay gives one problem, in the file that has it") {
    CHECK(printed(problemsWith({})) == noProblems);
    const auto [overlay, code, pointer, says] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {R"({"walkSped": 3})", "unknown-key", "/walkSped", "walkSpeed"},
        {R"({"centre": "sqare"})", "unknown-reference", "/centre", R"(did you mean "square")"},
        {R"({"routines": {"roles": {"farmr": {}}}})", "unknown-reference", "/routines/roles/farmr", "farmer"},
        {R"({"routines": {"roles": {"miner": {"schedule+": [[950, "moon"]]}}}})", "unknown-reference",
         "/routines/roles/miner/schedule+/0/1", "no place"},
        {R"({"routines": {"roles": {"miner": {"schedule+": [[60, "inn"]]}}}})", "schedule-order",
         "/routines/roles/miner/schedule+/0", "1500"},
        {R"({"routines": {"anyone": {"schedule": [480]}}})", "wrong-type", "/routines/anyone/schedule/0", "such as"},
        {R"({"routines": {"roles": {"cook": {"schedule": [[400, "pit"], [420, "inn"]]}}}})", "tight-schedule",
         "/routines/roles/cook/schedule/0", "takes 25 minutes"},
        {R"({"places": {"pit": {"parent": "pit"}}})", "place-cycle", "/places/pit/parent", "inside itself"},
        {R"({"clock": {"dayEnd": 120}})", "schedule-order", "/clock/dayEnd", "add 1440"},
        {R"({"lines+": [{"kind": "rumour", "about": "danced", "text": "t"}]})", "unknown-reference", "/lines+/0/about",
         "no deed"},
        {R"({"lines+": [{"kind": "answer", "season": "summer", "weather": "snow", "text": "t"}]})", "never-said",
         "/lines+/0", "conditions"},
        {R"({"lines+": [{"kind": "chatter", "place": "inn", "text": "t"}]})", "never-said", "/lines+/0", "conditions"},
        {R"({"lines+": [{"kind": "meeting", "time": "night", "text": "t"}]})", "never-said", "/lines+/0", "conditions"},
        {R"({"lines+": [{"kind": "greeting", "role": "cook", "place": "pit", "text": "t"}]})", "never-said",
         "/lines+/0", "conditions"},
        {R"({"lines+": [{"kind": "greeting", "role": "smith", "text": "t"}]})", "never-said", "/lines+/0",
         "no candidate"},
        {R"({"lines+": [{"kind": "meeting", "role": "cook", "text": "t"}, {"kind": "meeting", "candidate": "cook-1", "text": "a"},
                        {"kind": "meeting", "candidate": "cook-1", "text": "b"}]})",
         "never-said", "/lines+/0", "outnumber"},
    }));
    const Problems problems = problemsWith({overlay});
    INFO(overlay << '\n' << printed(problems));
    REQUIRE(!problems.empty());
    CHECK(codesOf(problems) == Strings{code});
    CHECK(problems[0].location.file == "data/overlays/0.json");
    CHECK(problems[0].location.pointer == pointer);
    CHECK(holds(problems[0].message, says));
}

TEST_CASE("A removed plot is reported where its places are named, and a gap in the lines with an example") {
    CHECK(codesOf(problemsWith({R"({"removedPlots+": ["hill"]})"})) == Strings{"removed-place", "removed-place"});
    const std::string onlyGreeting = R"({"deeds": [], "meetings": [], "lines": [
        {"kind": "greeting", "maxAffinity": 49, "text": "t"}, {"kind": "greeting", "weather": "clear", "text": "t"}]})";
    const std::string problems = printed(problemsWith({onlyGreeting}));
    CHECK(holds(problems, "has no greeting line for a winter morning at house (weather snow, affinity 50)"));
    CHECK(holds(problems, "has no answer line about likedGift"));
    CHECK_FALSE(holds(problems, "chatter"));
}
