#include "turn.hpp"

#include <utility>

namespace maeul {

void Turn::feed(const std::string& itemId) {
    const Item* food = lookUpIn(mPack.items, itemId);
    if (!food)
        return;
    if (!food->buffSeconds)
        return void(refuseAbout(Reason::NotFood, TableKind::Items, itemId));
    std::vector<Buff>& buffs = villager().buffs;
    auto buff = std::ranges::find(buffs, itemId, &Buff::item);
    const auto running =
        std::ranges::count_if(buffs, [&](const Buff& any) { return bool(mPack.items.find(any.item)); });
    if (buff == buffs.end() && running >= mGame.economy().maxBuffs)
        return void(refuse(Reason::TooManyBuffs, mGame.economy().maxBuffs));
    if (!take(itemId, 1))
        return;
    if (buff == buffs.end())
        buff = buffs.insert(buff, {itemId});
    buff->leftMs = plus(buff->leftMs, std::int64_t(*food->buffSeconds) * 1000);
    replan();
    emitAbout(EventKind::Fed, TableKind::Items, itemId, buff->leftMs);
}

void Turn::equip(const std::string& itemId) {
    const Item* item = lookUpIn(mPack.items, itemId);
    if (item && !item->slot)
        return void(refuseAbout(Reason::NotEquipment, TableKind::Items, itemId));
    if (!item || !take(itemId, 1))
        return;
    if (const auto worn = std::exchange(villager().equipment[*item->slot], itemId)) {
        give(*worn, 1);
        emitAbout(EventKind::Unequipped, TableKind::Items, *worn);
    }
    replan();
    emitAbout(EventKind::Equipped, TableKind::Items, itemId);
}

std::optional<Slot> Turn::filledSlot(const std::string& name) {
    const auto slot = std::ranges::find(equipmentSlots, name, nameOf<Slot>);
    if (slot != equipmentSlots.end() && villager().equipment[*slot])
        return *slot;
    refuse(slot == equipmentSlots.end() ? Reason::UnknownId : Reason::EmptySlot);
    mEvents.back().subject = name;
    return std::nullopt;
}

void Turn::unequip(Slot slot) {
    const std::string item = *std::exchange(villager().equipment[slot], std::nullopt);
    give(item, 1);
    replan();
    emitAbout(EventKind::Unequipped, TableKind::Items, item);
}

void Turn::enchant(Slot slot) {
    const auto cost = mGame.enchantCost(*mVillager, slot);
    if (!cost)
        return void(refuse(Reason::MaxEnchant));
    if (!pay(*cost))
        return;
    ++villager().enchant[slot];
    replan();
    emitAbout(EventKind::Enchanted, TableKind::Items, *villager().equipment[slot], villager().enchant[slot], *cost);
}

} // namespace maeul
