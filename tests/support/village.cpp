#include "village.hpp"

#include "scratch.hpp"
#include "words.hpp"

#include <maeul/content/load.hpp>

#include <maeul/base/words.hpp>

namespace maeul::test {
namespace {

// `<kind usual>` is a number that `Numbers` may change.
const std::map<std::string, std::string> templates{
    {"data/economy.json", R"({
  "startingGold": 1000, "startingSeals": 2, "dismissRefund": 0.5,
  "sealCost": {"first": <gold 100>, "growth": <growth 1.5>},
  "maxLevel": <top 3>, "levelCost": {"first": <gold 10>, "growth": <growth 1.55>},
  "speedPerLevel": <gain 0.5>, "spacePerLevel": <gain 0.25>, "strengthPerLevel": <gain 0.1>,
  "pouchSize": <size 1000>, "queueSize": <queue 4>, "maxBuffs": 2,
  "maxEnchant": 2, "enchantCost": {"first": <gold 20>, "growth": <growth 2>}, "enchantGain": <gain 0.5>,
  "atk": <size 10>, "hp": <size 20>, "bagSize": <size 100>,
  "roundMs": <round 1000>, "mostRounds": <rounds 100>, "recoverySeconds": <recovery 10>})"},
    {"data/roles.json", R"({"baselineTraits": {"gather": <trait 1>}, "roles": [
  {"id": "farmer", "kind": "gatherer"}, {"id": "miner", "kind": "gatherer", "worksAt": "mine"},
  {"id": "herbalist", "kind": "forager"}, {"id": "cook", "kind": "crafter"},
  {"id": "smith", "kind": "crafter", "worksAt": "forge"}, {"id": "warrior", "kind": "fighter"},
  {"id": "mason", "kind": "builder"}]})"},
    {"data/roster.json", R"({"candidates": [
  {"id": "farmer-1", "role": "farmer", "price": {"gold": <gold 101>},
   "traits": {"gather": <trait 1.5>, "pouch": <trait 0.01>}},
  {"id": "farmer-2", "role": "farmer", "price": {"seals": 2}},
  {"id": "farmer-3", "role": "farmer"},
  {"id": "miner-1", "role": "miner", "price": {"gold": <gold 110>}, "traits": {"pouch": <trait 1>}},
  {"id": "miner-2", "role": "miner", "price": {"seals": 3}},
  {"id": "herbalist-1", "role": "herbalist", "price": {"gold": <gold 120>}, "traits": {"gather": <trait 1>}},
  {"id": "cook-1", "role": "cook", "price": {"gold": <gold 130>}, "traits": {"repertoire": ["bread"], "level": 2}},
  {"id": "warrior-1", "role": "warrior", "price": {"gold": <gold 140>}, "traits": {"atk": <trait 2>}},
  {"id": "mason-1", "role": "mason", "price": {"gold": <gold 2000>}, "traits": {"repertoire": ["well"]}}]})"},
    {"data/items.json", R"({"items": [
  {"id": "wheat", "sell": <gold 3>}, {"id": "potato", "sell": <gold 4>}, {"id": "golden_wheat"}, {"id": "stone"},
  {"id": "coal"}, {"id": "mithril"}, {"id": "mint"}, {"id": "sage"}, {"id": "ginseng"}, {"id": "jelly"}, {"id": "fang"},
  {"id": "bread", "buffSeconds": <seconds 600>, "bonus": {"gather": <bonus 1>, "craft": <bonus 1>}},
  {"id": "cake", "buffSeconds": <seconds 60>, "bonus": {"pouch": <bonus 1>, "hp": <bonus 1>}},
  {"id": "tea", "buffSeconds": <seconds 30>, "bonus": {"atk": <bonus 1>, "gather": <bonus 0>}},
  {"id": "sword", "slot": "weapon", "bonus": {"atk": <bonus 0.4>}},
  {"id": "hoe", "slot": "weapon", "bonus": {"gather": <bonus 0.25>, "craft": <bonus 0>}},
  {"id": "vest", "slot": "armor", "bonus": {"hp": <bonus 0.5>, "pouch": <bonus 0>}}]})"},
    {"data/worksites.json", R"({"worksites": [
  {"id": "field", "role": "farmer", "item": "wheat", "perMinute": <rate 1>},
  {"id": "patch", "role": "farmer", "item": "potato", "level": 2, "perMinute": <rate 2>},
  {"id": "golden_field", "role": "farmer", "item": "golden_wheat", "sealOnly": true, "perMinute": <rate 1>},
  {"id": "bank", "role": "herbalist", "item": "mint", "odds": <odds 3>, "perMinute": <rate 1>},
  {"id": "slope", "role": "herbalist", "item": "sage", "odds": <odds 1>, "perMinute": <rate 5>},
  {"id": "grove", "role": "herbalist", "item": "ginseng", "level": 2, "perMinute": <rate 2>}]})"},
    {"data/mines.json", R"({"mines": [
  {"id": "quarry", "item": "stone", "background": "b", "perMinute": <rate 1>},
  {"id": "seam", "item": "coal", "background": "b", "level": 2, "grantCost": <gold 50>, "perMinute": <rate 1>},
  {"id": "vein", "item": "mithril", "background": "b", "sealOnly": true, "perMinute": <rate 1>}]})"},
    {"data/recipes.json", R"({"recipes": [
  {"id": "bread", "role": "cook", "product": "bread", "seconds": <seconds 30>, "ingredients": {"wheat": <count 3>}},
  {"id": "cake", "role": "cook", "product": "cake", "seconds": <seconds 60>,
   "ingredients": {"wheat": <count 1>, "mint": <count 2>}},
  {"id": "tea", "role": "cook", "product": "tea", "level": 2, "seconds": <seconds 10>},
  {"id": "sword", "role": "smith", "product": "sword", "seconds": <seconds 90>, "ingredients": {"coal": <count 1>}}]})"},
    {"data/projects.json", R"({"projects": [
  {"id": "well", "role": "mason", "seconds": <seconds 600>, "ingredients": {"stone": <count 5>}, "seals": 2,
   "bonus": {"gather": <bonus 0.1>, "sell": <bonus 0.25>, "hp": <bonus 0>}},
  {"id": "barn", "role": "mason", "seconds": <seconds 60>, "bonus": {"pouch": <bonus 0.5>, "craft": <bonus 0>}}]})"},
    {"data/dungeons.json", R"({"dungeons": [
  {"id": "hollow", "background": "b", "creature": "c", "loot": ["jelly"], "seals": 3,
   "foes": {"count": <foes 2>, "hp": <health 20>, "atk": <harm 1>},
   "boss": {"hp": <boss 50>, "atk": <harm 2>, "blow": <blow 7>, "blowEvery": <every 3>}},
  {"id": "den", "level": 2, "background": "b", "creature": "c", "loot": ["fang", "jelly"], "odds": {"fang": <odds 2>},
   "foes": {"count": <foes 1>, "hp": <health 10>, "atk": <harm 0>},
   "boss": {"hp": <boss 500>, "atk": <harm 30>, "blow": <blow 30>, "blowEvery": <every 4>}}]})"},
    {"i18n/en.json", R"({"villager.name.farmer-1": "Bori", "item.name.wheat": "Wheat"})"},
    {"i18n/ko.json", R"({"villager.name.farmer-1": "보리", "item.name.wheat": "밀"})"}};

