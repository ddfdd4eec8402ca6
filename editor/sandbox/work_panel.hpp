#pragma once

#include "panel_parts.hpp"

namespace maeul::editor {

/// The chosen villager's places or repertoire. A crafter's recipes lie behind their kitchen or forge button, and their
/// orders before it.
class WorkPanel : public QWidget {
    Q_OBJECT

public:
    explicit WorkPanel(Sandbox& sandbox);

private:
    QToolButton* makeButtonFor(Verb verb, const QString& text);
    void refresh();
    void listWork();
    void showGuard();
    void trigger();

    Sandbox& mSandbox;
    RowList* mList = new RowList("work", tr("Work"));
    QSpinBox* mCount = makeCountBox("craftCount", tr("How many to craft"));
    QToolButton* mDoor = makeButton({}, "door", tr("Show the recipes, or the orders"));
    QToolButton* mAssign;
    QToolButton* mOpenMine;
    QToolButton* mWithdraw;
    QToolButton* mGuard;
    QToolButton* mCraft;
    QToolButton* mBuild;
    QToolButton* mCancel;
};

} // namespace maeul::editor
