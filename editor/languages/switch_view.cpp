#include "switch_view.hpp"

#include "common/dialogs.hpp"
#include "common/strings.hpp"
#include "common/text_table.hpp"
#include "common/theme.hpp"
#include "common/while_shown.hpp"
#include "records/action_button.hpp"

#include <maeul/workshop/save_review.hpp>
#include <maeul/workshop/translations.hpp>

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace maeul::editor {
namespace {

using workshop::SwitchTest;

QString fileIn(const QMimeData& dropped) {
    const QString path = dropped.urls().size() == 1 ? dropped.urls().front().toLocalFile() : QString();
    return QFileInfo(path).isFile() ? path : QString();
}

} // namespace

SwitchView::SwitchView(Workspace& workspace, GoToText goTo) : mWorkspace(workspace), mGoTo(std::move(goTo)) {
    layOut();
    setAcceptDrops(true);
    connect(mSaves, &QComboBox::currentIndexChanged, this, &SwitchView::run);
    connect(mProblemList, &QTableView::clicked, this, &SwitchView::goToProblem);
    connect(mProblemList, &QTableView::activated, this, &SwitchView::goToProblem);
    const auto refresh = [this] {
        listSaves();
        run();
    };
    new WhileShown(this, &workspace, &Workspace::packChanged, refresh);
    refresh();
}

void SwitchView::layOut() {
    mSaves->setObjectName("saveFile");
    mSaves->setAccessibleName(tr("Save file"));
    mSaves->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mSaves->setMinimumContentsLength(20);
    mNotice->setObjectName("notice");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 12, 8);
    bar->setSpacing(8);
    bar->addWidget(mSaves);
    connect(addActionButton(*bar, tr("Open…"), "openSave", tr("Choose a save, or drop one here"),
                            Qt::CTRL | Qt::SHIFT | Qt::Key_O),
            &QAction::triggered, this,
            [this] { open(QFileDialog::getOpenFileName(this, tr("Open a save"), {}, saveFileFilter())); });
    bar->addWidget(mNotice);
    bar->addStretch();
    bar->addWidget(mVerdict);
    auto* verdict = new QHBoxLayout(mVerdict);
    verdict->setContentsMargins({});
    verdict->setSpacing(18);

    mProblemRows = new TextTable(
        {tr("File"), tr("Problem")},
        [this](std::size_t row, int column) {
            const Problem& problem = mProblems[row];
            return column == 0 ? TextTable::Cell{qt(problem.location.file), theme().of(problem.severity)}
                               : TextTable::Cell{qt(problem.message)};
        },
        this);
    mProblemRows->showIn(*mProblemList, {20, 0});
    mProblemList->setMaximumHeight(130);
    mProblemList->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(mTables, 1);
    layout->addWidget(mProblemList);
    setFocusProxy(mTables);
}

void SwitchView::listSaves() {
    const QSignalBlocker quiet(mSaves);
    const QVariant chosen = mSaves->currentData();
    mSaves->clear();
    const std::filesystem::path samples = mWorkspace.files().pathOf(mWorkspace.pack().settings.paths.saves);
    if (QFileInfo::exists(fromPath(samples)))
        for (const auto& [path, relative] : workshop::findSaves(std::array{samples}).files)
            mSaves->addItem(fromPath(relative), fromPath(path));
    for (const QString& path : mOpened)
        mSaves->addItem(QFileInfo(path).fileName(), path);
    mSaves->setCurrentIndex(std::max(0, mSaves->findData(chosen)));
}

void SwitchView::open(const QString& path) {
    if (path.isEmpty())
        return;
    if (mSaves->findData(path) < 0)
        mOpened << path;
    listSaves();
    const QSignalBlocker quiet(mSaves);
    mSaves->setCurrentIndex(mSaves->findData(path));
    run();
}

void SwitchView::dragEnterEvent(QDragEnterEvent* event) {
    // Never a move, after which a file manager would delete the save.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!fileIn(*event->mimeData()).isEmpty());
}

void SwitchView::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(fileIn(*event->mimeData()));
}

void SwitchView::run() {
    mVerdict->hide();
    if (mSaves->count() == 0) {
        mJob.abandon();
        showOutcome(std::nullopt, {});
        return mNotice->setText(tr("The pack has no sample saves. Open a save, or drop one here."));
    }
    mNotice->setText(tr("Switching…"));
    using Outcome = std::pair<std::optional<SwitchTest>, Problems>;
    mJob.start(
        [files = mWorkspace.files().fresh(), file = toPath(mSaves->currentData().toString())] {
            const workshop::LoadedPackPtr loaded = workshop::loadForEditing(files);
            const workshop::OpenedSave opened = workshop::openSave(file, *loaded->pack, workshop::WithLedger::No);
            return Outcome(opened.save ? std::optional(workshop::runSwitchTest(*loaded, *opened.save)) : std::nullopt,
                           opened.review.problems);
        },
        [this](Outcome outcome) { showOutcome(std::move(outcome.first), std::move(outcome.second)); });
}

void SwitchView::showOutcome(std::optional<SwitchTest> test, Problems problems) {
    mNotice->setText(test ? QString() : tr("The save was refused."));
    if (test) {
        showVerdict(*test);
        problems.insert(problems.begin(), test->problems.begin(), test->problems.end());
    }
    mProblems = std::move(problems);
    mProblemRows->reset(mProblems.size());
    mProblemList->setHidden(mProblems.empty());
    mTables->showTest(std::move(test).value_or(SwitchTest()));
}

void SwitchView::showVerdict(const SwitchTest& test) {
    bool namesChange = true, savedNamesStay = true, isNothingLeft = true;
    for (const SwitchTest::Villager& villager : test.villagers)
        for (const std::vector<SwitchTest::Shown>& texts : villager.shown) {
            (villager.isRecruited ? namesChange : savedNamesStay) &= !texts.front().isWrong;
            isNothingLeft &= std::ranges::none_of(std::span(texts).subspan(1), &SwitchTest::Shown::isWrong);
        }
    // The pack's settings may have made these problems warnings.
    const char* failed = countOf(test.problems, Severity::Error) > 0 ? "error" : "warning";
    qDeleteAll(mVerdict->findChildren<QLabel*>());
    const auto add = [&](const char* name, bool holds, const QString& yes, const QString& no) {
        QLabel* label = makeLabel(holds ? "✓ " + yes : "✗ " + no, 1, true);
        label->setObjectName(name);
        label->setProperty("tone", holds ? "good" : failed);
        mVerdict->layout()->addWidget(label);
    };
    add("namesChange", namesChange, tr("Recruits' names change"), tr("A recruit's name stays"));
    add("savedNamesStay", savedNamesStay, tr("Saved names stay"), tr("A saved name changes"));
    add("saveUnchanged", test.isSaveUnchanged, tr("The save is unchanged"), tr("The save changes"));
    add("nothingLeft", isNothingLeft, tr("Nothing is left over"), tr("Texts are left over"));
    mVerdict->show();
}

void SwitchView::goToProblem(const QModelIndex& index) {
    const LoadedPack& loaded = *mWorkspace.working().loaded();
    if (const auto place = workshop::textPlaceOf(loaded, mProblems[index.row()]))
        mGoTo({place->key, loaded.pack->texts.languages[place->language].locale(), {mProblems[index.row()]}});
}

void SwitchView::takeOver(const SwitchView& other) {
    mOpened = other.mOpened;
    open(other.mSaves->currentData().toString());
}

} // namespace maeul::editor
