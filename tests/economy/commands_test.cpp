#include "support/catch.hpp"
#include "support/village.hpp"

#include <maeul/base/words.hpp>
#include <maeul/economy/screens.hpp>

namespace maeul::test {
namespace {

/// A command for the villager `v`, some time after the start.
std::string act(Game& game, Verb verb, const std::string& target = "", std::int64_t after = 0,
                std::optional<Amount> count = {}) {
    return told(game.apply({verb, "v", target, count}, newYear + after));
}

const VillagerState& first(const Game& game) {
    return game.save().villagers.at(0);
}

/// The key and then each value; a duration in milliseconds.
std::string plain(const Message& message) {
    std::string text = message.key;
    for (const auto& [name, value] : message.arguments) {
        if (const auto* amount = std::get_if<Amount>(&value))
            text += concat(' ', *amount);
        else if (const auto* decimal = std::get_if<Fixed>(&value))
            text += concat(' ', toString(*decimal));
        else if (const auto* time = std::get_if<Duration>(&value))
            text += concat(' ', time->ms, "ms");
        else
            text += concat(' ', std::get<std::string>(value));
    }
    return text;
}

std::string footAt(Game& game, std::int64_t after) {
    game.poll(newYear + after);
    const CardFootView foot = cardFoot(game, 0);
    std::string text = foot.button ? concat('[', foot.button->key, ']') : "";
    for (const Message& line : foot.lines)
        text += concat(text.empty() ? "" : "; ", plain(line));
    return text;
}

/// A star marks what is current.
std::string optionsFor(const std::string& villager) {
    const Game game = gameWith(villager, R"("projects": ["barn"])");
    std::string text;
    for (const Option& option : optionsOf(game, 0))
        text += concat(text.empty() ? "" : "; ", option.id, option.isCurrent ? "*" : "",
                       option.lock ? concat(' ', nameOf(*option.lock)) : "");
    return text;
}

constexpr auto farmer = R"("role": "farmer")";
constexpr auto miner = R"("role": "miner", "level": 2)";
constexpr auto cook = R"("role": "cook")";
constexpr auto mason = R"("role": "mason")";
constexpr auto warrior = R"("role": "warrior", "battle": {"dungeon": "hollow"})";

} // namespace

TEST_CASE("Recruiting takes the price and dismissing gives back its share") {
    Game game = Game::start(Display(villagePack(), "ko"), 1).value();
    CHECK(act(game, Verb::Recruit, "farmer-1") == "recruited farmer-1 101 101g");
    CHECK(act(game, Verb::Recruit, "farmer-2") == "recruited farmer-2 2");
    CHECK(act(game, Verb::Recruit, "cook-1") == "recruited cook-1 130 130g");
    CHECK(game.save().gold == 769);
    CHECK(game.save().seals == 0);
    CHECK(first(game).name == "보리");
    CHECK(first(game).id.starts_with("vil_mjuohs00"));
    CHECK(first(game).id.size() == 16);
    CHECK(game.save().villagers[2].level == 2);

    CHECK(told(game.apply({Verb::Dismiss, first(game).id}, newYear)) == "dismissed 50 50g");
    CHECK(told(game.apply({Verb::Collect, "farmer-2"}, newYear + minute)) ==
          "produced golden_wheat 1; collected golden_wheat 1");
    CHECK(told(game.apply({Verb::Dismiss, "farmer-2"}, newYear + minute)) == "dismissed 1");
    CHECK(game.save().gold == 819);
    CHECK(game.save().seals == 1);
    CHECK(act(game, Verb::Recruit, "farmer-1", minute) == "recruited farmer-1 101 101g");
}

TEST_CASE("A dismissed villager leaves everything of the player's behind") {
    Game game = gameWith(R"("role": "cook", "equipment": {"weapon": "hoe"},
                            "queue": [{"work": "bread", "count": 3, "finished": 1}])");
    CHECK(act(game, Verb::Dismiss) == "collected bread 1; cancelled bread 2; unequipped hoe; dismissed");
    CHECK(game.save().inventory == Stock{{"bread", 1}, {"hoe", 1}, {"wheat", 6}});
    CHECK(game.save().villagers.empty());
}

TEST_CASE("Levels and seals cost more each time") {
    Game game = gameWith(farmer, R"("gold": 501)");
    CHECK(act(game, Verb::LevelUp) == "levelledUp 2 10g");
    CHECK(act(game, Verb::LevelUp) == "levelledUp 3 16g");
    CHECK(game.planOf(0).stats.perMinute.thousandths == 2000);
    CHECK(game.planOf(0).stats.capacity == 1500);
    for (const char* bought : {"sealBought 1 100g", "sealBought 1 150g", "sealBought 1 225g"})
        CHECK(act(game, Verb::BuySeal) == bought);
    CHECK(game.save().gold == 0);
    CHECK(game.save().seals == 3);
}

TEST_CASE("Selling adds the projects' bonus and rounds down once") {
    Game game = gameWith(farmer, R"("inventory": {"wheat": 10}, "projects": ["well"])");
    CHECK(act(game, Verb::Sell, "wheat", 0, 3) == "sold wheat 3 11g");
    CHECK(act(game, Verb::Sell, "wheat") == "sold wheat 7 26g");
    CHECK(game.save().gold == 37);
    CHECK(game.stockOf("wheat") == 0);
}

TEST_CASE("A grant opens a mine and the carried fraction goes along") {
    Game game = gameWith(miner, R"("gold": 60)");
    CHECK(act(game, Verb::OpenMine, "seam") == "mineOpened seam 50g");
    CHECK(game.save().gold == 10);
    CHECK(act(game, Verb::Assign, "seam", minute) == "produced stone 1; assigned seam");
    CHECK(act(game, Verb::Collect, "", minute + 20 * second) == "produced coal 1; collected coal 1; collected stone 1");
}

TEST_CASE("A net fills at its sites' mean rate and by their odds") {
    Game game = gameWith(R"("role": "herbalist")");
    CHECK(act(game, Verb::Collect, "", 48 * minute) ==
          "produced mint 72; produced sage 24; collected mint 72; collected sage 24");
}

TEST_CASE("Orders are paid at once and made in turn and refunded if cancelled") {
    Game game = gameWith(cook, R"("inventory": {"wheat": 10, "mint": 4})");
    CHECK(act(game, Verb::Craft, "bread", 0, 2) == "queued bread 2");
    CHECK(act(game, Verb::Craft, "cake", 0, 2) == "queued cake 2");
    CHECK(game.stockOf("wheat") == 2);
    CHECK(game.stopsAt(0) == newYear + 3 * minute);
    CHECK(act(game, Verb::Craft, "bread", 2 * minute) == "produced bread 2; produced cake 1; refused queueFull 4");
    CHECK(act(game, Verb::Cancel, "cake", 2 * minute) == "cancelled cake 1");
    CHECK(act(game, Verb::Collect, "", hour) == "collected bread 2; collected cake 1");
    CHECK(game.save().inventory == Stock{{"bread", 2}, {"cake", 1}, {"mint", 2}, {"wheat", 3}});
}

TEST_CASE("A project takes effect when it is claimed") {
    Game game = gameWith(mason, R"("gold": 101, "inventory": {"stone": 5})");
    act(game, Verb::Recruit, "farmer-1");
    CHECK(act(game, Verb::Build, "well") == "queued well 1");
    game.poll(newYear + hour);
    CHECK(game.planOf(1).stats.perMinute.thousandths == 1500);
    CHECK(act(game, Verb::Collect, "", hour) == "projectClaimed well; sealsEarned well 2");
    CHECK(game.planOf(1).stats.perMinute.thousandths == 1650);
    CHECK(game.save().seals == 2);
    CHECK(game.stockOf("well") == 0);
}

TEST_CASE("Nothing is spent on buffs or equipment that the game keeps in a shape of its own") {
    Game game = gameWith(concat(farmer, R"(, "buffs": {"stew": 5}, "equipment": ["axe"])"),
                         R"("inventory": {"bread": 1, "sword": 1})");
    CHECK(act(game, Verb::Feed, "bread") == "refused wrongRole");
    CHECK(act(game, Verb::Equip, "sword") == "refused wrongRole");
    CHECK(game.stockOf("bread") + game.stockOf("sword") == 2);
    CHECK(first(reloaded(game)).others == json::Tree::parse(R"({"equipment": ["axe"], "buffs": {"stew": 5}})"));
}

TEST_CASE("Food adds to its time and an enchantment stays with its slot") {
    Game game = gameWith(farmer, R"("gold": 60, "inventory": {"bread": 2, "hoe": 1, "sword": 1})");
    CHECK(act(game, Verb::Feed, "bread") == "fed bread 600000");
    CHECK(act(game, Verb::Feed, "bread", second) == "fed bread 1199000");
    CHECK(act(game, Verb::Equip, "sword", second) == "equipped sword");
    CHECK(act(game, Verb::Enchant, "weapon", second) == "enchanted sword 1 20g");
    CHECK(act(game, Verb::Enchant, "weapon", second) == "enchanted sword 2 40g");
    CHECK(act(game, Verb::Equip, "hoe", second) == "unequipped sword; equipped hoe");
    CHECK(game.planOf(0).stats.perMinute.thousandths == 2500);
    CHECK(act(game, Verb::Unequip, "weapon", second) == "unequipped hoe");
    CHECK(game.planOf(0).stats.perMinute.thousandths == 2000);
    CHECK(game.save().inventory == Stock{{"hoe", 1}, {"sword", 1}});
}

TEST_CASE("A guard stops the blow and only the first victory brings seals") {
    // Two foes take two rounds each. The boss strikes, winds up, deals its blow, strikes and falls.
    Game game = gameWith(warrior);
    Game unguarded = game;
    CHECK(act(game, Verb::Guard, "", 6 * second) == "produced jelly 2; guarding");
    CHECK(act(game, Verb::Guard, "", 6 * second) == "refused noBlowComing");
    game.poll(newYear + 8 * second);
    unguarded.poll(newYear + 8 * second);
    CHECK(first(game).hp == 14);
    CHECK(first(unguarded).hp == 7);
    CHECK(act(game, Verb::Collect, "", 9 * second) ==
          "produced jelly 1; bossFelled 1; collected jelly 3; sealsEarned hollow 3");
    CHECK(first(game).hp == 20);
    CHECK(act(game, Verb::Assign, "", 18 * second) == "produced jelly 3; bossFelled 1; withdrawn");
    CHECK(game.save().seals == 3);
}

TEST_CASE("Leaving a dungeon does not cut a knockdown short") {
    Game game = gameWith(R"("role": "warrior", "level": 2)");
    CHECK(act(game, Verb::Assign, "den") == "assigned den");
    CHECK(act(game, Verb::Assign, "hollow", 2 * second) == "produced jelly 1; knockedDown 1; assigned hollow");
    CHECK(footAt(game, 12 * second - 1).starts_with("card.down 1ms; card.health 0 22 11"));
    CHECK(footAt(game, 12 * second).starts_with("card.fighting hollow 1 2; card.health 22 22 11"));
}

TEST_CASE("Victories in a dungeon that the pack has lost do not clear another") {
    Game game = gameWith(R"("role": "warrior", "battle": {"dungeon": "gone", "bosses": 1})");
    act(game, Verb::Assign, "hollow");
    CHECK(act(game, Verb::Collect) == "refused nothingToCollect");
    CHECK(game.save().seals == 0);
}

TEST_CASE("A collect that clears a dungeon is not a refusal") {
    Game game = gameWith(R"("role": "warrior", "battle": {"dungeon": "den", "bosses": 1})");
    CHECK(act(game, Verb::Collect).empty());
    CHECK(game.save().cleared == std::vector<std::string>{"den"});
}

TEST_CASE("Each refusal gives its reason and changes nothing") {
    struct Case {
        const char* villager;
        Command command;
        const char* refusal;
    };
    constexpr auto bori = R"("role": "farmer", "rosterId": "farmer-1")";
    constexpr auto armed = R"("role": "farmer", "level": 3, "equipment": {"weapon": "hoe", "armor": "vest"},
        "enchant": {"weapon": 2}, "buffs": [{"item": "cake", "leftMs": 9}, {"item": "tea", "leftMs": 9}])";
    const Case cases[]{{farmer, {Verb::LevelUp, "w"}, "unknownVillager w"},
                       {farmer, {Verb::Recruit, "", "nobody"}, "unknownId nobody"},
                       {farmer, {Verb::Unequip, "v", "hat"}, "unknownId hat"},
                       {farmer, {Verb::Craft, "v", "bread"}, "wrongRole"},
                       {cook, {Verb::Assign, "v", "field"}, "wrongRole"},
                       {R"("role": "scout")", {Verb::LevelUp, "v"}, "wrongRole"},
                       {farmer, {Verb::Sell, "", "wheat", 0}, "badCount"},
                       {cook, {Verb::Craft, "v", "bread", -1}, "badCount"},
                       {farmer, {Verb::Recruit, "", "farmer-3"}, "notForSale farmer-3"},
                       {farmer, {Verb::Sell, "", "stone"}, "notForSale stone"},
                       {bori, {Verb::Recruit, "", "farmer-1"}, "alreadyRecruited farmer-1"},
                       {farmer, {Verb::Recruit, "", "farmer-1"}, "notEnoughGold farmer-1 101"},
                       {farmer, {Verb::LevelUp, "v"}, "notEnoughGold 10"},
                       {farmer, {Verb::BuySeal}, "notEnoughGold 100"},
                       {miner, {Verb::OpenMine, "v", "seam"}, "notEnoughGold 50"},
                       {armed, {Verb::Enchant, "v", "armor"}, "notEnoughGold 20"},
                       {farmer, {Verb::Recruit, "", "farmer-2"}, "notEnoughSeals farmer-2 2"},
                       {farmer, {Verb::Sell, "", "wheat", 5}, "notEnoughItems wheat 5"},
                       {cook, {Verb::Craft, "v", "cake"}, "notEnoughItems mint 2"},
                       {farmer, {Verb::Equip, "v", "hoe"}, "notEnoughItems hoe 1"},
                       {armed, {Verb::LevelUp, "v"}, "maxLevel"},
                       {farmer, {Verb::Assign, "v", "patch"}, "levelTooLow patch 2"},
                       {warrior, {Verb::Assign, "v", "den"}, "levelTooLow den 2"},
                       {cook, {Verb::Craft, "v", "tea"}, "levelTooLow tea 2"},
                       {R"("role": "miner")", {Verb::OpenMine, "v", "seam"}, "levelTooLow seam 2"},
                       {farmer, {Verb::Assign, "v", "golden_field"}, "notTheirWork golden_field"},
                       {miner, {Verb::Assign, "v", "vein"}, "notTheirWork vein"},
                       {cook, {Verb::Craft, "v", "sword"}, "notTheirWork sword"},
                       {R"("role": "cook", "rosterId": "cook-1")", {Verb::Craft, "v", "cake"}, "notTheirWork cake"},
                       {miner, {Verb::Assign, "v", "seam"}, "mineNotOpen seam 50"},
                       {miner, {Verb::OpenMine, "v", "quarry"}, "alreadyDone quarry"},
                       {mason, {Verb::Build, "v", "barn"}, "alreadyDone barn"},
                       {warrior, {Verb::Assign, "v", "hollow"}, "alreadyDone"},
                       {cook, {Verb::Craft, "v", "bread", 5}, "queueFull 4"},
                       {farmer, {Verb::Collect}, "nothingToCollect"},
                       {cook, {Verb::Cancel, "v"}, "nothingToCancel"},
                       {farmer, {Verb::Feed, "v", "wheat"}, "notFood wheat"},
                       {armed, {Verb::Feed, "v", "bread"}, "tooManyBuffs 2"},
                       {farmer, {Verb::Equip, "v", "bread"}, "notEquipment bread"},
                       {farmer, {Verb::Enchant, "v", "charm"}, "emptySlot charm"},
                       {armed, {Verb::Enchant, "v", "weapon"}, "maxEnchant"},
                       {warrior, {Verb::Guard, "v"}, "noBlowComing"}};
    for (const auto& [villager, command, refusal] : cases) {
        Game game =
            gameWith(villager, R"("gold": 9, "seals": 1, "inventory": {"wheat": 4, "bread": 1}, "projects": ["barn"])");
        const std::string before = writeSave(game.save());
        CHECK(told(game.apply(command, newYear)) == concat("refused ", refusal));
        CHECK(writeSave(game.save()) == before);
    }
}

