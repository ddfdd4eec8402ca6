#pragma once

#include "text_cell.hpp"

#include "common/page.hpp"
#include "common/workspace.hpp"

class QStackedWidget;
class QTabBar;

namespace maeul::editor {

class ProofView;
class SwitchView;
class TextsView;

/// For translators and testers: the texts, the proof sheet and the switch test. Each is made when it is first shown.
class LanguagesPage : public Page {
    Q_OBJECT

public:
    enum class View { Texts, Proof, SwitchTest };

    explicit LanguagesPage(Workspace& workspace);

    /// No record has its home here.
    void reveal(workshop::RecordRef) override {}
    void reveal(const TextCell& cell);
    void showView(View view);
    bool isBusy() const override;
    void takeOver(Page& replaced) override;

private:
    QWidget* widgetOf(View view);

    Workspace& mWorkspace;
    QTabBar* mTabs;
    QStackedWidget* mStack;
    TextsView* mTexts = nullptr;
    ProofView* mProof = nullptr;
    SwitchView* mSwitch = nullptr;
};

} // namespace maeul::editor
