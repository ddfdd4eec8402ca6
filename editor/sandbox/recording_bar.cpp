#include "recording_bar.hpp"

#include "common/dialogs.hpp"
#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <maeul/json/document.hpp>
#include <maeul/workshop/disk.hpp>
#include <maeul/workshop/rich_start.hpp>
#include <maeul/workshop/save_review.hpp>

#include <maeul/workshop/replay_folder.hpp>

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>

namespace maeul::editor {

RecordingBar::RecordingBar(Sandbox& sandbox) : mSandbox(sandbox), mSteps(makeMutedLabel({})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    const auto add = [&](const char* name, const QString& text, const QString& tip, const QKeySequence& keys,
                         auto action) {
        QToolButton* button = makeButton(text, name, tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
        clickOn(button, keys);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    const Qt::Modifiers both = Qt::CTRL | Qt::SHIFT;
    add("newGame", tr("New"), tr("Start a new game"), Qt::CTRL | Qt::Key_N, [this] {
        if (mayDiscard())
            startGame();
    });
    add("richStart", tr("Rich start"), tr("Start with ample gold, seals and items"), both | Qt::Key_N, [this] {
        if (mayDiscard())
            startGame(workshop::richStart(mSandbox.workspace().pack()));
    });
    add("openReplay", tr("Open…"), tr("Open a replay or a save"), both | Qt::Key_O, [this] { askToOpen(); });
    add("saveReplay", tr("Save…"), tr("Save the replay"), Qt::ALT | Qt::Key_S, [this] { askToSaveReplay(); });
    add("writeSave", tr("Write save…"), tr("Write the game's save as it stands"), both | Qt::Key_S,
        [this] { askToWriteSave(); });
    row->addSpacing(8);
    add("reloadStep", tr("Reload"), tr("A step that writes the save and reads it again"), Qt::CTRL | Qt::Key_R,
        [this] { mSandbox.perform(Replay::Reload()); });
    mUndo = add("undo", tr("Undo"), tr("Take back the last step"), Qt::CTRL | Qt::Key_Z, [this] { mSandbox.undo(); });
    mSteps->setObjectName("steps");
    mSteps->setMinimumWidth(1);
    row->addSpacing(4);
    row->addWidget(mSteps, 1);
    connect(&sandbox, &Sandbox::changed, this, &RecordingBar::showSteps);
}

void RecordingBar::showSteps() {
    const std::size_t count = mSandbox.recording().steps().size();
    const QString steps = tr("%n step(s)", nullptr, int(count));
    mSteps->setText(mSandbox.hasUnsavedSteps() ? tr("%1, unsaved").arg(steps) : steps);
    mUndo->setEnabled(count > 0);
}

bool RecordingBar::mayDiscard() {
    if (!mSandbox.hasUnsavedSteps())
        return true;
    const auto answer = QMessageBox::question(
        this, tr("Unsaved recording"), tr("The sandbox has steps that are not saved. Save them as a replay?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && askToSaveReplay());
}

void RecordingBar::startGame(std::optional<Save> save) {
    mFile.clear();
    mSandbox.begin({std::move(save), std::string(mSandbox.workspace().display().locale())});
    Q_EMIT problemsFound({});
}

bool RecordingBar::startFrom(const Save& save) {
    if (!mayDiscard())
        return false;
    mSandbox.setPaused(true);
    startGame(save);
    return true;
}

void RecordingBar::openSave(const QString& file) {
    const workshop::OpenedSave opened =
        workshop::openSave(toPath(file), mSandbox.workspace().pack(), workshop::WithLedger::No);
    if (!opened.save || startFrom(*opened.save))
        Q_EMIT problemsFound(opened.review.problems);
}

void RecordingBar::askToOpen() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Open a replay or a save"), mFile, saveFileFilter());
    if (!file.isEmpty())
        open(file);
}

void RecordingBar::open(const QString& file) {

    const workshop::ReplayFolder folder(toPath(file), mSandbox.workspace().files().root());
    const json::DocumentPtr document = folder.replay();
    if (const json::Value root = document->root(); !root["steps"] && (root["version"] || root["villagers"]))
        return openSave(file);
    Problems problems;
    auto replay = readReplay(*document, folder, mSandbox.workspace().pack(), problems);
    if (replay) {
        if (!mayDiscard())
            return;
        mFile = file;
        // So that the save on show is the one that the replay ends with.
        mSandbox.setPaused(true);
        mSandbox.begin(std::move(*replay));
    }
    Q_EMIT problemsFound(problems);
}

bool RecordingBar::askToSaveReplay() {
    const QString title = tr("Save the replay");
    const QString file = askWhereToWrite(this, title, mFile.isEmpty() ? "replay.json" : mFile);
    if (file.isEmpty())
        return false;
    const auto written =
        workshop::writeFile(toPath(file), toJson(mSandbox.recording().whole(), mSandbox.workspace().pack()).text());
    if (!written) {
        tellOfFailure(this, title, written.error());
        return false;
    }
    mFile = file;
    mSandbox.markSaved();
    showSteps();
    return true;
}

void RecordingBar::askToWriteSave() {
    const QString title = tr("Write the save");
    const std::string bytes = writeSave(mSandbox.game().save());
    const QString file = askWhereToWrite(this, title, "save.json");
    if (file.isEmpty())
        return;
    if (const auto failure = storeSave(toPath(file), bytes, mSandbox.workspace().pack()))
        tellOfFailure(this, title, failure->message);
}

} // namespace maeul::editor
