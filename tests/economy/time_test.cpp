#include "reference.hpp"

#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/village.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/replay.hpp>
#include <maeul/economy/screens.hpp>

#include <cstdlib>
#include <ctime>
#include <set>

namespace maeul::test {
namespace {

using Names = std::vector<std::string>;

constexpr auto oldVillage = R"({"version": 10, "gold": 700, "seals": 2,
  "inventory": {"wheat": 30, "mint": 9, "stone": 5, "coal": 2, "bread": 6, "cake": 6, "tea": 6, "sword": 1, "hoe": 2, "vest": 2},
  "villagers": [{"id": "a", "role": "farmer"}, {"id": "b", "role": "miner", "level": 2},
    {"id": "c", "role": "herbalist", "buffs": [{"item": "cake", "leftMs": 9001}, {"item": "tea", "leftMs": 14002}]},
    {"id": "d", "role": "cook", "buffs": [{"item": "bread", "leftMs": 9001}, {"item": "tea", "leftMs": 9001}]},
    {"id": "e", "role": "mason"}, {"id": "f", "role": "scout"},
    {"id": "g", "role": "warrior", "level": 2, "battle": {"dungeon": "den"}, "equipment": {"armor": "vest"}, "enchant": {"armor": 1}},
    {"id": "h", "role": "warrior", "battle": {"dungeon": "hollow"}}]})";

