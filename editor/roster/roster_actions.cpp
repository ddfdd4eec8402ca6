#include "roster_actions.hpp"

#include "records/action_button.hpp"
#include "records/record_actions.hpp"

namespace maeul::editor {

using workshop::RecordRef;

RosterActions::RosterActions(Workspace& workspace) : mWorkspace(workspace) {
    setObjectName("inspector");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 12, 6);
    row->setSpacing(6);
    connect(addActionButton(*row, tr("Add candidate…"), "addCandidate", tr("With texts, a persona and a look"),
                            Qt::CTRL | Qt::Key_N),
            &QAction::triggered, this, [this] { announce(askToAdd(this, mWorkspace, TableKind::Roster, mCandidate)); });
    connect(addActionButton(*row, tr("Add role…"), "addRole", tr("With candidates and work of its own"),
                            Qt::CTRL | Qt::SHIFT | Qt::Key_N),
            &QAction::triggered, this, &RosterActions::addRole);
    row->addStretch();

    const auto add = [&](const QString& text, const char* name, const QString& help, const QKeySequence& keys,
                         const std::function<void(RecordRef)>& act) {
        QAction* action = addActionButton(*row, text, name, help, keys);
        connect(action, &QAction::triggered, this, [this, act] {
            if (const Id<Candidate> id = mWorkspace.working().pack().candidates.find(mCandidate))
                act(workshop::refTo(id));
        });
        addAction(action);
        return action;
    };
    add(tr("Edit"), "edit", tr("Their fields and texts"), Qt::CTRL | Qt::Key_E,
        [this](RecordRef record) { Q_EMIT mWorkspace.editRequested(record); });
    mEditLook = add(tr("Edit look"), "editLook", tr("Their layers and colours"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                    [this](RecordRef) {
                        if (const Id<Character> look = mWorkspace.working().pack().characters.find(mCandidate))
                            Q_EMIT mWorkspace.revealRequested(workshop::refTo(look));
                        else
                            Q_EMIT mWorkspace.refused(tr("They have no character definition to edit."));
                    });
    add(tr("Duplicate…"), "duplicate", tr("With the same texts, persona and look"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
        [this](RecordRef record) { announce(askToDuplicate(this, mWorkspace, record)); });
    add(tr("Rename…"), "rename", tr("Change their id everywhere"), Qt::Key_F2,
        [this](RecordRef record) { askToRename(this, mWorkspace, record); });
    add(tr("Find references"), "references", tr("Find where the pack names them"), Qt::SHIFT | Qt::Key_F12,
        [this](RecordRef record) { showReferences(this, mWorkspace, record); });
    add(tr("Delete…"), "delete", tr("See what goes with them first"), Qt::Key_Delete,
        [this](RecordRef record) { askToDelete(this, mWorkspace, {&record, 1}); });
}

void RosterActions::setCandidate(const std::string& id) {
    mCandidate = id;
    for (QAction* action : actions())
        action->setEnabled(mWorkspace.pack().candidates.find(id) &&
                           (action != mEditLook || mWorkspace.pack().sheets.isLoaded()));
}

void RosterActions::addRole() {
    const Candidate* chosen = mWorkspace.pack().candidates.get(mCandidate);
    const std::string like = chosen && chosen->role ? mWorkspace.pack().roles[chosen->role].id : "";
    const auto role = askToAdd(this, mWorkspace, TableKind::Roles, like);
    if (!role)
        return;
    const Pack& pack = mWorkspace.pack();
    if (const auto first = std::ranges::find(pack.candidates, pack.roles.find(*role), &Candidate::role);
        first != pack.candidates.end())
        announce(first->id);
}

void RosterActions::announce(const std::optional<std::string>& added) {
    if (added)
        Q_EMIT candidateAdded(*added);
}

} // namespace maeul::editor
