#pragma once

#include "fitting.hpp"

#include "common/page.hpp"
#include "common/while_shown.hpp"
#include "common/widgets.hpp"
#include "records/bookmark.hpp"

class QListView;

namespace maeul::editor {

class CharacterModel;
class ColorsPanel;
class LayersPanel;
class LookPreview;

class LooksPage : public Page {
    Q_OBJECT

public:
    explicit LooksPage(Workspace& workspace);
    /// A character of the working copy.
    void reveal(workshop::RecordRef record) override;
    void takeOver(Page& replaced) override;

private:
    QWidget* makeBrowser();
    QWidget* makeColorsPane();
    void refresh();
    void search();
    void choose(const std::string& id);
    void showProblems();
    QString whyNotBaked() const;
    const Pack& pack() const { return mFitting.workspace.working().pack(); }

    WhileShown* mWhileShown;
    Fitting mFitting;
    Bookmark mChosen;
    CharacterModel* mModel;
    QLineEdit* mWords = makeSearchBox(tr("Search"));
    QListView* mCharacters;
    LayersPanel* mLayers;
    ColorsPanel* mColors;
    LookPreview* mPreview;
    QLabel* mNotBaked;
    QLabel* mProblems;
    QWidget* mBench = new QWidget;
    QLabel* mNobody = makeMutedLabel(tr("The pack has no character definitions."));
};

} // namespace maeul::editor