/// Every number is at its limit, or the one that makes most work.
constexpr auto extremeVillage = R"({"version": 11, "gold": #, "seals": #, "sealsBought": #, "seed": #, "draws": #,
  "inventory": {"wheat": #, "mint": #, "stone": #, "bread": #, "cake": #, "tea": #, "sword": #, "hoe": #, "vest": #},
  "projects": ["barn"], "villagers": [
    {"id": "a", "role": "farmer", "rosterId": "farmer-1", "level": 1000000, "carry": 59999999, "gatheredAt": 0,
     "equipment": {"weapon": "hoe"}, "enchant": {"weapon": 1000000}, "buffs": [{"item": "bread", "leftMs": #}]},
    {"id": "b", "role": "miner", "gatheredAt": #, "pouch": {"stone": #, "coal": #}, "buffs": [{"item": "tea", "leftMs": 0}]},
    {"id": "c", "role": "herbalist", "level": 1000000, "draws": #},
    {"id": "d", "role": "cook", "level": 1000000, "queue": [{"work": "cake", "count": 2, "finished": #},
      {"work": "gone", "count": #, "finished": #}, {"work": "bread", "count": #, "progress": #}, {"work": "tea", "count": #}]},
    {"id": "e", "role": "mason", "queue": [{"work": "well", "count": #}]},
    {"id": "g", "role": "warrior", "level": 1000000, "hp": #, "maxHp": 0, "draws": #, "buffs": [{"item": "cake", "leftMs": #}],
     "battle": {"dungeon": "den", "foe": #, "damage": #, "round": #, "waitedMs": #, "bosses": #, "guarding": true}},
    {"id": "h", "role": "warrior", "hp": 0, "battle": {"dungeon": "hollow", "knockdown": #, "loot": {"jelly": #}}},
    {"id": "i", "role": "warrior", "hp": 0, "pouch": {"wheat": #}, "battle": {"dungeon": "hollow", "round": #}}]})";

std::string withLimits(std::string text) {
    for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#'))
        text.replace(at, 1, std::to_string(limits::amount));
    return text;
}

/// Mostly one that suits its villager, so that games get somewhere.
Command anyCommand(const Game& game, Random& random) {
    const auto& villagers = game.save().villagers;
    for (std::size_t i = 0; i < villagers.size(); ++i)
        if (const Dungeon* dungeon = game.planOf(i).dungeon;
            dungeon && isBlowComing(*villagers[i].battle, *dungeon) && random.below(2) == 0)
            return {Verb::Guard, villagers[i].id};

    Command command{Verb(random.below(namesOf(Verb{}).size()))};
    if (command.verb == Verb::Dismiss && random.below(2) == 0)
        command.verb = Verb::Feed;
    const auto suits = [&](const Plan& plan) {
        switch (command.verb) {
        case Verb::Assign: return plan.is(RoleKind::Gatherer) || plan.is(RoleKind::Fighter);
        case Verb::OpenMine: return plan.role && plan.role->usesMines();
        case Verb::Craft: return plan.is(RoleKind::Crafter);
        case Verb::Build: return plan.is(RoleKind::Builder);
        case Verb::Cancel: return plan.role && plan.role->hasRepertoire();
        default: return true;
        }
    };
    Names targets{"nonsense"};
    for (int tries = 0; tries < 12 && !villagers.empty(); ++tries) {
        const std::size_t index = random.below(villagers.size());
        command.villager = villagers[index].rosterId.value_or(villagers[index].id);
        if (!suits(game.planOf(index)))
            continue;
        for (const Option& option : optionsOf(game, index))
            targets.insert(targets.end(), 3, std::string(option.id));
        break;
    }
    switch (command.verb) {
    case Verb::Recruit: targets = {random.pick(game.pack().candidates.records).id}; break;
    case Verb::Sell: targets = {"wheat", "potato", "stone"}; break;
    case Verb::Feed: targets = {"bread", "cake", "tea", "bread", "cake", "tea", "stone"}; break;
    case Verb::Equip: targets = {"sword", "hoe", "vest", "stone"}; break;
    case Verb::Unequip:
    case Verb::Enchant: targets = {"weapon", "armor"}; break;
    default: targets.insert(targets.end(), {"", "vein"});
    }
    command.target = random.pick(targets);
    if (random.below(2) == 0)
        command.count = Amount(random.below(5));
    if (random.below(command.verb == Verb::Collect ? 2 : 30) == 0)
        command.villager.clear();
    return command;
}

/// Takes `game` to `now` by a few polls, advances and reloads.
void slice(Game& game, Instant now, Random& random) {
    for (std::uint64_t cuts = random.below(4); cuts > 0 && *game.save().settledAt <= now; --cuts) {
        const Instant from = *game.save().settledAt;
        const Instant to = from + Instant(random.below(std::uint64_t(now - from) + 1));
        if (random.below(3) == 0)
            game.apply({Verb::Advance}, to);
        else
            game.poll(to);
        if (random.below(4) == 0)
            game = reloaded(game);
    }
}

/// Checks one poll against the reference, and `stopsAt` against the millisecond in which the reference stops.
void compareWithReference(const Game& before, Instant now) {
    Game game = before;
    const std::size_t allocationsBefore = allocationsSoFar();
    const std::span<const Progress> progress = game.poll(now);
    const std::size_t allocated = allocationsSoFar() - allocationsBefore;
    REQUIRE(allocated == 0);

    Save expected = before.save();
    expected.settledAt = now;
    for (std::size_t i = 0; i < expected.villagers.size(); ++i) {
        if (!before.planOf(i).role)
            continue;
        Reference reference(before, i);
        const bool wasWorking = reference.isWorking();
        Instant workedUntil = *before.save().settledAt;
        for (Instant time = workedUntil; time < now; ++time) {
            workedUntil += reference.isWorking() ? 1 : 0;
            reference.tick();
        }
        expected.villagers[i] = reference.state();
        expected.villagers[i].gatheredAt = now;

        INFO("villager " << i);
        const auto stopsAt = before.stopsAt(i);
        if (reference.isWorking())
            REQUIRE(stopsAt.value_or(limits::amount) > now);
        else
            REQUIRE(stopsAt.value_or(-1) == (wasWorking ? workedUntil : -1));
        REQUIRE(progress[i].stoppedAfterMs.has_value() == (wasWorking && !reference.isWorking()));
        REQUIRE(std::vector<Amount>{progress[i].gained, progress[i].knockdowns, progress[i].bosses,
                                    progress[i].buffsEnded} ==
                std::vector<Amount>{reference.produced, reference.knockdowns, reference.bosses, reference.buffsEnded});
    }
    REQUIRE(writeSave(game.save()) == writeSave(expected));
}

/// Plays one game whole and one in slices, and gives the events.
template <class Gap>
Events playBothWays(Game whole, Random& random, int steps, bool hasReference, const Gap& nextGap) {
    Instant now = newYear;
    whole.poll(now);
    Game sliced = whole;
    Replay record{whole.save(), "en"};
    Events all;
    for (int step = 0; step < steps; ++step) {
        now = std::min(limits::amount, now + nextGap());
        INFO("step " << step);
        if (hasReference)
            compareWithReference(whole, now);
        Game idle = whole;
        idle.apply({Verb::Advance}, now);

        const Command command = anyCommand(idle, random);
        const Events events = whole.apply(command, now);
        INFO(nameOf(command.verb) << ' ' << command.villager << ' ' << command.target << ": " << told(events));
        const std::string bytes = writeSave(whole.save());
        if (!events.empty() && events.back().reason)
            REQUIRE(bytes == writeSave(idle.save()));
        slice(sliced, now, random);
        sliced.apply(command, now);
        REQUIRE(writeSave(sliced.save()) == bytes);
        all.insert(all.end(), events.begin(), events.end());
        record.steps.push_back({now, command});
    }

    Problems problems;
    const json::Document written("replay.json", {toJson(record, whole.pack()).text()});
    const auto replay = readReplay(written, MemoryFiles(), whole.pack(), problems);
    REQUIRE(replay.has_value());
    Game again = Game::resume(whole.display(), replay->save.value(), 0).value();
    for (const Replay::Step& step : replay->steps)
        playStep(again, step);
    REQUIRE(writeSave(again.save()) == writeSave(whole.save()));
    return all;
}

Amount heldAt(Game& game, Instant now) {
    game.poll(now);
    return heldBy(game.save().villagers[0]);
}

/// One item a minute, into a pouch of 1,000.
constexpr auto aFarmer = R"("role": "farmer")";

} // namespace

TEST_CASE("Random games equal the reference however their time is sliced") {
    std::set<std::string_view> seen;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const auto gap = [&]() -> std::int64_t {
            if (random.below(40) == 0)
                return -std::int64_t(random.below(5000));
            return std::int64_t(random.below(random.below(40) == 0 ? 7000 : random.pick(std::array{1, 3, 200, 700})));
        };
        for (const Event& event :
             playBothWays(gameFrom(oldVillage, villagePack(Numbers::Brisk, seed)), random, 110, true, gap))
            seen.insert({nameOf(event.kind), event.reason ? nameOf(*event.reason) : ""});
    }
    Names neverSeen;
    const auto look = [&](const auto& names) {
        for (const std::string_view name : names)
            if (!seen.contains(name))
                neverSeen.emplace_back(name);
    };
    look(namesOf(EventKind{}));
    // Only the optional parts give this one.
    seen.insert(nameOf(Reason::NotPossible));
    look(namesOf(Reason{}));
    INFO(listed(neverSeen));
    CHECK(neverSeen.empty());
}

TEST_CASE("Slicing makes no difference with every number at its limit either") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const std::array fixed{Numbers::Usual, Numbers::Least, Numbers::Most};
        const PackPtr pack = villagePack(seed < 6 ? fixed[seed / 2] : Numbers::Extreme, seed);
        const Game game = gameFrom(seed % 2 == 0 ? withLimits(extremeVillage) : oldVillage, pack);
        for (std::size_t i = 0; i < game.save().villagers.size(); ++i)
            for (const Message& line : cardFoot(game, i).lines)
                for (const auto& [name, value] : line.arguments) {
                    const auto* time = std::get_if<Duration>(&value);
                    const auto* amount = std::get_if<Amount>(&value);
                    INFO(line.key << ' ' << name);
                    CHECK((time ? time->ms : amount ? *amount : 0) >= 0);
                }
        playBothWays(game, random, 40, false, [&] { return std::int64_t(random.below(1ULL << random.below(54))); });
    }
}

TEST_CASE("A year costs no more steps than a day") {
    // At this level the bag holds most of a year's loot, so that it does not end the work early.
    const std::string fighter = R"("role": "warrior", "level": 1000000, "battle": {"dungeon": "hollow"})";
    const std::string fed = R"("role": "warrior", "battle": {"dungeon": "den", "foe": 1}, "level": 1000000,
                                  "buffs": [{"item": "tea", "leftMs": 7001}, {"item": "cake", "leftMs": 90001}])";
    for (const std::string& villager : {fighter, fed}) {
        Game aDay = gameWith(villager);
        Game aYear = aDay;
        const Progress little = aDay.poll(newYear + day)[0];
        const Progress much = aYear.poll(newYear + 365 * day)[0];
        CHECK(much.gained > 200 * little.gained);
        CHECK(little.gained > 80'000);
        // The two may end in different rounds of a run, which has at most three.
        CHECK(much.steps <= little.steps + 3);
        CHECK(little.steps < 30);
    }
}

TEST_CASE("The allocations of a command are counted") {
    Game game = gameWith(aFarmer);
    const std::size_t before = allocationsSoFar();
    game.apply({Verb::Collect}, newYear + hour);
    CHECK(allocationsSoFar() > before);
}

TEST_CASE("T1: an hour is the same in one step or 9000 or with a reload") {
    Game once = gameWith(aFarmer);
    Game polled = once;
    Game resumed = once;
    for (int poll = 1; poll <= 9000; ++poll)
        polled.poll(newYear + 400 * poll);
    resumed.poll(newYear + 1'799'999);
    resumed = reloaded(resumed);
    CHECK(heldAt(once, newYear + hour) == 60);
    CHECK(heldAt(resumed, newYear + hour) == 60);
    CHECK(writeSave(polled.save()) == writeSave(once.save()));
    CHECK(writeSave(resumed.save()) == writeSave(once.save()));
}

TEST_CASE("T2: polled time is not counted again on resuming") {
    Game game = gameWith(aFarmer);
    for (Instant now = newYear; now <= newYear + 10 * minute; now += 400)
        game.poll(now);
    game = reloaded(game);
    CHECK(told(game.apply({Verb::Advance}, newYear + 10 * minute)).empty());
    CHECK(heldAt(game, newYear + 10 * minute) == 10);
}

TEST_CASE("T3: time away belongs to the mine that was being worked") {
    Game game = gameWith(R"("role": "miner", "mineId": "quarry", "mineGrants": ["seam"])");
    CHECK(told(game.apply({Verb::Assign, "v", "seam"}, newYear + 2 * hour)) == "produced stone 120; assigned seam");
    CHECK(told(game.apply({Verb::Collect}, newYear + 2 * hour)) == "collected stone 120");
}

TEST_CASE("T4: a gatheredAt in the future loses nothing and is reported") {
    Game game = gameFrom(concat(R"({"version": 11, "villagers": [{"id": "v", "role": "farmer", "pouch": {"wheat": 5},
        "buffs": [{"item": "cake", "leftMs": 1000}], "gatheredAt": )",
                                newYear + 8 * hour, "}]}"));
    CHECK(told(game.apply({Verb::Advance}, newYear)) == "clockWentBack 28800000");
    CHECK(game.save().villagers[0].buffs.at(0).leftMs == 1000);
    CHECK(heldAt(game, newYear) == 5);
    CHECK(heldAt(game, newYear + minute) == 6);
    CHECK(game.clockWentBackMs() == 0);
}

TEST_CASE("T5: each jump of a day gives at most a full pouch") {
    Game game = gameWith(aFarmer);
    for (int jump = 1; jump <= 5; ++jump)
        CHECK(told(game.apply({Verb::Collect}, newYear + jump * day)) ==
              "produced wheat 1000; stopped 1000; collected wheat 1000");
}

TEST_CASE("T6: a buff counts only for the time that it had left") {
    Game game = gameWith(R"("role": "farmer", "buffs": [{"item": "bread", "leftMs": 600000}])");
    CHECK(told(game.apply({Verb::Advance}, newYear + hour)) == "produced wheat 70; buffEnded 1");
    CHECK(game.save().villagers[0].buffs.empty());
}

TEST_CASE("A buff of a food that the pack lacks keeps its time while the others run") {
    Game game = gameWith(
        R"("role": "farmer", "buffs": [{"item": "retired", "leftMs": 5000}, {"item": "bread", "leftMs": 600000}])");
    CHECK(told(game.apply({Verb::Advance}, newYear + hour)) == "produced wheat 70; buffEnded 1");
    const std::vector<Buff>& buffs = game.save().villagers[0].buffs;
    REQUIRE(buffs.size() == 1);
    CHECK(buffs[0].item == "retired");
    CHECK(buffs[0].leftMs == 5000);
}

TEST_CASE("T7: a buff has expired after more than 32 bits of milliseconds") {
    for (const std::int64_t away : {25 * day, 50 * day, (std::int64_t(1) << 32) + 1}) {
        Game game = gameWith(R"("role": "farmer", "buffs": [{"item": "cake", "leftMs": 5000}])");
        CHECK(heldAt(game, newYear + away) == 1000);
        CHECK(game.save().villagers[0].buffs.empty());
    }
}

TEST_CASE("T8: saving straight after loading neither loses nor doubles the time away") {
    for (const bool isSettledFirst : {true, false}) {
        Game game = reloaded(gameWith(aFarmer));
        if (isSettledFirst)
            game.poll(newYear + 6 * hour);
        game = reloaded(game);
        CHECK(heldAt(game, newYear + 6 * hour + minute) == 361);
    }
}

#ifndef _WIN32
TEST_CASE("T9: a daylight-saving change has no effect") {
    // 2026-03-08 at 06:00 UTC, an hour before New York's clocks go forward.
    constexpr Instant eve = 1'772'949'600'000;
    const char* zone = std::getenv("TZ");
    const std::optional<std::string> zoneBefore = zone ? std::optional<std::string>(zone) : std::nullopt;
    std::set<std::string> saves;
    for (const char* name : {"UTC0", "EST5EDT,M3.2.0,M11.1.0", "KST-9"}) {
        setenv("TZ", name, 1);
        tzset();
        Game game = gameFrom(R"({"version": 11, "seals": 2, "villagers": []})");
        game.apply({Verb::Recruit, "", "farmer-2"}, eve);
        CHECK(heldAt(game, eve + 3 * hour) == 180);
        saves.insert(writeSave(game.save()));
    }
    zoneBefore ? setenv("TZ", zoneBefore->c_str(), 1) : unsetenv("TZ");
    tzset();
    CHECK(saves.size() == 1);
}
#endif

TEST_CASE("T10: a recruit has a rate and no items in their first millisecond") {
    Game game = Game::start(Display(villagePack()), 1).value();
    game.apply({Verb::Recruit, "", "farmer-1"}, newYear);
    game = reloaded(game);
    CHECK(heldAt(game, newYear) == 0);
    CHECK(game.planOf(0).stats.perMinute.thousandths == 1500);
}

TEST_CASE("T11: amounts are exact past 32 bits and stop at the largest") {
    for (const auto& [before, after] : {std::pair<Amount, Amount>(2'147'483'647, 2'147'483'648),
                                        {9'007'199'254'740'990, 9'007'199'254'740'991},
                                        {9'007'199'254'740'991, 9'007'199'254'740'991}}) {
        Game game = gameWith(aFarmer, concat(R"("inventory": {"wheat": )", before, '}'));
        game.apply({Verb::Collect}, newYear + minute);
        CHECK(reloaded(game).stockOf("wheat") == after);
        game.apply({Verb::Sell, "", "wheat"}, newYear + minute);
        CHECK(reloaded(game).save().gold == std::min<Amount>(3 * after, 9'007'199'254'740'991));
    }
}

TEST_CASE("Villagers work and hand over in a crowd as they do in a small village") {
    constexpr std::array kinds{R"("role": "farmer", "buffs": [{"item": "tea", "leftMs": 90000}])",
                               R"("role": "warrior", "battle": {"dungeon": "den"})", R"("role": "warrior")",
                               R"("role": "cook", "queue": [{"work": "bread"}])", R"("role": "gone")"};
    const auto playedBy = [&](std::size_t size) {
        std::string villagers;
        for (std::size_t i = 0; i < size; ++i)
            villagers += concat(i > 0 ? "," : "", R"({"id": "v)", i, R"(", )", kinds[i % kinds.size()], '}');
        Game game = gameFrom(concat(R"({"version": 11, "seed": 1, "villagers": [)", villagers, "]}"));
        game.poll(newYear);
        game.apply({Verb::Collect}, newYear + hour);
        game.poll(newYear + hour + minute);
        return game.save();
    };
    const Save crowd = playedBy(300), few = playedBy(20);
    CHECK(!few.inventory.empty());
    CHECK(totalOf(crowd.inventory) == 15 * totalOf(few.inventory));
    CHECK(std::ranges::equal(few.villagers, std::span(crowd.villagers).first(20)));
}

} // namespace maeul::test
