#pragma once

#include "saved_villager_model.hpp"

#include <QListView>

namespace maeul::editor {

/// A save's villagers as the player sees them. Only the cards in sight are worked out.
class SavedVillagerCards : public QListView {
    Q_OBJECT

public:
    explicit SavedVillagerCards(SavedVillagerModel& villagers);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace maeul::editor
