// The optional parts: the village's day and story scripts.

#include "samples.hpp"
#include "targets.hpp"

#include "village/hamlet_rules.hpp"

#include <maeul/economy/views.hpp>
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

std::vector<std::string> villageSeeds() {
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

} // namespace

std::span<const Target> partTargets() {
    static constexpr auto targets = std::to_array<Target>({{"village", villageDay, villageSeeds}});
    return targets;
}

} // namespace maeul::fuzz
