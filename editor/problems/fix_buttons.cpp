#include "fix_buttons.hpp"

#include "problems_panel.hpp"

#include "common/model_words.hpp"
#include "common/strings.hpp"

#include <maeul/workshop/fixes.hpp>

#include <QBoxLayout>

namespace maeul::editor {

FixButtons::FixButtons(Workspace& workspace, const ProblemsPanel& panel) : mWorkspace(workspace), mPanel(panel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 8, 0);
    row->setAlignment(Qt::AlignLeft);
    // Long titles must not widen the pane.
    setMinimumWidth(1);
    // A fix changes the problems, and its button cannot be deleted while it is being clicked.
    mDelay.setSingleShot(true);
    mDelay.callOnTimeout(this, &FixButtons::refill);
    connect(&panel, &ProblemsPanel::causeShown, this, [this] { mDelay.start(0); });
}

void FixButtons::refill() {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    qDeleteAll(findChildren<QToolButton*>());
    const Problem* problem = mPanel.current();
    for (const workshop::Fix& fix : problem ? fixesFor(mWorkspace.working(), *problem) : std::vector<workshop::Fix>()) {
        QToolButton* button =
            makeButton(withoutMnemonic(translatedPhrase(fix.title)), "fix", toolTipOf(translatedPhrase(fix.title)));
        connect(button, &QToolButton::clicked, this, [this, fix] { mWorkspace.edit(fix.make(mWorkspace.working())); });
        layout()->addWidget(button);
        button->show();
    }
    if (auto* first = findChild<QToolButton*>(); first && hadFocus)
        first->setFocus();
}

} // namespace maeul::editor
