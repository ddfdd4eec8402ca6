// The optional parts: the village's day and story scripts.

#include "samples.hpp"
#include "targets.hpp"

#include "story/harbour.hpp"
#include "village/hamlet_rules.hpp"

#include <maeul/economy/views.hpp>
#include <maeul/story/engine.hpp>
#include <maeul/story/views.hpp>
#include <maeul/workshop/check.hpp>
#include <maeul/workshop/parts.hpp>

namespace maeul::fuzz {
namespace {

/// Plays `steps` on the busy save with `saved` added to it, and requires that the result reads back.
bool play(const MemoryFiles& files, json::Value saved, json::Value steps) {
    const LoadedPack loaded = loadPack(files, {.parts = workshop::everyPart()});
    workshop::checkRules(loaded);
    std::string save = busySave;
    for (const json::Value part : saved.is(json::Type::Object) ? saved : json::Value())
        save.insert(1, concat(part.rawKey(), ':', part.raw(), ','));
    Problems problems;
    const auto replay = readReplay(documentOf(concat(R"({"save": )", save, R"(, "steps": )", steps.raw(), '}')),
                                   MemoryFiles(), *loaded.pack, problems);
    auto game = replay && !loaded.pack->isDamaged ? startOf(*replay, loaded.pack) : std::nullopt;
    if (!game)
        return false;
    for (const Replay::Step& step : replay->steps)
        views::outcome(game->display(), playStep(*game, step), {});
    for (const SavedPart& part : game->save().parts)
        for (const std::string_view view : part->views())
            part->view(*game, view, "b");
    const std::string written = writeSave(game->save());
    playStep(*game, {0, Replay::Reload()});
    require(writeSave(game->save()) == written, "what is written reads back the same");
    return true;
}

/// The input has an overlay, what a save holds, and steps.
bool villageDay(std::string_view input) {
    const json::Document document = documentOf(input);
    MemoryFiles files = village();
    files.contents["data/village.json"] = test::hamletRules;
    if (const json::Value overlay = document.root()["overlay"])
        files.contents["data/overlays/a.json"] = overlay.raw();
    return play(files, document.root()["saved"], document.root()["steps"]);
}

Seeds villageSeeds() {
    return {concat(R"({"overlay": )", test::hamletRules,
                   R"(, "steps": [{"at": 2000, "do": "resume"}, {"at": 9000000, "do": "levelUp", "villager": "b"}]})"),
            R"({"overlay": {"street": 9, "removedPlots+": [], "friendship": {"requestPercent": 100}, "weather": null,
                            "lines+": [{"kind": "meeting", "role": "warrior", "place": "inn", "minAffinity": 1, "text": "t"}]},
                "saved": {"villageDay": {"clock": {"day": 3, "mornings": 2, "minute": 470, "ms": 5, "metAt": 1, "dayStart": 300,
                                                   "dayEnd": 900, "weather": "rain", "atDayEnd": "sameDate"},
                  "player": "inn", "places": {"well": {"x": 1, "y": 2, "parent": "pit"}}, "removedPlots": ["hill"],
                  "residents": [{"id": "r", "name": "n", "look": "farmer-1", "home": "well", "schedule": [[400, "inn"]]}],
                  "newsCount": 1, "news": [{"number": 1, "deed": "sang", "about": {"id": "a"}, "morning": 2}],
                  "memories": [{"id": "b", "affinity": 4, "news": [{"news": 1, "from": "r"}], "lastTalk": {"text": "t"},
                                "gifts": [{"item": "bread"}], "fulfilledOn": 1, "said": ["t"], "saidToday": []}]}},
                "steps": [{"at": 2000, "do": "resume"}, {"do": "recruit", "candidate": "farmer-1"},
                  {"do": "talk", "villager": "r"}, {"do": "gift", "villager": "b", "item": "wheat"}, {"do": "fulfil", "villager": "r"},
                  {"do": "deed", "deed": "sang", "villager": "a", "place": "inn"}, {"do": "send", "villager": "b", "place": "inn"},
                  {"do": "putPlace", "place": "arch", "x": 3, "y": 4, "parent": "inn"}, {"do": "removePlot", "plot": "town"},
                  {"do": "putResident", "resident": "s", "name": "n", "look": "cook-1", "schedule": [[1, "house"]]},
                  {"at": 700000, "do": "dismiss", "villager": "a"}, {"do": "removeResident", "resident": "r"},
                  {"do": "say", "villager": "s", "text": "t"}, {"do": "visit", "place": "house"}, {"do": "greet", "villager": "s"},
                  {"do": "setTime", "minute": 400}, {"do": "setDay", "day": 9}, {"do": "setDayStart", "minute": 9},
                  {"do": "setDayEnd", "minute": 600}, {"do": "atDayEnd", "then": "wait"}, {"do": "endDay"}, {"do": "setWeather"},
                  {"do": "followWall", "utcOffset": 60}, {"at": 400000000, "do": "savePolicy", "policy": "mornings"},
                  {"at": 9, "do": "ownClock"}, {"do": "saved"}, {"do": "pause"}]})"};
}

