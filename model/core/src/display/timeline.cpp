#include <maeul/display/timeline.hpp>

#include <algorithm>

namespace maeul {

Timeline::Timeline(int cycleMs, int steps, std::optional<int> contactStep) : mCycleMs(cycleMs), mSteps(steps) {
    if (contactStep && *contactStep > 0 && *contactStep < steps)
        mContact = contactStep;
}

int Timeline::timeInCycle(std::int64_t ms) const {
    return int((ms % mCycleMs + mCycleMs) % mCycleMs);
}

int Timeline::startOf(int step) const {
    if (!mContact)
        return mCycleMs * step / mSteps;
    const int atWindUpPace = cueMs() * step / *mContact;
    if (step <= *mContact)
        return atWindUpPace;
    return std::min(atWindUpPace, cueMs() + (mCycleMs - cueMs()) * (step - *mContact) / (mSteps - *mContact));
}

int Timeline::stepAt(std::int64_t ms) const {
    const int time = timeInCycle(ms);
    int step = mSteps - 1;
    while (startOf(step) > time)
        --step;
    return step;
}

std::int64_t Timeline::cuesBetween(std::int64_t fromMs, std::int64_t toMs) const {
    const auto cuesUpTo = [&](std::int64_t ms) { return ms < cueMs() ? 0 : (ms - cueMs()) / mCycleMs + 1; };
    return std::max<std::int64_t>(0, cuesUpTo(toMs) - cuesUpTo(fromMs));
}

IconPop iconPopAt(std::int64_t ageMs) {
    constexpr int duration = IconPop::durationMs;
    constexpr int height = 22;
    if (ageMs < 0 || ageMs >= duration)
        return {};
    // It leaps, slows as it rises, and fades over the last third.
    const int left = duration - int(ageMs);
    return {height - height * left * left / (duration * duration), std::min(255, 255 * 3 * left / duration)};
}

} // namespace maeul
