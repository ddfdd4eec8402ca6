#pragma once

#include <maeul/save/save.hpp>

#include <concepts>

/// Each field of a save, named once for reading and writing. `field(key, member, rule)` is the reader or the writer.
namespace maeul {

struct SaveRule {
    bool isRequired = false;
    /// Whether a default is written too. The design's own fields are; ours appear only when they say something.
    bool isAlwaysWritten = false;
    std::int64_t min = 0;
    std::int64_t max = limits::amount;
    /// The tables in which an id, or a stock's keys, should be found.
    std::array<std::optional<TableKind>, 2> tables{};
};

template <class Record, class Plain>
concept MaybeConst = std::same_as<std::remove_const_t<Record>, Plain>;

void forEachField(MaybeConst<Buff> auto& buff, auto& field) {
    field("item", buff.item, {.isRequired = true, .tables = {TableKind::Items}});
    field("leftMs", buff.leftMs, {.isRequired = true});
}

void forEachField(MaybeConst<Job> auto& job, auto& field) {
    field("work", job.work, {.isRequired = true, .tables = {TableKind::Recipes, TableKind::Projects}});
    field("count", job.count, {.isAlwaysWritten = true, .min = 1});
    field("finished", job.finished, {});
    field("progress", job.progress, {});
}

void forEachField(MaybeConst<Battle> auto& battle, auto& field) {
    field("dungeon", battle.dungeon, {.isAlwaysWritten = true, .tables = {TableKind::Dungeons}});
    field("foe", battle.foe, {});
    field("damage", battle.damage, {.isAlwaysWritten = true});
    field("round", battle.round, {});
    field("waitedMs", battle.waitedMs, {});
    field("knockdown", battle.knockdown, {.isAlwaysWritten = true});
    field("guarding", battle.guarding, {});
    field("bosses", battle.bosses, {});
    field("loot", battle.loot, {.isAlwaysWritten = true, .tables = {TableKind::Items}});
}

void forEachField(MaybeConst<BySlot<std::optional<std::string>>> auto& equipment, auto& field) {
    for (const Slot slot : equipmentSlots)
        field(nameOf(slot), equipment[slot], {.isAlwaysWritten = true, .tables = {TableKind::Items}});
}

void forEachField(MaybeConst<BySlot<std::int64_t>> auto& enchant, auto& field) {
    for (const Slot slot : equipmentSlots)
        field(nameOf(slot), enchant[slot], {.isAlwaysWritten = true, .max = 1'000'000});
}

void forEachField(MaybeConst<VillagerState> auto& villager, auto& field) {
    field("id", villager.id, {.isRequired = true});
    field("name", villager.name, {.isAlwaysWritten = true});
    field("role", villager.role, {.isRequired = true, .tables = {TableKind::Roles}});
    field("rosterId", villager.rosterId, {.isAlwaysWritten = true, .tables = {TableKind::Roster}});
    field("level", villager.level, {.isAlwaysWritten = true, .min = 1, .max = 1'000'000});
    field("status", villager.status, {.isAlwaysWritten = true});
    field("gatheredAt", villager.gatheredAt, {});
    field("siteId", villager.siteId, {.tables = {TableKind::Worksites}});
    field("mineId", villager.mineId, {.tables = {TableKind::Mines}});
    field("mineGrants", villager.mineGrants, {.tables = {TableKind::Mines}});
    field("pouch", villager.pouch, {.tables = {TableKind::Items}});
    field("carry", villager.carry, {.max = carryPerItem - 1});
    field("draws", villager.draws, {});
    field("queue", villager.queue, {});
    field("hp", villager.hp, {});
    field("maxHp", villager.maxHp, {});
    field("battle", villager.battle, {});
    field("equipment", villager.equipment, {.isAlwaysWritten = true});
    field("enchant", villager.enchant, {.isAlwaysWritten = true});
    field("buffs", villager.buffs, {.isAlwaysWritten = true});
}

void forEachField(MaybeConst<Save> auto& save, auto& field) {
    // Their values are checked before the rest is read, and what is written is always current.
    std::int64_t version = saveVersion;
    std::int64_t format = saveFormat;
    field("version", version, {.isRequired = true});
    field("format", format, {.isAlwaysWritten = true});
    field("gold", save.gold, {.isAlwaysWritten = true});
    field("seals", save.seals, {.isAlwaysWritten = true});
    field("inventory", save.inventory, {.isAlwaysWritten = true, .tables = {TableKind::Items}});
    field("projects", save.projects, {.tables = {TableKind::Projects}});
    field("cleared", save.cleared, {.tables = {TableKind::Dungeons}});
    field("sealsBought", save.sealsBought, {});
    field("settledAt", save.settledAt, {});
    field("seed", save.seed, {});
    field("draws", save.draws, {});
    field("villagers", save.villagers, {.isRequired = true});
}

} // namespace maeul
