#include "work_panel.hpp"

#include "work_rows.hpp"

#include "common/theme.hpp"

#include <QSpinBox>

namespace maeul::editor {

WorkPanel::WorkPanel(Sandbox& sandbox)
    : mSandbox(sandbox),
      mAssign(makeButtonFor(Verb::Assign, tr("Send there"))),
      mOpenMine(makeButtonFor(Verb::OpenMine, tr("Open the mine"))),
      mWithdraw(makeCommandButton(sandbox, tr("Withdraw"), "withdraw",
                                  [&sandbox] { return Command{Verb::Assign, sandbox.chosenId()}; })),
      mGuard(makeCommandButton(sandbox, tr("Guard"), "guard",
                               [&sandbox] { return Command{Verb::Guard, sandbox.chosenId()}; })),
      mCraft(makeButtonFor(Verb::Craft, tr("Craft"))),
      mBuild(makeButtonFor(Verb::Build, tr("Build"))),
      mCancel(makeButtonFor(Verb::Cancel, tr("Cancel"))) {
    mDoor->setCheckable(true);
    mGuard->setToolTip(tr("Stop the boss's heavy blow (Ctrl+G)"));
    clickOn(mGuard, Qt::CTRL | Qt::Key_G);
    layOutList(this, mList, {mDoor, mAssign, mOpenMine, mWithdraw, mGuard, mCraft, mCount, mBuild, mCancel});

    connect(mList, &RowList::triggered, this, &WorkPanel::trigger);
    connect(mDoor, &QToolButton::clicked, this, &WorkPanel::refresh);
    connect(&sandbox, &Sandbox::changed, this, &WorkPanel::refresh);
    connect(&sandbox, &Sandbox::ticked, this, [this] {
        listWork();
        showGuard();
    });
    connect(&sandbox, &Sandbox::chosenChanged, this, [this] {
        mDoor->setChecked(false);
        mList->setRows({});
        refresh();
        if (const auto current = std::ranges::find(mList->rows(), true, &Row::isCurrent);
            current != mList->rows().end())
            mList->setCurrentId(current->id);
    });
}

QToolButton* WorkPanel::makeButtonFor(Verb verb, const QString& text) {
    return makeCommandButton(mSandbox, text, qt(nameOf(verb)), [this, verb] {
        return Command{verb, mSandbox.chosenId(), mList->currentId(),
                       verb == Verb::Craft ? std::optional<Amount>(mCount->value()) : std::nullopt};
    });
}

void WorkPanel::refresh() {
    const auto villager = mSandbox.chosen();
    if (!villager)
        return;
    const Plan& plan = mSandbox.game().planOf(*villager);
    const std::optional<Message> door = cardFoot(mSandbox.game(), *villager).button;
    mDoor->setText(door ? withoutMnemonic(mSandbox.words(*door)) : QString());
    mDoor->setVisible(door.has_value());
    mAssign->setVisible(plan.is(RoleKind::Gatherer) || plan.is(RoleKind::Fighter));
    mOpenMine->setVisible(plan.role && plan.role->usesMines());
    mWithdraw->setVisible(plan.is(RoleKind::Fighter));
    mGuard->setVisible(plan.is(RoleKind::Fighter));
    mCraft->setVisible(door && mDoor->isChecked());
    mCount->setVisible(door && mDoor->isChecked());
    mBuild->setVisible(plan.is(RoleKind::Builder));
    mCancel->setVisible(plan.role && plan.role->hasRepertoire());
    mList->setWhenEmpty(door ? tr("No orders. “%1” leads to the recipes.").arg(mSandbox.words(*door)) : QString());
    listWork();
    showGuard();
}

void WorkPanel::listWork() {
    if (const auto villager = mSandbox.chosen())
        mList->setRows(!mDoor->isHidden() && !mDoor->isChecked() ? orderRows(mSandbox, *villager)
                                                                 : optionRows(mSandbox, *villager));
}

void WorkPanel::showGuard() {
    const bool isTime = !mGuard->isHidden() && !refusalOf(mSandbox.game(), {Verb::Guard, mSandbox.chosenId()});
    const QString look = isTime ? QString("color: %1; border-color: %1;").arg(theme().error.name()) : QString();
    if (look != mGuard->styleSheet())
        mGuard->setStyleSheet(look);
}

void WorkPanel::trigger() {
    for (QToolButton* button : {mAssign, mCraft, mBuild})
        if (!button->isHidden())
            return button->click();
}

} // namespace maeul::editor
