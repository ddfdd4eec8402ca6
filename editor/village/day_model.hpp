#pragma once

#include "common/workspace.hpp"

#include <maeul/text/formatter.hpp>
#include <maeul/workshop/day_preview.hpp>

namespace maeul::editor {

/// The day that the Village page shows, in which every candidate lives there.
class DayModel : public QObject {
    Q_OBJECT

public:
    DayModel(Workspace& opened, QObject* parent) : QObject(parent), workspace(opened) {}

    Workspace& workspace;

    /// Plays the day again on the pack as it now is.
    void reload();
    /// Lets go of a pack that is gone.
    void forget() { mPreview.reset(); }
    /// Null while the pack cannot be played.
    const workshop::DayPreview* preview() const { return mPreview ? &*mPreview : nullptr; }

    void setSeason(Season season);
    /// Empty for the date's own.
    void setWeather(std::optional<village::Weather> weather);
    void seek(int minute);
    /// Lets real time pass. False at the day's end.
    bool run(int ms);
    /// With the part of a minute that has run.
    village::Clock clock() const;

    /// The player does this at the present minute, and again whenever the day is played.
    void act(Command command);
    void clearActs();
    bool hasActs() const { return !mActs.empty(); }

    /// An index into the day's people; empty if there are none.
    std::optional<std::size_t> chosen() const;
    void choose(std::string id);

    QString wordsOf(const Event& event) const;

Q_SIGNALS:
    /// Every pointer into the preview is void.
    void reloaded();
    /// Another minute, or another villager.
    void changed();

private:
    std::optional<workshop::DayPreview> mPreview;
    std::vector<workshop::DayPreview::Act> mActs;
    Season mSeason = Season::Spring;
    std::optional<village::Weather> mWeather;
    int mMinute = 780;
    int mMs = 0;
    std::string mChosen;
    mutable text::Formatter mFormatter;
};

} // namespace maeul::editor
