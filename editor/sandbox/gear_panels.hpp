#pragma once

#include "panel_parts.hpp"

namespace maeul::editor {

/// The chosen villager's three slots, and then the equipment in store.
class EquipmentPanel : public QWidget {
    Q_OBJECT

public:
    explicit EquipmentPanel(Sandbox& sandbox);

private:
    QToolButton* makeButtonFor(Verb verb, const QString& text);
    Row slotRow(std::size_t villager, Slot slot) const;
    void refresh();
    void enableButtons();

    Sandbox& mSandbox;
    RowList* mList = new RowList("equipment", tr("Equipment"));
    QToolButton* mEquip;
    QToolButton* mUnequip;
    QToolButton* mEnchant;
};

/// The food in store, for the chosen villager to eat.
QWidget* makeFoodPanel(Sandbox& sandbox);

} // namespace maeul::editor
