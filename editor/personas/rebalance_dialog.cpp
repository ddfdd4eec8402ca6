#include "rebalance_dialog.hpp"

#include "common/strings.hpp"
#include "common/text_table.hpp"
#include "common/theme.hpp"
#include "common/widgets.hpp"

#include <maeul/text/layout.hpp>

#include <QHeaderView>
#include <QPushButton>

namespace maeul::editor {

RebalanceDialog::RebalanceDialog(QWidget* parent, Workspace& workspace, std::span<const Id<Candidate>> pinned)
    : EditDialog(parent, workspace, tr("Rebalance the personas"), tr("Apply")),
      mDisplay(workspace.display()),
      mProposal(workshop::proposeRebalance(mDisplay.pack(), pinned)) {
    const auto& [obstacle, moves, targets] = mProposal;
    body().addWidget(!obstacle.empty() ? makeNote("verdict", tr("No solution: %1.").arg(qt(obstacle)), "error")
                     : moves.empty()
                         ? makeNote("verdict", tr("Every rule holds already."), "good")
                         : makeNote("verdict", tr("These are the fewest changes that satisfy every rule."), "good"));
    if (!pinned.empty())
        body().addWidget(makeNote("pinned", tr("Pinned candidates, who keep their persona: %1").arg(pinned.size())));
    if (!targets.empty())
        addTargets();
    if (!moves.empty())
        addMoves();
    okButton().setEnabled(!moves.empty() || !targets.empty());
}

QString RebalanceDialog::personaName(const std::string& id) const {
    const Persona* persona = mDisplay.pack().personas.get(id);
    return persona ? qt(mDisplay.name(*persona)) : tr("None");
}

void RebalanceDialog::addTargets() {
    QStringList lines;
    for (const auto& [persona, from, to] : mProposal.targets)
        lines << tr("%1: %2 → %3").arg(personaName(persona)).arg(from).arg(to);
    QLabel* targets = makeParagraph(lines.join(",  ").toStdString());
    targets->setObjectName("targets");
    body().addWidget(makeHeading(tr("The way out that changes the targets least")));
    body().addWidget(targets);
    okButton().setText(tr("Change the targets"));
}

void RebalanceDialog::addMoves() {
    const auto cellAt = [this](std::size_t row, int column) -> TextTable::Cell {
        const workshop::Rebalance::Move& move = mProposal.moves[row];
        const Candidate& person = *mDisplay.pack().candidates.get(move.candidate);
        const auto persona = [&](const std::string& id) {
            return TextTable::Cell{personaName(id), theme().of(mDisplay.pack().personas.find(id))};
        };
        switch (column) {
        case 0: return {qt(mDisplay.name(person)) + '\n' + qt(person.id)};
        case 1: return persona(move.from);
        case 2: return persona(move.to);
        default:
            const std::string_view intro = mDisplay.intro(person);
            const std::string_view words = intro.empty() ? mDisplay.say(person, Situation::Greet) : intro;
            return {move.needsRereading ? qt(text::keepingWordsWhole(words)) : QString(), theme().warning};
        }
    };
    QTableView* view = makeTable("moves", tr("Changes of persona"));
    auto* table =
        new TextTable({tr("Who"), tr("From"), tr("To"), tr("Introduction that may no longer fit")}, cellAt, view);
    table->reset(mProposal.moves.size());
    table->showIn(*view, {16, 12, 12, 0});
    view->setFrameShape(QFrame::StyledPanel);
    view->setWordWrap(true);
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 4);
    body().addWidget(makeHeading(tr("Changes of persona (%1)").arg(mProposal.moves.size())));
    body().addWidget(view, 1);
    view->setMinimumSize(QSize(50, 15) * fontMetrics().height());
    setMinimumWidth(view->minimumWidth() + 36);
    if (!mProposal.targets.empty())
        okButton().setText(tr("Change targets and personas"));
}

Result<workshop::Edit> RebalanceDialog::makeEdit() const {
    for (const workshop::Rebalance::Move& move : mProposal.moves)
        if (!pack().candidates.find(move.candidate))
            return Failure(tr("The pack has changed on disk. Cancel, and rebalance again.").toStdString());
    return applyRebalance(workspace().working(), mProposal);
}

} // namespace maeul::editor
