#pragma once

#include "sandbox.hpp"

#include <QListWidget>

namespace maeul::editor {

/// A live card for each villager, in the order of the save. The current one is the sandbox's chosen villager.
class VillagerCards : public QListWidget {
    Q_OBJECT

public:
    explicit VillagerCards(Sandbox& sandbox);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    struct Card {
        QIcon portrait;
        QString name;
        QString roleAndLevel;
        /// From 0 to 1.
        double fullness;
        QStringList lines;
    };

    void refresh();
    void showChosen();
    void fitCards();

    Sandbox& mSandbox;
    std::vector<Card> mCards;
};

} // namespace maeul::editor
