#include "review_dialog.hpp"

#include "changed_lines.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/text_table.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace maeul::editor {
namespace {

/// A dialog that came and went within this time would only be a flash.
constexpr int patienceMs = 400;

} // namespace

ReviewDialog::ReviewDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mVerdict(makeParagraph({})) {
    setWindowTitle(tr("Review changes"));
    resize(900, 560);
    mVerdict->setObjectName("impact");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setEnabled(workspace.working().isModified());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHeading(tr("Files")));
    layout->addWidget(makeFiles(), 1);
    layout->addWidget(makeHeading(tr("Effect on the sample saves")));
    layout->addWidget(mVerdict);
    layout->addWidget(makeEffects(), 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    assess();
}

QWidget* ReviewDialog::makeFiles() {
    const workshop::Edit unsaved = mWorkspace.working().unsaved();
    auto* list = new QListWidget;
    list->setObjectName("modifiedFiles");
    list->setAccessibleName(tr("Modified files"));
    for (const workshop::FileEdit& file : unsaved.files)
        list->addItem((!file.existed ? tr("%1 (new)") : !file.exists ? tr("%1 (deleted)") : "%1").arg(qt(file.path)));
    auto* lines = new ChangedLines;
    lines->setObjectName("changedLines");
    lines->setAccessibleName(tr("Changed lines"));
    lines->setPlaceholderText(unsaved.files.empty() ? tr("Everything is saved.") : tr("This is not a text file."));
    connect(list, &QListWidget::currentRowChanged, lines, [lines, unsaved, files = mWorkspace.files()](int row) {
        if (row < 0 || unsaved.files[row].path.ends_with(".png"))
            return lines->clear();
        const workshop::Content now = workshop::contentOf(*files.parse(unsaved.files[row].path));
        lines->compare(qt(unsaved.files[row].inverse().appliedTo(now).value_or("")), qt(now.value_or("")));
    });
    list->setCurrentRow(0);

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(list, 1);
    row->addWidget(lines, 2);
    return both;
}

QWidget* ReviewDialog::makeEffects() {
    const auto cellAt = [this](std::size_t row, int column) {
        const workshop::Effect& effect = mAssessment.impact.effects[row];
        const QStringList cells{translatedPhrase(describe(effect)), QString::number(effect.villagers),
                                QString::number(effect.saves.size())};
        return TextTable::Cell{cells[column], effect.isLoss() ? theme().error : QColor()};
    };
    QTableView* view = makeTable("effects", tr("Effects"));
    mEffects = new TextTable({tr("Effect"), tr("Villagers"), tr("Saves")}, cellAt, this);
    mEffects->showIn(*view, {0, 11, 9});
    // Most changes have no effect, and their lines need the room.
    view->hide();
    connect(mEffects, &TextTable::modelReset, view, [this, view] { view->setHidden(mEffects->rowCount() == 0); });
    return view;
}

void ReviewDialog::assess() {
    const std::filesystem::path folder = mWorkspace.files().pathOf(mWorkspace.pack().settings.paths.saves);
    if (!QFileInfo::exists(fromPath(folder)))
        return showAssessment();
    mVerdict->setText(tr("Trying the saves…"));
    mJob.start(
        [this, folder, before = mWorkspace.working().savedPack(), after = mWorkspace.working().loaded()->pack] {
            const workshop::FoundSaves saves = workshop::findSaves(std::array{folder});
            return Assessment{saves.files.size(),
                              workshop::impactOf(saves, before, after, [this](std::size_t) { return !mIsAbandoned; })};
        },
        [this](Assessment assessment) {
            mAssessment = std::move(assessment);
            showAssessment();
            Q_EMIT assessed();
        });
}

void ReviewDialog::showAssessment() {
    const auto& [saves, impact] = mAssessment;
    QString verdict =
        saves == 0 ? tr("There are none. Put some in %1/ to try each change on them.")
                         .arg(qt(mWorkspace.pack().settings.paths.saves))
        : isHarmless()
            ? tr("Nothing is lost. Saves that change: %1 of %2.").arg(impact.savesAffected).arg(saves)
            : tr("Players would lose something. Saves that change: %1 of %2.").arg(impact.savesAffected).arg(saves);
    if (!impact.unreadable.empty())
        verdict += ' ' + tr("Saves that did not open before either: %1.").arg(impact.unreadable.size());
    mVerdict->setText(verdict);
    mEffects->reset(impact.effects.size());
}

bool ReviewDialog::isHarmless() const {
    return !mJob.isRunning() && std::ranges::none_of(mAssessment.impact.effects, &workshop::Effect::isLoss);
}

bool ReviewDialog::askIfHarmful() {
    if (mJob.isRunning()) {
        QEventLoop waiting;
        connect(this, &ReviewDialog::assessed, &waiting, &QEventLoop::quit);
        QTimer::singleShot(patienceMs, &waiting, &QEventLoop::quit);
        waiting.exec(QEventLoop::ExcludeUserInputEvents);
    }
    connect(this, &ReviewDialog::assessed, this, [this] {
        if (isHarmless())
            accept();
    });
    return isHarmless() || exec();
}

QString ReviewDialog::effectsInBrief() const {
    const std::vector<workshop::Effect>& effects = mAssessment.impact.effects;
    if (effects.empty())
        return {};
    const QString first = translatedPhrase(describe(effects.front()));
    return effects.size() == 1
               ? tr("In the sample saves, %1.").arg(first)
               : tr("In the sample saves, %1, and %2 more.").arg(first, QString::number(effects.size() - 1));
}

} // namespace maeul::editor
