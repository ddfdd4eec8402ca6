#include "look_preview.hpp"

#include "character_model.hpp"
#include "walk_view.hpp"

#include "common/strings.hpp"
#include "records/action_button.hpp"
#include "vignettes/stage_view.hpp"

#include <maeul/display/villager.hpp>
#include <maeul/workshop/records.hpp>

#include <QRandomGenerator>

namespace maeul::editor {

LookPreview::LookPreview(const Fitting& fitting)
    : mFitting(fitting),
      mName(makeLabel({}, 1.5, true)),
      mSubtitle(makeMutedLabel({})),
      mStage(new StageView(2)),
      mWalk(new WalkView) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 9, 12);
    layout->setSpacing(12);
    layout->addLayout(makeHeader());
    layout->addWidget(mStage);
    layout->addWidget(mWalk);
    layout->addStretch();
}

QLayout* LookPreview::makeHeader() {
    mName->setObjectName("name");
    mName->setMinimumWidth(1);
    mSubtitle->setMinimumWidth(1);
    auto* sizes = new QHBoxLayout;
    sizes->setSpacing(8);
    for (const int size : {detailPortraitSize, cardPortraitSize})
        sizes->addWidget(makePortrait(size), 0, Qt::AlignBottom);
    auto* buttons = new QHBoxLayout;
    mRedraw = addActionButton(*buttons, tr("Draw another look"), "redraw",
                              tr("Dress a candidate anew from the wardrobe"), Qt::CTRL | Qt::Key_R);
    buttons->addStretch();
    connect(mRedraw, &QAction::triggered, this, &LookPreview::redraw);
    sizes->addStretch();

    auto* beside = new QVBoxLayout;
    beside->setSpacing(0);
    beside->addWidget(mName);
    beside->addWidget(mSubtitle);
    beside->addSpacing(10);
    beside->addLayout(buttons);
    beside->addStretch();
    beside->addLayout(sizes);
    auto* header = new QHBoxLayout;
    header->setSpacing(14);
    header->addWidget(makePortrait(4 * detailPortraitSize));
    header->addLayout(beside, 1);
    return header;
}

QWidget* LookPreview::makePortrait(int size) const {
    auto* portrait = new Painted({size + 4, size + 4}, [this, size](QPainter& painter) {
        paintPortrait(painter, {}, mFitting.workspace.pictures().portrait(mFitting.character.id), size);
    });
    portrait->setObjectName(QString("portrait%1").arg(size));
    portrait->setToolTip(tr("The portrait at %1 px").arg(size));
    return portrait;
}

void LookPreview::refresh() {
    const Workspace& workspace = mFitting.workspace;
    const std::string& id = mFitting.character.id;
    const VignetteChoice wearer = wearerOf(workspace.pack(), id);
    const QString kind = !wearer.role       ? tr("Without a role")
                         : wearer.candidate ? qt(workspace.display().name(workspace.pack().roles[wearer.role]))
                                            : tr("The role's original");
    mName->setText(titleOf(workspace.display(), id));
    mSubtitle->setText(kind + " · " + qt(id));
    mRedraw->setEnabled(bool(wearer.candidate));
    mStage->setVisible(bool(wearer.role));
    if (wearer.role)
        mStage->load(workspace, wearer);
    mWalk->load(workspace, id);
    update();
}

void LookPreview::redraw() const {
    mFitting.workspace.edit(workshop::redrawLook(mFitting.workspace.working(), mFitting.character.id,
                                                 QRandomGenerator::global()->bounded(1'000'000'000)));
}

} // namespace maeul::editor
