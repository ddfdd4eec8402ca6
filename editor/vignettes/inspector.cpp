#include "inspector.hpp"

#include <maeul/art/png.hpp>
#include <maeul/workshop/disk.hpp>

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>
#include <QSpinBox>

namespace maeul::editor {
namespace {

constexpr int largestZoom = 8;

} // namespace

Inspector::Inspector(const Workspace& workspace) : mWorkspace(workspace) {
    setObjectName("inspector");
    mWhere->setMinimumContentsLength(13);
    mBoss->setObjectName("boss");
    mTitle->setMinimumWidth(1);
    auto* choices = new QHBoxLayout;
    choices->addWidget(mTitle, 1);
    choices->addWidget(mWho);
    choices->addWidget(mWhere);
    choices->addWidget(mBoss);

    auto* frame = new QScrollArea;
    frame->setFrameShape(NoFrame);
    frame->setAlignment(Qt::AlignCenter);
    frame->setMinimumSize(Film::sizeAt(2));
    frame->setWidget(mStage);

    auto* controls = new QVBoxLayout(mControls);
    controls->setContentsMargins({});
    controls->setSpacing(10);
    controls->addWidget(mScrubber);
    controls->addLayout(makeTransport());
    controls->addLayout(makeOptions());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(choices);
    layout->addWidget(frame, 1);
    layout->addWidget(mControls);

    connect(mWho, &QComboBox::currentIndexChanged, this, &Inspector::loadStage);
    connect(mWhere, &QComboBox::currentIndexChanged, this, &Inspector::loadStage);
    connect(mBoss, &QCheckBox::toggled, this, &Inspector::loadStage);
    connect(mStage, &StageView::timeChanged, this, &Inspector::showTime);
    connect(mScrubber, &QAbstractSlider::valueChanged, this, &Inspector::holdAt);
}

QLayout* Inspector::makeTransport() {
    QToolButton* back = makeButton(tr("Back"), "stepBack", tr("The frame before (Ctrl+Left)"));
    QToolButton* forward = makeButton(tr("Step"), "stepForward", tr("The next frame (Ctrl+Right)"));
    QToolButton* cue = makeButton(tr("Cue"), "toCue", tr("Go to the sound cue"));
    clickOn(back, Qt::CTRL | Qt::Key_Left);
    clickOn(forward, Qt::CTRL | Qt::Key_Right);
    clickOn(mPause, Qt::CTRL | Qt::Key_P);
    mPause->setCheckable(true);
    connect(back, &QToolButton::clicked, this, [this] { step(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { step(1); });
    connect(cue, &QToolButton::clicked, this, [this] { holdAt(mStage->player()->timeline().cueMs()); });
    connect(mPause, &QToolButton::toggled, this, [this](bool paused) { mStage->setPlaying(!paused); });

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QToolButton* button : {mPause, back, forward, cue})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(mClock);
    return row;
}

QLayout* Inspector::makeOptions() {
    auto* zoom = new QSpinBox;
    zoom->setObjectName("zoom");
    zoom->setAccessibleName(tr("Zoom"));
    zoom->setRange(1, largestZoom);
    zoom->setPrefix(tr("Zoom ×"));
    zoom->setValue(mStage->zoom());
    auto* guides = new QCheckBox(tr("Guides"));
    guides->setObjectName("guides");
    QToolButton* frame = makeButton(tr("Export frame…"), "exportFrame");
    QToolButton* loop = makeButton(tr("Export loop…"), "exportLoop");
    connect(zoom, &QSpinBox::valueChanged, mStage, &StageView::setZoom);
    connect(guides, &QCheckBox::toggled, mStage, &StageView::setGuides);
    connect(frame, &QToolButton::clicked, this, [this] {
        mPause->setChecked(true);
        askToExport("png");
    });
    connect(loop, &QToolButton::clicked, this, [this] { askToExport("gif"); });

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(zoom);
    row->addWidget(guides);
    row->addStretch();
    row->addWidget(frame);
    row->addWidget(loop);
    return row;
}

void Inspector::showRole(Id<Role> role) {
    const Pack& pack = mWorkspace.pack();
    mRole = role;
    std::vector<workshop::RecordRef> cast;
    for (const Candidate& candidate : pack.candidates)
        if (role && candidate.role == role)
            cast.push_back(workshop::refTo(pack.candidates.idOf(candidate)));
    mTitle->setText(role ? qt(mWorkspace.display().name(pack.roles[role])) : QString());
    mWho->fill(mWorkspace, tr("The original"), cast);
    if (role && pack.roles[role].usesMines())
        mWhere->fill(mWorkspace, tr("Their first mine"), pack.mines);
    else if (role && pack.roles[role].kind == RoleKind::Fighter)
        mWhere->fill(mWorkspace, tr("Outside a dungeon"), pack.dungeons);
    else
        mWhere->fill(mWorkspace, {}, {});
    mWhere->setVisible(mWhere->count() > 1);
    loadStage();
}

void Inspector::loadStage() {
    const Pack& pack = mWorkspace.pack();
    const std::string place = mWhere->chosenId();
    const Id<Dungeon> dungeon = pack.dungeons.find(place);
    mBoss->setVisible(mRole && pack.roles[mRole].kind == RoleKind::Fighter);
    mBoss->setEnabled(bool(dungeon));
    mStage->load(mWorkspace,
                 {mRole, pack.candidates.find(mWho->chosenId()), pack.mines.find(place), dungeon, mBoss->isChecked()});
    mControls->setEnabled(mStage->player() != nullptr);
    mScrubber->setTimeline(mStage->player() ? mStage->player()->timeline() : Timeline());
    showTime(mStage->time());
}

void Inspector::showTime(int ms) {
    const QSignalBlocker quiet(mScrubber);
    mScrubber->setValue(ms);
    const art::VignettePlayer* player = mStage->player();
    mClock->setText(
        player
            ? tr("frame %1 · %2 of %3 ms").arg(player->timeline().stepAt(ms)).arg(ms).arg(player->timeline().cycleMs())
            : QString());
}

void Inspector::holdAt(int ms) {
    mPause->setChecked(true);
    mStage->seek(ms);
}

void Inspector::step(int frames) {
    const Timeline& timeline = mStage->player()->timeline();
    holdAt(timeline.startOf((timeline.stepAt(mStage->time()) + frames + timeline.steps()) % timeline.steps()));
}

Result<void> Inspector::exportTo(const QString& file) const {
    const art::VignettePlayer* player = mStage->player();
    if (!player)
        return Failure(tr("there is no vignette to export").toStdString());
    return workshop::writeFile(toPath(file), file.endsWith(".gif", Qt::CaseInsensitive)
                                                 ? player->gif(mStage->zoom())
                                                 : art::encodePng(player->frame(mStage->time(), mStage->zoom())));
}

void Inspector::askToExport(const QString& suffix) {
    const std::string id = mWho->chosenId().empty() ? mWorkspace.pack().roles[mRole].id : mWho->chosenId();
    QFileDialog dialog(this, tr("Export the vignette"), {}, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(qt(id) + '.' + suffix);
    if (!dialog.exec())
        return;
    if (const auto written = exportTo(dialog.selectedFiles().front()); !written)
        QMessageBox::warning(this, dialog.windowTitle(), tr("The file cannot be written: %1").arg(qt(written.error())));
}

} // namespace maeul::editor
