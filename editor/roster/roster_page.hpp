#pragma once

#include "roster_model.hpp"

#include "common/page.hpp"
#include "common/record_box.hpp"
#include "common/sorted_model.hpp"
#include "common/widgets.hpp"

#include <maeul/workshop/roster_filter.hpp>

#include <QStackedWidget>

namespace maeul::editor {

class CardView;

class RosterPage : public Page {
    Q_OBJECT

public:
    explicit RosterPage(Workspace& workspace);
    /// A candidate.
    void reveal(workshop::RecordRef record) override;

private:
    QLayout* makeFilterBar();
    void showTable();
    QAbstractItemView* currentView() const;
    void loadPack();
    void refresh();
    void applyFilter();
    void clearFilter();
    void select(const std::string& id);
    void showDetail();

    Workspace& mWorkspace;
    std::optional<workshop::RosterSearch> mSearch;
    RosterModel* mModel;
    std::string mSelected;

    QLineEdit* mWords = makeSearchBox(tr("Search in any language, or by initials: ㅂㄹ"));
    RecordBox* mRole = new RecordBox("role", tr("Role"));
    RecordBox* mPersona = new RecordBox("persona", tr("Persona"));
    QComboBox* mCurrency = new QComboBox;
    QLabel* mCount = makeMutedLabel({});
    QStackedWidget* mViews = new QStackedWidget;
    CardView* mCards;
    /// Made when first shown.
    QTableView* mTable = nullptr;
    SortedModel* mSorted = nullptr;
    QScrollArea* mDetail;
};

} // namespace maeul::editor
