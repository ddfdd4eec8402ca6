#pragma once

#include "support/village.hpp"

#include <maeul/base/words.hpp>
#include <maeul/json/document.hpp>

/// What several targets start from.
namespace maeul::fuzz {

inline const MemoryFiles& village() {
    static const MemoryFiles files = test::villageFiles();
    return files;
}

inline const PackPtr& villagePack() {
    static const PackPtr pack = test::villagePack();
    return pack;
}

inline json::Document documentOf(std::string_view text) {
    return {"input", {std::string(text)}};
}

inline const std::string busySave = R"({"version": 10, "gold": 90000, "seals": 3, "settledAt": 1000, "seed": 4,
    "inventory": {"wheat": 40, "bread": 2}, "projects": ["barn"], "cleared": [], "theirs": {"a": [1.50, "\u00e9"]},
    "villagers": [
      {"id": "a", "role": "farmer", "name": "할매", "level": 3, "gatheredAt": 1000, "siteId": "field", "carry": 7,
       "pouch": {"wheat": 2}, "buffs": [{"item": "bread", "leftMs": 5000}], "status": "idle", "skills": {}},
      {"id": "b", "role": "warrior", "rosterId": "warrior-1", "hp": 9, "maxHp": 20, "draws": 2, "gatheredAt": 1000,
       "equipment": {"weapon": "sword"}, "enchant": {"weapon": 1},
       "battle": {"dungeon": "hollow", "foe": 1, "damage": 2, "round": 1, "waitedMs": 3, "knockdown": 0,
                  "guarding": false, "bosses": 0, "loot": {"wheat": 1}}},
      {"id": "c", "role": "cook", "queue": [{"work": "bread", "count": 3, "finished": 1, "progress": 9}]},
      {"id": "d", "role": "miner", "mineId": "seam", "mineGrants": ["seam"]},
      {"id": "e", "role": "herbalist", "draws": 5}, {"id": "f", "role": "mason", "queue": [{"work": "barn"}]}]})";

inline const std::string everyStep = R"([{"at": 2000, "do": "recruit", "candidate": "farmer-1"},
    {"do": "levelUp", "villager": "d"}, {"do": "openMine", "villager": "d", "mine": "seam"},
    {"do": "assign", "villager": "b", "dungeon": "hollow"}, {"at": 90000, "do": "guard", "villager": "b"},
    {"do": "craft", "villager": "c", "recipe": "bread", "count": 2}, {"do": "cancel", "villager": "c"},
    {"do": "build", "villager": "f", "project": "barn"}, {"do": "feed", "villager": "a", "item": "bread"},
    {"do": "enchant", "villager": "b", "slot": "weapon"}, {"do": "unequip", "villager": "b", "slot": "weapon"},
    {"do": "equip", "villager": "a", "item": "sword"}, {"do": "reload"}, {"do": "locale", "locale": "ko"},
    {"at": 900000000, "do": "collect"}, {"do": "sell", "item": "wheat", "count": 1}, {"do": "buySeal"},
    {"do": "dismiss", "villager": "b"}, {"at": 5, "do": "advance"}])";

inline const std::string everyMigration =
    R"({"version": 12, "aliases": {"items": {"corn": "wheat"}, "roster": {"w": "warrior-1"}},
    "steps": [{"version": 11, "do": "add", "field": "/villagers/*/rosterId", "value": null, "reason": "a"},
      {"version": 11, "do": "rename", "field": "/villagers/*/skills", "to": "talents", "reason": "b"},
      {"version": 12, "do": "move", "field": "/theirs/a", "to": "/meta/a", "reason": "c"},
      {"version": 12, "do": "map", "field": "/villagers/*/status", "values": {"idle": "resting"}, "reason": "d"},
      {"version": 12, "do": "drop", "field": "/villagers/*/talents", "reason": "e"}]})";

} // namespace maeul::fuzz
