#include "personas_page.hpp"

#include "persona_cells.hpp"
#include "persona_grid.hpp"
#include "rebalance_dialog.hpp"

#include "common/theme.hpp"
#include "records/action_button.hpp"

#include <QPainter>

namespace maeul::editor {

PersonasPage::PersonasPage(Workspace& workspace)
    : mWhileShown(new WhileShown(
          this, workspace, [this] { refresh(); }, [this] { forget(); })),
      mWorkspace(workspace),
      mModel(new PersonaModel(workspace, this)),
      mGrid(new PersonaGrid(workspace, *mModel, mPins)),
      mVerdicts(new QHBoxLayout) {
    QLabel* hint = makeMutedLabel({});
    hint->setObjectName("hint");
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto showHint = [hint](const QString& text) {
        hint->setText(text.isEmpty() ? tr("Drag to reassign, or onto a face to swap") : text);
    };
    showHint({});
    connect(mGrid, &PersonaGrid::dropDescribed, hint, showHint);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 10, 12, 4);
    bar->addLayout(mVerdicts);
    bar->addWidget(hint, 1);
    connect(addActionButton(*bar, tr("Pin"), "pin", tr("Pin or unpin: rebalancing leaves a pinned candidate alone"),
                            Qt::CTRL | Qt::Key_P),
            &QAction::triggered, mGrid, [this] { mGrid->togglePin(mGrid->chosen()); });
    connect(addActionButton(*bar, tr("Rebalance…"), "rebalance", tr("The fewest changes that satisfy every rule"),
                            Qt::CTRL | Qt::Key_B),
            &QAction::triggered, this, [this] { RebalanceDialog(this, mWorkspace, mPins.all()).exec(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(mGrid);
    setFocusProxy(mGrid);
}

void PersonasPage::refresh() {
    mPins.load(mWorkspace);
    mGrid->showPack(mWorkspace.pack());
    showVerdicts();
}

void PersonasPage::forget() {
    mGrid->showPack({});
}

void PersonasPage::showVerdicts() {
    while (const std::unique_ptr<QLayoutItem> item{mVerdicts->takeAt(0)})
        delete item->widget();
    const QFont font = scaledFont(this->font(), 1, true);
    const auto add = [&](std::size_t broken, Severity severity, const QString& kept, const QString& notKept) {
        const QString text = broken == 0 ? kept : notKept.arg(broken);
        const QSize size = chipSize(QFontMetrics(font), text) + QSize(10, 6);
        auto* chip = new Painted(size, [=](QPainter& painter) {
            painter.setFont(font);
            paintChip(painter, {{}, size}, text, colorOfRule(broken == 0 ? Severity::Off : severity));
        });
        chip->setObjectName("verdict");
        chip->setAccessibleName(text);
        mVerdicts->addWidget(chip);
    };
    const workshop::PersonaTable& table = mModel->table();
    const Pack& pack = mWorkspace.pack();
    add(std::ranges::count(table.roles, true, &workshop::PersonaTable::RoleRow::lacksVariety), Severity::Error,
        tr("Every role has at least %1 different personas").arg(pack.minDistinctPerRole),
        tr("Roles with fewer than %1 different personas: %2").arg(pack.minDistinctPerRole));
    add(std::ranges::count(pack.candidates, Id<Persona>(), &Candidate::persona), Severity::Error,
        tr("Everyone has one persona"), tr("Candidates without a persona: %1"));
    add(std::ranges::count(table.personas, true, &workshop::PersonaTable::HeadCount::missesTarget), Severity::Warning,
        tr("Every head count is on target"), tr("Head counts off target: %1"));
}

void PersonasPage::reveal(workshop::RecordRef record) {
    mWhileShown->catchUp();
    mGrid->choose(record);
}

void PersonasPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const PersonasPage&>(replaced);
    if (const Id<Candidate> chosen = mWorkspace.pack().candidates.find(old.mGrid->chosenId()))
        reveal(workshop::refTo(chosen));
}

} // namespace maeul::editor
