#pragma once

#include "day_model.hpp"

#include "common/page.hpp"

#include <QElapsedTimer>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace maeul::editor {

class MapView;

class VillagePage : public Page {
    Q_OBJECT

public:
    explicit VillagePage(Workspace& workspace);

    void reveal(workshop::RecordRef record) override;

protected:
    void hideEvent(QHideEvent*) override;

private:
    QLayout* makeControls();
    void showChoices();
    void showTime();
    void tick();

    DayModel* mModel;
    MapView* mMap;
    QLabel* mUnplayable;
    QWidget* mContent;
    QComboBox* mSeason;
    QComboBox* mWeather;
    QComboBox* mSpeed;
    QToolButton* mPlay;
    QSlider* mScrubber;
    QLabel* mTime;
    QTimer mTicker;
    QElapsedTimer mSinceTick;
};

} // namespace maeul::editor
