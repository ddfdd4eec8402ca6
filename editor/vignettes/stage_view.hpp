#pragma once

#include "film.hpp"

#include <QBasicTimer>
#include <QWidget>

namespace maeul::editor {

/// Plays one vignette, or holds it at a time.
class StageView : public QWidget {
    Q_OBJECT

public:
    explicit StageView(int zoom);

    void load(const Workspace& workspace, const VignetteChoice& choice);
    const art::VignettePlayer* player() const { return mFilm ? mFilm->player() : nullptr; }

    int zoom() const { return mZoom; }
    void setZoom(int zoom);
    void setGuides(bool shown);
    void setPlaying(bool playing);
    /// Within the cycle.
    int time() const;
    void seek(int ms);

Q_SIGNALS:
    void timeChanged(int ms);

protected:
    void paintEvent(QPaintEvent*) override;
    void timerEvent(QTimerEvent*) override;
    void showEvent(QShowEvent*) override;
    void hideEvent(QHideEvent*) override;

private:
    void paintGuides(QPainter& painter) const;

    std::optional<Film> mFilm;
    /// The edition of the pictures that it was made from.
    int mPictures = 0;
    int mZoom = 1;
    bool mShowsGuides = false;
    /// The time, while it stands still; otherwise its distance from the shared clock.
    std::optional<int> mHeldAt;
    qint64 mOffset = 0;
    QBasicTimer mTicker;
};

} // namespace maeul::editor
