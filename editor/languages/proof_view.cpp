#include "proof_view.hpp"

#include "exchange_dialogs.hpp"

#include "common/dialogs.hpp"
#include "common/while_shown.hpp"
#include "forms/choice_list.hpp"
#include "records/action_button.hpp"

#include <maeul/text/pseudo.hpp>
#include <maeul/workshop/disk.hpp>

namespace maeul::editor {
namespace {

using workshop::Panel;
using workshop::ProofSheet;

/// Of one role, or of all if it is empty.
std::vector<Id<Candidate>> candidatesOf(const Pack& pack, const std::string& role) {
    std::vector<Id<Candidate>> candidates = pack.displayOrder;
    if (const Id<Role> only = pack.roles.find(role))
        std::erase_if(candidates, [&](Id<Candidate> id) { return pack.candidates[id].role != only; });
    return candidates;
}

bool isFlawed(ProofSheet& sheet, Id<Candidate> candidate, std::size_t language) {
    for (std::size_t panel = 0; panel < namesOf(Panel{}).size(); ++panel)
        if (sheet.drawingOf(candidate, language, Panel(panel)).isFlawed())
            return true;
    return false;
}

} // namespace

ProofView::ProofView(Workspace& workspace, GoToText goTo)
    : mWorkspace(workspace), mCanvas(new ProofCanvas(workspace, std::move(goTo))) {
    setStyleSheet(emptyBoxStyle);
    mIsOnlyFlagged->setObjectName("onlyFlagged");
    mHasPseudo->setObjectName("pseudo");
    mHasPseudo->setToolTip(tr("Also a longer language, and one that is written from right to left"));
    mSummary->setObjectName("summary");
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 12, 8);
    bar->setSpacing(14);
    for (QWidget* widget : std::initializer_list<QWidget*>{mRole, mIsOnlyFlagged, mHasPseudo, mSummary})
        bar->addWidget(widget);
    bar->addStretch();
    mExportAction = addActionButton(*bar, tr("Export HTML…"), "export", tr("Write one page that needs no other file"),
                                    Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(mCanvas, 1);
    setFocusProxy(mCanvas);

    connect(mRole, &QComboBox::currentIndexChanged, this, &ProofView::showRows);
    connect(mIsOnlyFlagged, &QCheckBox::toggled, this, &ProofView::showRows);
    connect(mHasPseudo, &QCheckBox::toggled, this, &ProofView::refresh);
    connect(mExportAction, &QAction::triggered, this, &ProofView::exportPage);
    const auto fillRoles = [this] { mRole->fill(mWorkspace, tr("Every role"), mWorkspace.pack().roles); };
    new WhileShown(this, &workspace, &Workspace::localeChanged, fillRoles);
    new WhileShown(this, &workspace, &Workspace::packChanged, [this, fillRoles] {
        fillRoles();
        refresh();
    });
    fillRoles();
    refresh();
}

std::vector<std::string> ProofView::locales() const {
    std::vector<std::string> tags;
    std::ranges::transform(mWorkspace.working().pack().texts.languages, std::back_inserter(tags), &Language::locale);
    if (mHasPseudo->isChecked() && !tags.empty())
        for (const text::Pseudo kind : {text::Pseudo::Long, text::Pseudo::RightToLeft})
            tags.emplace_back(nameOf(kind));
    return tags;
}

void ProofView::refresh() {
    *std::exchange(mStop, std::make_shared<std::atomic_bool>()) = true;
    mSearch.abandon();
    auto sheet = ProofSheet::open(mWorkspace.working().loaded(), mWorkspace.files(), locales());
    QStringList reasons;
    for (const Problem& problem : sheet ? Problems() : sheet.error())
        reasons << qt(toString(problem));
    mFailure = reasons.join('\n');
    mCanvas->setSheet(sheet ? std::optional(std::move(*sheet)) : std::nullopt);
    if (mCanvas->sheet())
        findFlaws();
    showRows();
}

void ProofView::findFlaws() {
    mSearch.start(
        [files = mWorkspace.files().fresh(), tags = locales(), stop = mStop] {
            Flagged flagged;
            auto sheet = ProofSheet::open(workshop::loadForEditing(files), files, tags);
            if (!sheet)
                return flagged;
            for (const Id<Candidate> candidate : sheet->pack().displayOrder)
                for (std::size_t language = 0; language < tags.size() && !*stop; ++language)
                    if (isFlawed(*sheet, candidate, language))
                        flagged.emplace(sheet->pack().candidates[candidate].id, language);
            return flagged;
        },
        [this](Flagged flagged) {
            mFlagged = std::move(flagged);
            showRows();
        });
}

void ProofView::showRows() {
    const std::optional<ProofSheet>& sheet = mCanvas->sheet();
    mExportAction->setEnabled(sheet && !mExport.isRunning());
    if (!sheet) {
        mSummary->setText(tr("No proof can be drawn"));
        return mCanvas->setRows({}, mFailure);
    }
    std::vector<ProofCanvas::Row> rows;
    int all = 0, flagged = 0;
    for (const Id<Candidate> candidate : candidatesOf(sheet->pack(), mRole->chosenId()))
        for (std::size_t language = 0; language < sheet->displays().size(); ++language) {
            const bool isFlagged = mFlagged.contains({sheet->pack().candidates[candidate].id, language});
            ++all;
            flagged += isFlagged;
            if (isFlagged || !mIsOnlyFlagged->isChecked())
                rows.push_back({candidate, language});
        }
    mSummary->setText(mExport.isRunning()   ? tr("Writing the page…")
                      : mSearch.isRunning() ? tr("Looking for flaws…")
                      : flagged == 0        ? tr("Nothing is flagged")
                                            : tr("Flagged rows: %1 of %2").arg(flagged).arg(all));
    mCanvas->setRows(std::move(rows), mSummary->text());
}

void ProofView::exportPage() {
    const QString path = askWhereToExport(this, mWorkspace, "proof.html", "HTML (*.html)");
    if (path.isEmpty())
        return;
    mExport.start(
        [path, files = mWorkspace.files().fresh(), tags = locales(), role = mRole->chosenId()]() -> Result<void> {
            auto sheet = ProofSheet::open(workshop::loadForEditing(files), files, tags);
            if (!sheet)
                return Failure(toString(sheet.error().back()));
            return workshop::writeFile(toPath(path), proofPage(*sheet, files, candidatesOf(sheet->pack(), role)));
        },
        [this](const Result<void>& written) {
            showRows();
            if (!written)
                tellOfFailure(this, tr("Export the proof sheet"), written.error());
        });
    showRows();
}

} // namespace maeul::editor
