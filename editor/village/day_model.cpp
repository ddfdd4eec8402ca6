#include "day_model.hpp"

#include "common/strings.hpp"

#include <maeul/economy/screens.hpp>

namespace maeul::editor {

void DayModel::reload() {
    mPreview.reset();
    const Pack& pack = workspace.pack();
    if (const village::Village* village = village::villageOf(pack); village && !pack.isDamaged) {
        const std::int64_t date = 1 + std::int64_t(mSeason) * village->rules.clock.seasonDays;
        if (auto opened = workshop::DayPreview::open(workspace.display(),
                                                     {workshop::everyoneRecruited(pack), date, mWeather, mActs}))
            mPreview = std::move(*opened);
    }
    if (mPreview)
        mPreview->seek(mMinute = std::clamp(mMinute, mPreview->firstMinute(), mPreview->lastMinute()));
    Q_EMIT reloaded();
    Q_EMIT changed();
}

void DayModel::setSeason(Season season) {
    mSeason = season;
    reload();
}

void DayModel::setWeather(std::optional<village::Weather> weather) {
    mWeather = weather;
    reload();
}

void DayModel::seek(int minute) {
    if (!mPreview || minute == mMinute)
        return;
    mPreview->seek(mMinute = std::clamp(minute, mPreview->firstMinute(), mPreview->lastMinute()));
    mMs = 0;
    Q_EMIT changed();
}

bool DayModel::run(int ms) {
    if (!mPreview)
        return false;
    const auto [minutes, rest] = std::div(mMs + ms, mPreview->day().village().rules.clock.minuteMs);
    seek(mMinute + minutes);
    mMs = rest;
    return mMinute < mPreview->lastMinute();
}

village::Clock DayModel::clock() const {
    return mPreview->day().clockAt(*mPreview->game().save().settledAt + mMs);
}

void DayModel::act(Command command) {
    const auto later = std::ranges::upper_bound(mActs, mMinute, {}, &workshop::DayPreview::Act::minute);
    mActs.insert(later, {mMinute, std::move(command)});
    reload();
}

void DayModel::clearActs() {
    mActs.clear();
    reload();
}

std::optional<std::size_t> DayModel::chosen() const {
    if (!mPreview || mPreview->day().people().empty())
        return std::nullopt;
    return mPreview->day().find(mPreview->game(), mChosen).value_or(0);
}

void DayModel::choose(std::string id) {
    mChosen = std::move(id);
    Q_EMIT changed();
}

QString DayModel::wordsOf(const Event& event) const {
    const Display& display = mPreview->game().display();
    return qt(mFormatter.format(display, messageOf(display, event)));
}

} // namespace maeul::editor
