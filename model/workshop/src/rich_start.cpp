#include <maeul/workshop/rich_start.hpp>

namespace maeul::workshop {

Save richStart(const Pack& pack) {
    constexpr Amount ample = 1000;
    const Economy economy = pack.economy.value_or(Economy());
    const Amount topLevel = economy.levelCost.sum(0, economy.maxLevel - 1);
    Amount extras = times(economy.enchantCost.sum(0, economy.maxEnchant), std::ssize(equipmentSlots));
    for (const Mine& mine : pack.mines)
        extras = plus(extras, mine.grantCost);

    Save save = blankSave(pack);
    save.gold = plus(economy.startingGold, economy.sealCost.first);
    save.seals = economy.startingSeals;
    for (const Candidate& candidate : pack.candidates) {
        Amount& purse = candidate.price.currency() == Currency::Seals ? save.seals : save.gold;
        purse = plus(purse, candidate.price.amount());
        save.gold = plus(save.gold, plus(topLevel, extras));
    }
    for (const Item& item : pack.items)
        save.inventory[item.id] = ample;
    for (const Project& project : pack.projects)
        for (const auto& [item, amount] : project.ingredients) {
            Amount& stock = save.inventory[pack.items[item].id];
            stock = plus(stock, amount);
        }
    return save;
}

} // namespace maeul::workshop