struct Range {
    /// Brisk numbers lie between these; in thousandths for a decimal.
    std::int64_t low;
    std::int64_t high;
    std::int64_t least;
    std::int64_t most;
    bool isDecimal = false;
};

constexpr std::int64_t largestInt = 2'147'483'647;
const std::map<std::string, Range> ranges{{"gold", {5, 60, 1, limits::amount}},
                                          {"growth", {1000, 2000, 1, 1000, true}},
                                          {"top", {2, 4, 1, 10'000}},
                                          {"gain", {0, 700, 0, 1000, true}},
                                          {"bonus", {0, 1500, 0, 1000, true}},
                                          {"trait", {500, 2000, 0, 1'000'000, true}},
                                          {"rate", {30'000, 400'000, 0, 1'000'000, true}},
                                          {"size", {3, 25, 1, 1'000'000}},
                                          {"queue", {2, 6, 1, 1'000'000}},
                                          {"count", {1, 2, 1, limits::amount}},
                                          {"odds", {1, 5, 1, 100}},
                                          {"seconds", {1, 3, 1, 100'000'000}},
                                          {"recovery", {1, 2, 1, 1'000'000}},
                                          {"round", {100, 170, 100, 3'600'000}},
                                          {"rounds", {4, 15, 1, 1000}},
                                          {"foes", {0, 3, 0, 100}},
                                          {"health", {5, 40, 1, largestInt}},
                                          {"boss", {20, 120, 1, largestInt}},
                                          {"harm", {0, 3, 0, largestInt}},
                                          {"blow", {2, 20, 0, largestInt}},
                                          {"every", {2, 4, 2, 100}}};

std::string numberFor(const Range& range, const std::string& usual, Numbers numbers, Random& random) {
    if (numbers == Numbers::Extreme)
        numbers = random.pick(std::array{Numbers::Usual, Numbers::Least, Numbers::Most});
    if (numbers == Numbers::Usual)
        return usual;
    if (numbers != Numbers::Brisk)
        return std::to_string(numbers == Numbers::Least ? range.least : range.most);
    const std::int64_t number = range.low + std::int64_t(random.below(range.high - range.low + 1));
    return range.isDecimal ? toString(Fixed{number}) : std::to_string(number);
}

} // namespace

MemoryFiles villageFiles(Numbers numbers, std::uint64_t seed) {
    Random random(seed, "pack");
    MemoryFiles files;
    files.contents = templates;
    for (auto& [file, text] : files.contents)
        for (std::size_t open = text.find('<'); open != std::string::npos; open = text.find('<', open)) {
            const std::size_t space = text.find(' ', open);
            const std::size_t close = text.find('>', open);
            text.replace(open, close + 1 - open,
                         numberFor(ranges.at(text.substr(open + 1, space - open - 1)),
                                   text.substr(space + 1, close - space - 1), numbers, random));
        }
    return files;
}

PackPtr villagePack(Numbers numbers, std::uint64_t seed) {
    const LoadedPack loaded = loadPack(villageFiles(numbers, seed), {.characters = false, .sheets = false});
    if (countOf(loaded.problems, Severity::Note) != loaded.problems.size())
        throw std::runtime_error(printed(loaded.problems));
    return loaded.pack;
}

PackPtr shippedEconomy() {
    static const PackPtr pack = loadPack(DiskFiles(shippedPack()), {.characters = false}).pack;
    return pack;
}

Save saveFrom(const std::string& json, const Pack& pack) {
    Problems problems;
    auto save = readSave(json::Document("save.json", {json}), pack, problems);
    if (!save)
        throw std::runtime_error(printed(problems) + json);
    return std::move(*save);
}

Game gameFrom(const std::string& json, const PackPtr& pack) {
    return Game::resume(Display(pack, "en"), saveFrom(json, *pack), 1).value();
}

Game reloaded(const Game& game) {
    return Game::resume(game.display(), saveFrom(writeSave(game.save()), game.pack()), 999).value();
}

Game gameWith(const std::string& villager, const std::string& restOfSave) {
    Game game = gameFrom(concat(R"({"version": 11, "villagers": [{"id": "v", )", villager, "}], ", restOfSave, '}'));
    game.poll(newYear);
    return game;
}

std::string told(const Events& events) {
    std::string text;
    for (const Event& event : events) {
        text += concat(text.empty() ? "" : "; ", event.kind == EventKind::OfPart ? "" : nameOf(event.kind));
        text += event.reason ? concat(' ', nameOf(*event.reason)) : "";
        text += event.subject.empty() ? "" : concat(event.kind == EventKind::OfPart ? "" : " ", event.subject);
        text += event.amount == 0 ? "" : concat(' ', event.amount);
        text += event.gold == 0 ? "" : concat(' ', event.gold, 'g');
    }
    return text;
}

} // namespace maeul::test
