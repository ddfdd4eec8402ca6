#include "villager_detail.hpp"

#include "gear_panels.hpp"
#include "live_stage.hpp"
#include "work_panel.hpp"

#include <maeul/text/layout.hpp>

#include <QBoxLayout>
#include <QTabWidget>

namespace maeul::editor {

VillagerDetail::VillagerDetail(Sandbox& sandbox) : mSandbox(sandbox) {
    mName->setObjectName("name");
    mFoot->setObjectName("foot");
    mFoot->setAlignment(Qt::AlignTop);
    // Room for two lines, so that a running timer does not shake what lies below.
    mFoot->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* content = new QVBoxLayout(mContent);
    content->setContentsMargins({});
    content->setSpacing(6);
    content->addLayout(makeHeader());
    content->addWidget(new LiveStage(sandbox), 0, Qt::AlignHCenter);
    content->addWidget(mFoot);
    QTabWidget* tabs = makeTabs("villagerTabs");
    content->addWidget(tabs, 1);
    tabs->addTab(new WorkPanel(sandbox), tr("Work"));
    tabs->addTab(new EquipmentPanel(sandbox), tr("Equipment"));
    tabs->addTab(makeFoodPanel(sandbox), tr("Food"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addWidget(mContent);
    mHint->setAlignment(Qt::AlignCenter);
    layout->addWidget(mHint);

    connect(&sandbox, &Sandbox::changed, this, &VillagerDetail::refresh);
    connect(&sandbox, &Sandbox::chosenChanged, this, &VillagerDetail::refresh);
    connect(&sandbox, &Sandbox::ticked, this, &VillagerDetail::showFoot);
}

QLayout* VillagerDetail::makeHeader() {
    const auto makeButtonFor = [this](Verb verb, const QString& text) {
        return makeCommandButton(mSandbox, text, qt(nameOf(verb)),
                                 [this, verb] { return Command{verb, mSandbox.chosenId()}; });
    };
    auto* top = new QHBoxLayout;
    top->setSpacing(6);
    mName->setMinimumWidth(1);
    mStanding->setMinimumWidth(1);
    top->addWidget(mName, 1);
    top->addWidget(makeButtonFor(Verb::Collect, tr("Collect")));
    mLevelUp = makeButtonFor(Verb::LevelUp, {});
    top->addWidget(mLevelUp);
    top->addWidget(makeButtonFor(Verb::Dismiss, tr("Dismiss")));
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addLayout(top);
    titles->addWidget(mStanding);
    auto* header = new QHBoxLayout;
    header->setSpacing(10);
    header->addWidget(new Painted({detailPortraitSize + 4, detailPortraitSize + 4}, [this](QPainter& painter) {
        paintPortrait(painter, {}, mPortrait, detailPortraitSize);
    }));
    header->addLayout(titles, 1);
    return header;
}

void VillagerDetail::refresh() {
    const auto villager = mSandbox.chosen();
    mContent->setVisible(villager.has_value());
    mHint->setVisible(!villager);
    if (!villager)
        return;
    const Game& game = mSandbox.game();
    const VillagerState& state = game.save().villagers[*villager];
    const QString persona = qt(game.display().personaName(state));
    const auto cost = game.levelCost(*villager);
    mPortrait = portraitOf(mSandbox, *villager);
    mName->setText(mSandbox.nameOf(state));
    mStanding->setText(roleAndLevel(mSandbox, *villager) + (persona.isEmpty() ? "" : " · " + persona));
    mLevelUp->setText(cost ? tr("Level up · %1").arg(mSandbox.number(*cost)) : tr("Level up"));
    showFoot();
    update();
}

void VillagerDetail::showFoot() {
    QStringList lines;
    if (const auto villager = mSandbox.chosen())
        for (const Message& line : cardFoot(mSandbox.game(), *villager).lines)
            lines << mSandbox.words(line).replace(' ', QChar::Nbsp); // It wraps only between lines.
    mFoot->setText(qt(text::keepingWordsWhole(lines.join("  ·  ").toStdString())));
}

} // namespace maeul::editor
