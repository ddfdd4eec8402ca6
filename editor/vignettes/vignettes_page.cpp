#include "vignettes_page.hpp"

#include "gallery.hpp"
#include "inspector.hpp"

#include "common/while_shown.hpp"

#include <QBoxLayout>
#include <QSplitter>

namespace maeul::editor {

VignettesPage::VignettesPage(Workspace& workspace)
    : mWorkspace(workspace), mGallery(new Gallery(workspace)), mInspector(new Inspector(workspace)) {
    auto* splitter = new QSplitter;
    splitter->addWidget(mGallery);
    splitter->addWidget(mInspector);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({750, 530});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(mGallery);

    connect(mGallery, &QListWidget::currentRowChanged, this, &VignettesPage::showCurrentRole);
    new WhileShown(this, &workspace, &Workspace::packChanged, [this] { refresh(); });
    connect(&workspace, &Workspace::localeChanged, this, &VignettesPage::refresh);
    refresh();
}

void VignettesPage::refresh() {
    mGallery->refill();
    showCurrentRole();
}

void VignettesPage::showCurrentRole() {
    const int row = mGallery->currentRow();
    mInspector->showRole(row < 0 ? Id<Role>() : Id<Role>{std::uint32_t(row)});
}

void VignettesPage::reveal(workshop::RecordRef record) {
    const bool isCandidate = record.table == TableKind::Roster;
    const Id<Role> role =
        isCandidate ? mWorkspace.pack().candidates.records[record.index].role : Id<Role>{record.index};
    if (role)
        mGallery->setCurrentRow(int(role.index));
    if (isCandidate)
        mInspector->choose(mWorkspace.pack().candidates.records[record.index]);
}

void VignettesPage::takeOver(Page& replaced) {
    const auto& old = static_cast<const VignettesPage&>(replaced);
    mGallery->setCurrentRow(std::min(old.mGallery->currentRow(), mGallery->count() - 1));
}

} // namespace maeul::editor
