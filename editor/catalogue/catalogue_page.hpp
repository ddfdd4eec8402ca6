#pragma once

#include "catalogue_model.hpp"

#include "common/page.hpp"
#include "common/sorted_model.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"

#include <QComboBox>

namespace maeul::editor {

class CataloguePage : public Page {
    Q_OBJECT

public:
    explicit CataloguePage(Workspace& workspace);
    /// A record of any of the catalogue's tables.
    void reveal(workshop::RecordRef record) override;
    void takeOver(Page& replaced) override;

private:
    void refresh();
    void applyFilter();
    void clearFilter();
    void showEntry(const QModelIndex& index);
    QWidget* makeDetail(const workshop::CatalogueEntry& entry);

    Workspace& mWorkspace;
    WhileShown* mWhileShown = new WhileShown(this, mWorkspace, [this] { refresh(); });
    CatalogueModel* mModel;
    SortedModel* mSorted;
    TableKind mSelectedTable = TableKind::Items;
    std::string mSelectedId;

    QLineEdit* mWords = makeSearchBox(tr("Search the catalogue in any language"));
    QComboBox* mKind = new QComboBox;
    QLabel* mCount = makeMutedLabel({});
    QTableView* mTable = makeTable("table", tr("Catalogue"));
    QScrollArea* mDetail = makeDetailPane(350);
};

} // namespace maeul::editor
