#pragma once

#include "text_cell.hpp"
#include "text_preview.hpp"

#include "common/widgets.hpp"
#include "tables/editable_grid.hpp"

#include <QComboBox>

namespace maeul::editor {

/// Every key in every language, to filter and edit, beside a preview of the current one.
class TextsView : public QWidget {
    Q_OBJECT

public:
    explicit TextsView(Workspace& workspace);

    void reveal(const TextCell& cell);
    void takeOver(const TextsView& other);

private:
    void layOut();
    void refresh();
    void offerFilters();
    void filter();
    void clearFilters();
    void showCurrent();
    void showTyping();
    void showHint(const QString& refusal);
    QString chosenLocale() const { return mLanguage->currentData().toString(); }

    Workspace& mWorkspace;
    /// Those of the cell that was last revealed, until the pack changes.
    Problems mFlaws;
    TextsModel* mModel = new TextsModel(mWorkspace, this);
    EditableGrid* mTable = new EditableGrid(mWorkspace, *mModel);
    TextPreview* mPreview = new TextPreview(mWorkspace, *mModel);
    QLineEdit* mWords = makeSearchBox(tr("Search keys and texts"));
    QComboBox* mLanguage = new QComboBox;
    QComboBox* mState = new QComboBox;
    QLabel* mCount = makeMutedLabel({});
    QLabel* mHint = makeParagraph({});
};

} // namespace maeul::editor
