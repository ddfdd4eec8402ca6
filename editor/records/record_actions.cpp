#include "record_actions.hpp"

#include "add_dialog.hpp"
#include "rename_dialog.hpp"
#include "uses_view.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"
#include "common/widgets.hpp"

#include <QCoreApplication>
#include <QPushButton>

#include <set>

namespace maeul::editor {
namespace {

using workshop::RecordRef;
using workshop::Use;

/// A record in a way that outlasts a change on disk.
struct Named {
    Named(const Pack& pack, RecordRef record) : table(record.table), id(idOf(pack, record)) {}

    std::optional<RecordRef> in(const Pack& pack) const {
        const auto index = pack.table(table).ids.find(id);
        return index ? std::optional(RecordRef{table, *index}) : std::nullopt;
    }

    TableKind table;
    std::string id;
};

class DeleteDialog : public EditDialog {
    Q_DECLARE_TR_FUNCTIONS(DeleteDialog)

public:
    DeleteDialog(QWidget* parent, Workspace& workspace, std::span<const RecordRef> records)
        : EditDialog(parent, workspace, titleFor(workspace.working().pack(), records), tr("Delete")) {
        const std::set<RecordRef> doomed(records.begin(), records.end());
        std::vector<Use> dependants, own;
        for (const RecordRef record : doomed) {
            mRecords.emplace_back(pack(), record);
            for (Use& use : usesOf(workspace.working(), record))
                if (use.isOwn || !use.by || !doomed.contains(*use.by))
                    (use.isOwn ? own : dependants).push_back(std::move(use));
        }
        body().addWidget(dependants.empty()
                             ? makeNote("verdict", tr("Nothing else in the pack depends on it."), "good")
                             : makeNote("verdict", tr("What depends on it stays, and becomes problems."), "error"));
        addUses("dependants", tr("Depends on it (%1)"), std::move(dependants));
        addUses("own", tr("Goes with it (%1)"), std::move(own));
        okButton().setFocus();
    }

private:
    static QString titleFor(const Pack& pack, std::span<const RecordRef> records) {
        return records.size() == 1
                   ? tr("Delete the %1 %2").arg(translated(nounOf(records[0].table)), qt(idOf(pack, records[0])))
                   : tr("Delete %1 records").arg(records.size());
    }

    void addUses(const QString& name, const QString& heading, std::vector<Use> uses) {
        if (uses.empty())
            return;
        body().addWidget(makeHeading(heading.arg(uses.size())));
        body().addWidget(makeUsesView(name, std::move(uses)), 1);
    }

    Result<workshop::Edit> makeEdit() const override {
        std::vector<RecordRef> records;
        for (const Named& named : mRecords)
            if (const auto record = named.in(pack()))
                records.push_back(*record);
        return deleteRecords(workspace().working(), records);
    }

    std::vector<Named> mRecords;
};

template <class Dialog, class... Arguments>
std::optional<std::string> askForId(QWidget* parent, Workspace& workspace, const Arguments&... arguments) {
    Dialog dialog(parent, workspace, arguments...);
    return dialog.exec() ? std::optional(dialog.id()) : std::nullopt;
}

} // namespace

std::optional<std::string> askToAdd(QWidget* parent, Workspace& workspace, TableKind table, const std::string& like) {
    return table == TableKind::Roster ? askForId<AddCandidateDialog>(parent, workspace, like)
                                      : askForId<AddRecordDialog>(parent, workspace, table, like);
}

std::optional<std::string> askToDuplicate(QWidget* parent, Workspace& workspace, RecordRef record) {
    return askForId<DuplicateDialog>(parent, workspace, record.table, Named(workspace.working().pack(), record).id);
}

std::optional<std::string> askToRename(QWidget* parent, Workspace& workspace, RecordRef record) {
    return askForId<RenameDialog>(parent, workspace, record.table, Named(workspace.working().pack(), record).id);
}

bool askToDelete(QWidget* parent, Workspace& workspace, std::span<const RecordRef> records) {
    return !records.empty() && DeleteDialog(parent, workspace, records).exec();
}

void showReferences(QWidget* parent, Workspace& workspace, RecordRef record) {
    const Pack& pack = workspace.working().pack();
    std::vector<Use> uses = usesOf(workspace.working(), record);
    std::vector<Named> destinations;
    destinations.reserve(uses.size());
    for (const Use& use : uses)
        destinations.emplace_back(pack, use.by.value_or(record));

    QDialog dialog(parent);
    dialog.setWindowTitle(QDialog::tr("References to %1 (%2)").arg(qt(idOf(pack, record))).arg(uses.size()));
    dialog.resize(QSize(38, 26) * dialog.fontMetrics().height());
    QTableView* view = makeUsesView("uses", std::move(uses));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 14, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(dialog.windowTitle(), 1.25, true));
    layout->addWidget(view, 1);
    layout->addWidget(makeNote("hint", QDialog::tr("Double-click a row, or press Enter, to go to its record.")));
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(view, &QTableView::activated, &dialog, &QDialog::accept);
    if (!dialog.exec())
        return;
    if (const auto found = destinations[view->currentIndex().row()].in(workspace.working().pack()))
        Q_EMIT workspace.revealRequested(*found);
}

} // namespace maeul::editor
