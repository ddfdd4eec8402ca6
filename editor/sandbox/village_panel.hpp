#pragma once

#include "panel_parts.hpp"

#include "common/record_box.hpp"

namespace maeul::editor {

/// What belongs to the whole village: the purse, those who can be recruited, the store and finished projects.
class VillagePanel : public QFrame {
    Q_OBJECT

public:
    explicit VillagePanel(Sandbox& sandbox);

private:
    QLayout* makePurse();
    QWidget* makeRecruiting();
    QWidget* makeStore();
    void refresh();
    void listCandidates();
    void listStock();
    void listProjects();

    Sandbox& mSandbox;
    QTabWidget* mTabs = makeTabs("villageTabs");
    QLabel* mGold = makeLabel({}, 1.3, true);
    QLabel* mSeals = makeLabel({}, 1.3, true);
    QToolButton* mBuySeal = nullptr;
    QToolButton* mRecruit = nullptr;
    RecordBox* mRole = new RecordBox("role", tr("Role"));
    RowList* mCandidates = new RowList("candidates", tr("Candidates"), tr("Everyone has been recruited."));
    RowList* mStock = new RowList("stock", tr("Inventory"), tr("What is collected from villagers comes here."));
    RowList* mProjects = new RowList("projects", tr("Finished projects"), tr("No project is finished yet."));
};

} // namespace maeul::editor
