#include "text_table.hpp"
#include "verbs.hpp"

#include <maeul/economy/replay.hpp>
#include <maeul/economy/screens.hpp>
#include <maeul/text/formatter.hpp>
#include <maeul/text/pseudo.hpp>
#include <maeul/village/village.hpp>
#include <maeul/workshop/prospects.hpp>
#include <maeul/workshop/replay_folder.hpp>
#include <maeul/workshop/simulation.hpp>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace maeul::cli {
namespace {

using workshop::Simulation;

const Pack& loadEconomy(Invocation& run) {
    const Pack& pack = run.loadToShow({.characters = false, .sheets = false});
    if (pack.isDamaged)
        throw Refusal("the pack has errors, so it cannot be played");
    if (!pack.economy)
        throw Refusal(concat("the pack has no economy, which takes ", pack.settings.paths.economy, " and ",
                             pack.settings.paths.items));
    return pack;
}

std::vector<workshop::Policy> policiesFor(const Arguments& arguments) {
    std::vector<workshop::Policy> policies;
    for (const workshop::Policy& policy : workshop::standardPolicies())
        if (!arguments.everyMinutes && (arguments.policy.empty() || arguments.policy == policy.name))
            policies.push_back(policy);
    if (arguments.everyMinutes)
        policies.push_back({"custom", *arguments.everyMinutes});
    constexpr auto names = namesOf(workshop::Spending{});
    for (workshop::Policy& policy : policies)
        if (!arguments.spending.empty())
            policy.spending = workshop::Spending(std::ranges::find(names, arguments.spending) - names.begin());
    return policies;
}

Json toJson(const Simulation& simulation) {
    const workshop::Policy& policy = simulation.policy;
    Json json{{"policy", policy.name},
              {"everyMinutes", policy.everyMinutes},
              {"awakeHours", policy.awakeHours},
              {"buys", nameOf(policy.spending)}};
    for (const auto& [name, afterMs] : simulation.milestones)
        json["milestonesMs"][name] = orNull(afterMs);
    for (const Simulation::Day& day : simulation.days) {
        Json row{{"day", &day - simulation.days.data() + 1}};
        for (const auto& [name, member] : workshop::dayColumns)
            row[name] = day.*member;
        json["days"].push_back(std::move(row));
    }
    json["hash"] = hashOf(simulation.save);
    return json;
}

/// Every day, or only the first, the last and those that double.
std::vector<Row> daysOf(std::span<const Simulation> simulations, bool isEveryDay) {
    std::vector<Row> rows{{"policy", "day"}};
    for (const auto& [name, member] : workshop::dayColumns)
        rows.front().emplace_back(name);
    for (const Simulation& simulation : simulations)
        for (std::size_t day = 1; day <= simulation.days.size(); ++day) {
            if (!isEveryDay && !std::has_single_bit(day) && day != simulation.days.size())
                continue;
            Row& row = rows.emplace_back(Row{simulation.policy.name, std::to_string(day)});
            for (const auto& [name, member] : workshop::dayColumns)
                row.push_back(std::to_string(simulation.days[day - 1].*member));
        }
    return rows;
}

std::string timeOrDash(text::Formatter& formatter, const Display& display, std::optional<std::int64_t> ms) {
    return ms ? formatter.duration(display, {*ms}) : "-";
}

std::string lineOf(const Display& display, const Event& event, const std::string& words) {
    if (event.is("said"))
        return concat(nameOf(display, village::whoIn(event.details["speaker"])), ": ", words);
    if (event.details.has("story"))
        return concat('[', event.subject, "] ", words);
    if (!event.reason)
        return words;
    return concat(words, " [", event.reason == Reason::NotPossible ? event.subject : nameOf(*event.reason), ']');
}

void play(Invocation& run) {
    loadEconomy(run);
    const workshop::ReplayFolder folder(pathFromUtf8(run.arguments.file), run.files().root());
    Problems problems;
    const json::DocumentPtr document = folder.replay();
    PackPtr played = text::withPseudoLocale(run.loaded().pack, run.arguments.locale);
    played = text::withPseudoLocale(played, document->root()["locale"].string());
    for (const json::Value step : document->root()["steps"])
        played = text::withPseudoLocale(played, step["locale"].string());
    const Pack& pack = *played;
    auto replay = readReplay(*document, folder, pack, problems);
    for (Problem& problem : problems)
        problem.location.file = toUtf8(folder.pathOf(problem.location.file));
    pack.settings.apply(problems);
    append(run.problems, std::move(problems));
    if (!replay)
        throw Refusal("the replay was not played");
    if (replay->locale.empty())
        replay->locale = run.display().locale();

    Game game = *startOf(*replay, played);
    // The replay's language decides the saved names. One that is asked for only words the report.
    const auto asked =
        run.arguments.locale.empty() ? std::nullopt : std::optional(Display(played, run.arguments.locale));
    text::Formatter formatter;
    Json& events = run.json()["events"] = Json::array();
    for (std::size_t step = 0; step < replay->steps.size(); ++step)
        for (const Event& event : playStep(game, replay->steps[step])) {
            const Display& display = asked ? *asked : game.display();
            const std::string words = formatter.format(display, messageOf(display, event));
            if (run.arguments.json) {
                Json& entry = events.emplace_back(Json{{"step", step}, {"at", replay->steps[step].at}});
                entry.update(Json::parse(toJson(event, pack).text()));
                entry["text"] = words;
            } else {
                run.text += aligned({{fmt::format("{:>4}", step), lineOf(display, event, words)}});
            }
        }
    const Save& save = game.save();
    const std::string hash = hashOf(save);
    run.json().update({{"gold", save.gold}, {"seals", save.seals}, {"hash", hash}});
    run.text += concat(counted(save.villagers.size(), "villager"), ", ", save.gold, " gold, ",
                       counted(save.seals, "seal"), "; hash ", hash, '\n');
    if (run.arguments.out.empty())
        return;
    run.protectInputs(run.arguments.file);
    run.writeSave(run.arguments.out, writeSave(save));
}

void simulate(Invocation& run) {
    const Arguments& arguments = run.arguments;
    loadEconomy(run);
    const auto simulations =
        workshop::simulate(run.loaded().pack, policiesFor(arguments), arguments.days, arguments.seed.value_or(1));
    if (arguments.json) {
        for (const Simulation& simulation : simulations)
            run.json()["policies"].push_back(toJson(simulation));
    } else if (arguments.csv) {
        for (const Row& row : daysOf(simulations, true))
            run.text += fmt::format("{}\n", fmt::join(row, ","));
    } else {
        const Display display = run.display();
        text::Formatter formatter;
        std::vector<Row> rows{{"policy"}, {"returns every"}, {"buys"}};
        for (const Simulation::Milestone& milestone : simulations.front().milestones)
            rows.push_back({std::string(milestone.name)});
        for (const auto& [policy, days, milestones, save] : simulations) {
            rows[0].push_back(policy.name);
            rows[1].push_back(formatter.duration(display, {std::int64_t(policy.everyMinutes) * 60'000}));
            rows[2].emplace_back(nameOf(policy.spending));
            for (std::size_t i = 0; i < milestones.size(); ++i)
                rows[3 + i].push_back(timeOrDash(formatter, display, milestones[i].afterMs));
        }
        run.text = concat(aligned(daysOf(simulations, false)), '\n', aligned(std::move(rows)));
    }
}

void curves(Invocation& run) {
    const Pack& pack = loadEconomy(run);
    const Display display = run.display();
    const bool isOne = !run.arguments.id.empty();
    text::Formatter formatter;
    std::vector<Row> rows{{"ID", "LEVEL", "NEXT LEVEL", "BEST WORK", "GOLD/HOUR", "FILLS IN", "INVESTED", "PAYBACK"}};
    Json& list = run.json()["prospects"] = Json::array();
    for (const Id<Candidate> id :
         isOne ? std::vector{run.find(pack.candidates, run.arguments.id)} : pack.displayOrder) {
        const Candidate& candidate = pack.candidates[id];
        std::vector<workshop::Prospect> prospects;
        if (isOne && !run.arguments.level)
            prospects = workshop::prospectsOf(pack, id);
        else if (auto one = workshop::prospectAt(
                     pack, id, std::min(run.arguments.level.value_or(candidate.traits.level), pack.economy->maxLevel)))
            prospects.push_back(std::move(*one));
        for (const auto& [level, work, goldPerHour, fillsInMs, invested, paybackMs] : prospects) {
            const Json next = level < pack.economy->maxLevel ? Json(pack.economy->levelCost.at(level - 1)) : Json();
            list.push_back({{"id", candidate.id},
                            {"level", level},
                            {"nextLevelCost", next},
                            {"work", work},
                            {"goldPerHour", goldPerHour},
                            {"fillsInMs", orNull(fillsInMs)},
                            {"invested", invested},
                            {"paybackMs", orNull(paybackMs)}});
            rows.push_back({candidate.id, std::to_string(level), next.is_null() ? "-" : next.dump(), work,
                            std::to_string(goldPerHour), timeOrDash(formatter, display, fillsInMs),
                            std::to_string(invested), timeOrDash(formatter, display, paybackMs)});
        }
    }
    run.text = rows.size() > 1 ? aligned(std::move(rows))
                               : "Builders earn no gold, and nobody earns below the level at which they join.\n";
}

} // namespace

void declareEconomyVerbs(Grammar& grammar) {
    const Syntax replay = grammar.verb("play", play, "Run a replay", "bug-report.json --out end.json");
    replay.text("FILE", &Arguments::file, "", "The replay").required();
    replay.text("--out", &Arguments::out, "SAVE", "Where to write the final save");

    const Syntax days = grammar.verb("simulate", simulate, "Play a new game for some days, as stated kinds of player",
                                     "--days 60 --policy regular");
    days.number("--days", &Arguments::days, 1, workshop::maxSimulatedDays, "How long; 30 by default");
    days.text("--policy", &Arguments::policy, "", "Only the player who returns every 1, 4 or 12 hours")
        .oneOf({"keen", "regular", "casual"});
    days.number("--every", &Arguments::everyMinutes, 5, 43'200, "Instead, a player who returns every so many minutes")
        .excludes("--policy");
    days.text("--buys", &Arguments::spending, "", "Whatever is cheapest (the default), or with a leaning")
        .oneOf({"thrifty", "recruits", "levels"});
    days.number("--seed", &Arguments::seed, 0, limits::amount, "The game's seed; 1 by default");
    days.flag("--csv", &Arguments::csv, "Print every day as CSV").excludes("--json");

    const Syntax yields = grammar.verb("curves", curves, "Show what candidates earn, cost and pay back", "farmer-2");
    yields.text("ID", &Arguments::id, "", "One candidate at every level; by default everyone at one level");
    yields.number("--level", &Arguments::level, 1, 10'000, "That level; by default the one at which each joins");
}

} // namespace maeul::cli
