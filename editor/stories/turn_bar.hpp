#pragma once

#include "story_model.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace maeul::editor {

/// What the designer does in a play-test, as the player and as the Game Master.
class TurnBar : public QWidget {
    Q_OBJECT

public:
    explicit TurnBar(StoryModel& model);

private:
    void listChoices();
    void showState();
    void playTurn();
    void saveReplay();
    /// False if it was refused, which is then shown.
    bool play(const Command& command);

    StoryModel& mModel;
    QComboBox* mPlace;
    QComboBox* mFight;
    QComboBox* mCandidate;
    QLineEdit* mMessage;
    QLineEdit* mMore;
    QLineEdit* mReply;
    QToolButton* mNextDay;
    QToolButton* mBack;
    QLabel* mRefusal;
};

} // namespace maeul::editor