TEST_CASE("The card's foot suits each kind of role") {
    Game game = gameWith(R"("role": "farmer", "rosterId": "farmer-1", "buffs": [{"item": "tea", "leftMs": 90000}])");
    CHECK(footAt(game, minute) == "card.pouch 1 10; card.rate 1.5 Wheat; card.fullIn 340000ms; card.buff tea 30000ms");
    CHECK(footAt(game, hour) == "card.pouch 10 10; card.rate 1.5 Wheat; card.full");
    game = gameWith(R"("role": "herbalist")");
    CHECK(footAt(game, minute) == "card.net 2 1000 2; card.rate 2.0 mint·sage; card.fullIn 29940000ms");

    game = gameWith(R"("role": "smith")");
    CHECK(footAt(game, 0) == "[card.forge]; card.noOrders");
    game = gameWith(
        R"("role": "cook", "queue": [{"work": "gone", "count": 9, "finished": 9}, {"work": "bread", "count": 3}])");
    CHECK(footAt(game, 40 * second) == "[card.kitchen]; card.crafting bread 2 50000ms; card.ready 1");

    game = gameWith(mason);
    CHECK(footAt(game, 0) == "card.noProject");
    act(game, Verb::Build, "barn");
    CHECK(footAt(game, second) == "card.building barn 59000ms");
    CHECK(footAt(game, minute) == "card.built barn");

    game = gameWith(R"("role": "warrior")");
    CHECK(footAt(game, 0) == "card.training; card.health 20 20 10; card.bag 0 100");
    act(game, Verb::Assign, "hollow");
    CHECK(footAt(game, 2 * second) ==
          "card.fighting hollow 2 2; card.health 19 20 10; card.bag 1 100; card.fullIn 297000ms");
    CHECK(footAt(game, 6 * second).starts_with("card.blow;"));
    act(game, Verb::Guard, "", 6 * second);
    CHECK(footAt(game, 6 * second).starts_with("card.boss hollow 30;"));

    game = gameWith(R"("role": "scout")");
    CHECK(footAt(game, hour).empty());
}

