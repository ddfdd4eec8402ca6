#pragma once

#include <maeul/workshop/switch_test.hpp>

#include <QSplitter>

class QTableView;

namespace maeul::editor {

/// A switch test's villagers by name, and all the texts of the chosen one, with the languages side by side.
class SwitchTables : public QSplitter {
    Q_OBJECT

public:
    SwitchTables();

    /// The same villager stays chosen.
    void showTest(workshop::SwitchTest test);

private:
    void showNames();
    void showTexts();

    workshop::SwitchTest mTest;
    std::string mChosen;
    QTableView* mNames;
    QTableView* mTexts;
};

} // namespace maeul::editor
