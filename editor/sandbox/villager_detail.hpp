#pragma once

#include "panel_parts.hpp"

namespace maeul::editor {

/// The chosen villager in full, and all that can be done with them.
class VillagerDetail : public QWidget {
    Q_OBJECT

public:
    explicit VillagerDetail(Sandbox& sandbox);

private:
    QLayout* makeHeader();
    void refresh();
    void showFoot();

    Sandbox& mSandbox;
    QWidget* mContent = new QWidget;
    QLabel* mHint = makeMutedLabel(tr("The chosen villager is shown here, at work."));
    QIcon mPortrait;
    QLabel* mName = makeLabel({}, 1.3, true);
    QLabel* mStanding = makeMutedLabel({});
    QLabel* mFoot = makeParagraph({});
    QToolButton* mLevelUp = nullptr;
};

} // namespace maeul::editor