TEST_CASE("A villager's options say what stands in the way") {
    CHECK(optionsFor(farmer) == "field*; patch levelTooLow");
    CHECK(optionsFor(R"("role": "farmer", "rosterId": "farmer-2")") == "golden_field*");
    CHECK(optionsFor(miner) == "quarry*; seam mineNotOpen");
    CHECK(optionsFor(R"("role": "miner", "mineGrants": ["seam"], "mineId": "seam")") == "quarry; seam*");
    CHECK(optionsFor(cook) == "bread; cake; tea levelTooLow");
    CHECK(optionsFor(R"("role": "cook", "rosterId": "cook-1", "queue": [{"work": "bread"}])") == "bread*");
    CHECK(optionsFor(mason) == "well; barn alreadyDone");
    CHECK(optionsFor(warrior) == "hollow*; den levelTooLow");
    CHECK(optionsFor(R"("role": "herbalist")").empty());
}

TEST_CASE("An icon pops only on a real increase and never for a builder") {
    const auto poppedAt = [](Game& game, std::int64_t after) {
        game.poll(newYear + after);
        return game.popsIcon(0) ? game.pack().items[lastOutputOf(game, 0)].id : "nothing";
    };
    Game game = gameWith(farmer);
    CHECK(poppedAt(game, minute - 1) == "nothing");
    CHECK(poppedAt(game, minute) == "wheat");
    act(game, Verb::LevelUp, "", minute);
    CHECK_FALSE(game.popsIcon(0));
    CHECK(poppedAt(game, day) == "wheat");
    CHECK(poppedAt(game, 2 * day) == "nothing");

    game = gameWith(R"("role": "cook", "queue": [{"work": "bread"}, {"work": "cake"}])");
    CHECK(poppedAt(game, 30 * second) == "bread");
    CHECK(poppedAt(game, 89 * second) == "nothing");
    CHECK(poppedAt(game, 90 * second) == "cake");
    game = gameWith(warrior);
    CHECK(poppedAt(game, second) == "nothing");
    CHECK(poppedAt(game, 2 * second) == "jelly");
    game = gameWith(R"("role": "mason", "queue": [{"work": "barn"}])");
    CHECK(poppedAt(game, minute) == "nothing");
    CHECK(heldBy(first(game)) == 1);

    game = gameWith(R"("role": "herbalist")");
    for (int herb = 1; herb <= 12; ++herb) {
        const std::string popped = poppedAt(game, 30 * second * herb);
        CHECK(act(game, Verb::Collect, "", 30 * second * herb) == concat("collected ", popped, " 1"));
    }
}

