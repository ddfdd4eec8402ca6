#pragma once

#include "sandbox.hpp"

#include "vignettes/film.hpp"

#include <QAbstractButton>
#include <QBasicTimer>

class QLabel;

namespace maeul::editor {

/// The chosen villager at work, under their speech bubble. They speak when they are clicked.
class LiveStage : public QAbstractButton {
    Q_OBJECT

public:
    explicit LiveStage(const Sandbox& sandbox);

    /// The path of the icon that is in the air; empty if none is.
    std::string poppingIcon() const;

protected:
    void paintEvent(QPaintEvent*) override;
    void timerEvent(QTimerEvent* event) override;
    void showEvent(QShowEvent*) override;
    void hideEvent(QHideEvent*) override;

private:
    void follow();
    void react(const Events& events);
    void pop(const std::string& villagerId, const std::string& iconPath);
    void say(Situation situation);

    const Sandbox& mSandbox;
    VignetteChoice mChoice;
    std::optional<Film> mFilm;
    std::string mPoppedIcon;
    Situation mSituation = Situation::Greet;
    QLabel* mSpeech;
    QBasicTimer mTicker;
};

} // namespace maeul::editor
