#pragma once

#include "hamlet_rules.hpp"

#include "support/catch.hpp"
#include "support/village.hpp"
#include "support/words.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/replay.hpp>
#include <maeul/village/day.hpp>
#include <maeul/village/load.hpp>

namespace maeul::test {

inline LoadedPack loadHamlet(const Strings& overlays = {}) {
    MemoryFiles files = villageFiles();
    files.contents["data/village.json"] = hamletRules;
    for (std::size_t i = 0; i < overlays.size(); ++i)
        files.contents[concat("data/overlays/", i, ".json")] = overlays[i];
    LoadedPack loaded = loadPack(files, {.characters = false, .sheets = false, .parts = {village::load}});
    std::erase_if(loaded.problems, [](const Problem& problem) { return problem.severity == Severity::Note; });
    return loaded;
}

/// A resumed game in the hamlet, whose villagers' ids are their rosterIds.
struct Hamlet {
    explicit Hamlet(const Strings& candidates = {"farmer-1", "miner-1", "cook-1"}, const Strings& overlays = {},
                    std::string villagers = {})
        : game(start(candidates, overlays, std::move(villagers))) {
        act(R"("do": "resume")");
    }

    static Game start(const Strings& candidates, const Strings& overlays, std::string villagers) {
        const LoadedPack loaded = loadHamlet(overlays);
        REQUIRE(printed(loaded.problems) == noProblems);
        for (const std::string& id : candidates)
            villagers += concat(villagers.empty() ? "" : ",", R"({"id": ")", id, R"(", "rosterId": ")", id,
                                R"(", "role": ")", id.substr(0, id.find('-')), "\"}");
        return gameFrom(concat(R"({"version": 11, "gold": 9000, "inventory": {"bread": 9, "stone": 9}, "villagers": [)",
                               villagers, "]}"),
                        loaded.pack);
    }

    /// The members of a command.
    Events act(const std::string& members) {
        Problems problems;
        const auto command = readCommand(json::Document("command", {'{' + members + '}'}), game.pack(), problems);
        REQUIRE(printed(problems) == noProblems);
        return game.apply(*command, now);
    }

    Events wait(std::int64_t gameMinutes) { return game.apply({}, now += gameMinutes * second); }
    Events waitUntil(int time) { return wait(time - day().clock().minute); }

    void reload() {
        game = reloaded(game);
        act(R"("do": "resume")");
    }

    const village::Day& day() const { return *village::dayOf(game); }
    const village::Person& person(std::string_view id) const { return day().people()[day().find(game, id).value()]; }

    village::Whereabouts whereabouts(std::string_view id) const {
        return day().whereaboutsOf(person(id), day().clock(), day().weatherOf(day().clock()));
    }
    /// Such as "square", or "to square".
    std::string placeOf(std::string_view id) const {
        return concat(whereabouts(id).isWalking ? "to " : "", day().map()[whereabouts(id).place].id);
    }
    /// Such as "saw recruited; heard sang from miner-1".
    std::string newsOf(std::string_view id) const {
        std::string text;
        for (const auto& [number, from] : person(id).memory.news)
            text += concat(text.empty() ? "" : "; ", from.empty() ? "saw " : "heard ", day().news(number)->deed,
                           from.empty() ? "" : " from ", from);
        return text;
    }

    Game game;
    Instant now = newYear;
};

/// Such as "farmer-1: greeting", in the order in which they spoke.
inline Strings saidIn(const Events& events) {
    Strings lines;
    for (const Event& event : events)
        if (event.is("said"))
            lines.push_back(concat(event.details["speaker"]["id"].string(), ": ", event.details["text"].string()));
    return lines;
}

inline std::size_t countIn(const Events& events, std::string_view name) {
    return std::size_t(std::ranges::count_if(events, [&](const Event& event) { return event.is(name); }));
}

} // namespace maeul::test