TEST_CASE("The away summary has a heading and the totals and the other events") {
    Game game = gameWith(R"("role": "farmer", "rosterId": "farmer-1")");
    const auto lines = awaySummary(game.display(), game.apply({Verb::Advance}, newYear + hour), {hour});
    REQUIRE(lines.size() == 3);
    CHECK(plain(lines[0]) == "away.heading 3600000ms");
    CHECK(plain(lines[1]) == "away.made Wheat 10");
    CHECK(lines[2].key == "event.stopped");
    CHECK(awaySummary(game.display(), game.apply({Verb::Advance}, newYear + day), {day}).at(1).key == "away.nothing");
}

TEST_CASE("Dismissing never drops a job that the pack does not know") {
    Game game = gameWith(R"("role": "cook", "queue": [{"work": "gone", "count": 5, "finished": 2}])");
    CHECK(act(game, Verb::Dismiss) == "refused unknownId gone");
    CHECK(act(game, Verb::Cancel) == "refused nothingToCancel");
    CHECK(act(game, Verb::Cancel, "gone") == "cancelled gone 5");
    CHECK(act(game, Verb::Dismiss) == "dismissed");
}

TEST_CASE("A villager who was saved without a name goes by their id") {
    Game game = gameWith(farmer);
    const Events events = game.apply({Verb::Advance}, newYear + minute);
    CHECK(plain(messageOf(game.display(), events.at(0))).starts_with("event.produced v "));
}

} // namespace maeul::test