const std::string harbourSteps = R"([{"at": 2000, "do": "turn", "story": "b", "message": "Ada Quill, the fog"},
    {"do": "reply", "story": "b", "text": "Tam [story: event=\"e2\"] [story: flag=\"n\" add=\"2\"]"},
    {"do": "turn", "story": "b", "fight": "play", "minute": 900, "broke": ["mast"], "steps": [{"place": "port", "x": 1, "y": 1}]},
    {"do": "reload"}, {"do": "turn", "story": "b", "place": "moor", "day": 400, "rest": "long", "shade": true,
     "deeds": [{"deed": "help", "place": "port"}], "spent": [{"flag": "n", "amount": 1}]},
    {"do": "takeBack", "story": "b"}, {"do": "turn", "story": "b"}])";

MemoryFiles withStory(std::string_view script) {
    MemoryFiles files = village();
    files.contents["data/stories/_world.json"] = test::harbourWorld;
    files.contents["data/stories/b.json"] = script;
    return files;
}

/// The input is a script. One that is accepted must play.
bool script(std::string_view input) {
    return play(withStory(input), {}, documentOf(harbourSteps).root());
}

/// The input has what a save holds, and steps.
bool turns(std::string_view input) {
    const json::Document document = documentOf(input);
    return play(withStory(test::harbourStory), document.root()["saved"], document.root()["steps"]);
}

Seeds turnSeeds() {
    return {concat(R"({"steps": )", harbourSteps, R"(, "saved": {"stories": [{"id": "b", "turns": 2, "records": [
        {"turn": 1, "by": "host", "moves": ["port"], "day": 2, "season": "summer", "outcome": "flee", "named": ["port-1"], "keys": ["fog"]},
        {"turn": 1, "by": "engine", "exposure": "x", "since": 5, "bitten": 1, "held": "h", "rearmed": "e9", "music": "", "fight": "f"},
        {"turn": 2, "by": "gm", "event": "e2", "acts": [0, 2], "set": "n=1;b=true", "show": ["n"], "seasons": [{"to": "winter"}]}]}]}})")};
}

/// The input is a reply, in any bytes.
bool tags(std::string_view reply) {
    static const story::ScriptPtr read = [] {
        auto world = std::make_shared<story::World>();
        Problems problems;
        readWorld(documentOf(test::harbourWorld), *world, problems);
        world->finish({});
        return story::readScript(documentOf(test::harbourStory), world, {}, problems);
    }();
    story::State state(read);
    story::Tabletop table(read->world);
    playTurn(state, table, {});
    const bool hadTags = playReply(state, table, reply) != reply;
    require(!hadTags || story::folded(reply).contains("story"), "what is no tag is left alone");
    require(state.flags()[1].value == story::Literal::of(true), "no tag sets a flag that is not the Game Master's");
    playTurn(state, table, {});
    knowledgeOf(state, table);
    return hadTags;
}

Seeds tagSeeds() {
    return {
        R"(하늘이 Tam [story: event="e2"] fog [STORY: flag="n" add="-1.5" value="2"][story: flag="b" value="false"] [story: x)"};
}

} // namespace

std::span<const Target> partTargets() {
    static constexpr auto targets =
        std::to_array<Target>({{"village", villageDay, villageSeeds},
                               {"story", script, [] { return std::vector{test::harbourStory}; }},
                               {"turns", turns, turnSeeds},
                               {"tags", tags, tagSeeds}});
    return targets;
}

} // namespace maeul::fuzz
