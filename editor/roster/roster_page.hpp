#pragma once

#include "roster_model.hpp"

#include "common/page.hpp"
#include "common/record_box.hpp"
#include "common/sorted_model.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"
#include "records/bookmark.hpp"

#include <maeul/workshop/roster_filter.hpp>

#include <QStackedWidget>

namespace maeul::editor {

class CandidateDetail;
class CardView;
class RosterActions;

class RosterPage : public Page {
    Q_OBJECT

public:
    explicit RosterPage(Workspace& workspace);
    /// A candidate.
    void reveal(workshop::RecordRef record) override;
    void takeOver(Page& replaced) override;

private:
    QLayout* makeFilterBar();
    void showTable();
    QAbstractItemView* currentView() const;
    void offerActionsIn(QWidget& view) const;
    void refresh();
    void forget();
    void applyFilter();
    void clearFilter();
    void select(const std::string& id);
    void bringIntoView(const std::string& id);
    void showDetail();

    WhileShown* mWhileShown;
    Workspace& mWorkspace;
    std::optional<workshop::RosterSearch> mSearch;
    RosterModel* mModel;
    Bookmark mSelected;
    /// How far the list was scrolled when it was emptied.
    std::optional<int> mScrolled;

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
    CandidateDetail* mCandidate;
    RosterActions* mActions;
};

} // namespace maeul::editor
