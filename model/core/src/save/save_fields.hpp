#pragma once

#include <maeul/save/save.hpp>

#include <concepts>

/// Each field of a save, named once for reading and writing. `field(key, member, rule)` is the reader or the writer.
namespace maeul {

struct SaveRule {
    bool isRequired = false;
    std::int64_t min = 0;
    std::int64_t max = limits::amount;
    /// The tables in which an id, or a stock's keys, should be found.
    std::array<std::optional<TableKind>, 2> tables{};
};

template <class Record>
concept SaveRecord = requires(Record record) { record.others; };

template <class Record, class Plain>
concept MaybeConst = std::same_as<std::remove_const_t<Record>, Plain>;

void forEachField(MaybeConst<Buff> auto& buff, auto& field) {
    field("item", buff.item, {.isRequired = true, .tables = {TableKind::Items}});
    field("leftMs", buff.leftMs, {.isRequired = true});
}

void forEachField(MaybeConst<Job> auto& job, auto& field) {
    field("work", job.work, {.isRequired = true, .tables = {TableKind::Recipes, TableKind::Projects}});
    field("count", job.count, {.min = 1});
    field("finished", job.finished, {});
    field("progress", job.progress, {});
}

void forEachField(MaybeConst<Battle> auto& battle, auto& field) {
    field("dungeon", battle.dungeon, {.tables = {TableKind::Dungeons}});
    field("foe", battle.foe, {});
    field("damage", battle.damage, {});
    field("round", battle.round, {});
    field("waitedMs", battle.waitedMs, {});
    field("knockdown", battle.knockdown, {});
    field("guarding", battle.guarding, {});
    field("bosses", battle.bosses, {});
    field("loot", battle.loot, {.tables = {TableKind::Items}});
}

void forEachField(MaybeConst<BySlot<std::optional<std::string>>> auto& equipment, auto& field) {
    for (const Slot slot : equipmentSlots)
        field(nameOf(slot), equipment[slot], {.tables = {TableKind::Items}});
}

void forEachField(MaybeConst<BySlot<std::int64_t>> auto& enchant, auto& field) {
    for (const Slot slot : equipmentSlots)
        field(nameOf(slot), enchant[slot], {.max = 1'000'000});
}

void forEachField(MaybeConst<VillagerState> auto& villager, auto& field) {
    field("id", villager.id, {.isRequired = true});
    field("name", villager.name, {});
    field("role", villager.role, {.isRequired = true, .tables = {TableKind::Roles}});
    field("rosterId", villager.rosterId, {.tables = {TableKind::Roster}});
    field("level", villager.level, {.min = 1, .max = 1'000'000});
    field("status", villager.status, {});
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
    field("equipment", villager.equipment, {});
    field("enchant", villager.enchant, {});
    field("buffs", villager.buffs, {});
}

void forEachField(MaybeConst<Save> auto& save, auto& field) {
    // It is checked before the rest is read, and what is written is always current.
    std::int64_t format = saveFormat;
    if (!save.envelope) {
        field("version", save.version, {.isRequired = true});
        field("format", format, {});
    }
    field("gold", save.gold, {});
    field("seals", save.seals, {});
    field("inventory", save.inventory, {.tables = {TableKind::Items}});
    field("projects", save.projects, {.tables = {TableKind::Projects}});
    field("cleared", save.cleared, {.tables = {TableKind::Dungeons}});
    field("sealsBought", save.sealsBought, {});
    field("settledAt", save.settledAt, {});
    field("seed", save.seed, {});
    field("draws", save.draws, {});
    field(save.envelope ? std::string_view(save.envelope->villagers.back()) : "villagers", save.villagers,
          {.isRequired = true});
}

} // namespace maeul
