#include "gear_panels.hpp"

namespace maeul::editor {

EquipmentPanel::EquipmentPanel(Sandbox& sandbox)
    : mSandbox(sandbox),
      mEquip(makeButtonFor(Verb::Equip, tr("Equip"))),
      mUnequip(makeButtonFor(Verb::Unequip, tr("Unequip"))),
      mEnchant(makeButtonFor(Verb::Enchant, tr("Enchant"))) {
    layOutList(this, mList, {mEquip, mUnequip, mEnchant});
    connect(mList, &RowList::triggered, this, [this] { (mEquip->isEnabled() ? mEquip : mUnequip)->click(); });
    connect(mList, &QListWidget::currentRowChanged, this, &EquipmentPanel::enableButtons);
    connect(&sandbox, &Sandbox::changed, this, &EquipmentPanel::refresh);
    connect(&sandbox, &Sandbox::chosenChanged, this, &EquipmentPanel::refresh);
}

QToolButton* EquipmentPanel::makeButtonFor(Verb verb, const QString& text) {
    return makeCommandButton(mSandbox, text, qt(nameOf(verb)), [this, verb] {
        return Command{verb, mSandbox.chosenId(),
                       verb == Verb::Equip ? mList->currentId() : std::string(nameOf(Slot(mList->currentRow())))};
    });
}

Row EquipmentPanel::slotRow(std::size_t villager, Slot slot) const {
    const Game& game = mSandbox.game();
    const VillagerState& state = game.save().villagers[villager];
    const Item* item = game.pack().items.get(state.equipment[slot].value_or(""));
    const QString caption = std::array{tr("Weapon"), tr("Armor"), tr("Charm")}[std::size_t(slot)];
    Row row = item ? itemRow(mSandbox, *item) : Row{.title = qt(state.equipment[slot].value_or(""))};
    // No item's id has a space in it.
    row.id = "slot " + std::string(nameOf(slot));
    row.isCurrent = state.equipment[slot].has_value();
    row.title = row.isCurrent ? tr("%1: %2").arg(caption, row.title) : caption;
    if (state.enchant[slot] > 0)
        row.title += tr(" +%1").arg(state.enchant[slot]);
    const auto cost = row.isCurrent ? game.enchantCost(villager, slot) : std::nullopt;
    row.figure = cost ? tr("Enchant for %1").arg(mSandbox.number(*cost)) : QString();
    row.figureIcon = cost ? currencyIcon(mSandbox, Currency::Gold) : QIcon();
    row.obstacle = row.isCurrent ? QString() : tr("Nothing worn");
    return row;
}

void EquipmentPanel::refresh() {
    const auto villager = mSandbox.chosen();
    if (!villager)
        return;
    std::vector<Row> rows;
    rows.reserve(equipmentSlots.size());
    for (const Slot slot : equipmentSlots)
        rows.push_back(slotRow(*villager, slot));
    for (const Item& item : mSandbox.game().pack().items)
        if (item.slot && mSandbox.game().stockOf(item.id) > 0)
            rows.push_back(itemRow(mSandbox, item));
    mList->setRows(std::move(rows));
    enableButtons();
}

void EquipmentPanel::enableButtons() {
    const bool isSlot = mList->currentRow() < std::ssize(equipmentSlots);
    mEquip->setEnabled(!isSlot);
    mUnequip->setEnabled(isSlot);
    mEnchant->setEnabled(isSlot);
}

QWidget* makeFoodPanel(Sandbox& sandbox) {
    auto* list = new RowList("food", Sandbox::tr("Food"), Sandbox::tr("There is no food in the inventory."));
    QToolButton* feed = makeCommandButton(sandbox, Sandbox::tr("Feed"), "feed", [&sandbox, list] {
        return Command{Verb::Feed, sandbox.chosenId(), list->currentId()};
    });
    QObject::connect(list, &RowList::triggered, feed, &QToolButton::click);
    QObject::connect(&sandbox, &Sandbox::changed, list, [&sandbox, list, feed] {
        std::vector<Row> rows;
        for (const Item& item : sandbox.game().pack().items)
            if (item.buffSeconds && sandbox.game().stockOf(item.id) > 0)
                rows.push_back(itemRow(sandbox, item));
        feed->setEnabled(!rows.empty());
        list->setRows(std::move(rows));
    });
    auto* panel = new QWidget;
    layOutList(panel, list, {feed});
    return panel;
}

} // namespace maeul::editor
