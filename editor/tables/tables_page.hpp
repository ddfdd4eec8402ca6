#pragma once

#include "source_list.hpp"
#include "table_actions.hpp"

#include "common/page.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"
#include "forms/form.hpp"

namespace maeul::editor {

/// Edits everything in the pack, by tables and forms that the field tables describe.
class TablesPage : public Page {
    Q_OBJECT

public:
    explicit TablesPage(Workspace& workspace);

    void reveal(workshop::RecordRef record) override;
    void reveal(const Place& place);
    void takeOver(Page& replaced) override;

private:
    void layOut();
    const Source& source() const { return *std::ranges::find(mSources, mName, &Source::name); }
    /// False if what is being typed in a cell is refused, and keeps the user where they are.
    bool open(const std::string& name);
    void refresh();
    void showProblems();
    void showForm();
    void showHint(const QString& refusal = {});
    void create();

    Workspace& mWorkspace;
    std::vector<Source> mSources;
    std::string mName = "roster";
    ProblemIndex mProblems;

    GridModel* mModel = new GridModel(mWorkspace, mProblems, this);
    SourceList* mList = new SourceList;
    EditableGrid* mTable = new EditableGrid(mWorkspace, *mModel);
    TableActions* mActions = new TableActions(mWorkspace, *mModel, *mTable);
    Form* mForm = new Form(mWorkspace);
    QLineEdit* mWords = makeSearchBox(tr("Search every column"));
    QLabel* mCount = makeMutedLabel({});
    QLabel* mHint = makeParagraph({});
    QWidget* mBar = new QWidget;
    QWidget* mBrowser = new QWidget;
    QWidget* mNotice = new QWidget;
    QLabel* mNoticeText = makeMutedLabel({});
    QToolButton* mCreate = makeButton(tr("Create it"), "create");
    WhileShown* mWhileShown = new WhileShown(this, mWorkspace, [this] { refresh(); });
};

} // namespace maeul::editor
