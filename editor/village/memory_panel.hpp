#pragma once

#include "day_model.hpp"

#include <QScrollArea>

class QComboBox;
class QLabel;
class QToolButton;

namespace maeul::editor {

/// What the chosen villager remembers, and what the player can do for them to remember.
class MemoryPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit MemoryPanel(DayModel& model);

private:
    void listDeeds();
    void showMemory();
    const village::Person& person() const { return mModel.preview()->day().people()[*mModel.chosen()]; }
    QStringList newsOf(const json::Tree& memory) const;
    QStringList dealingsOf(const json::Tree& memory) const;
    QStringList saidToday() const;

    DayModel& mModel;
    QWidget* mPortrait;
    QLabel* mName;
    QLabel* mState;
    QComboBox* mDeeds;
    QToolButton* mGift;
    QToolButton* mFulfil;
    QToolButton* mClear;
    QLabel* mNews;
    QLabel* mDealings;
    QLabel* mSaid;
};

} // namespace maeul::editor
