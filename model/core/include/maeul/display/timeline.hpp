#pragma once

#include <cstdint>
#include <optional>

namespace maeul {

/// When each step of a vignette's loop is shown. Times are milliseconds since the loop first started.
///
/// The steps before the contact share the time up to the sound cue, so that the blow is seen as it is heard. The rest
/// keep that pace if they can, and the last is held until the loop ends.
class Timeline {
public:
    static constexpr int cuePercent = 35;

    Timeline() = default;
    /// Without a contact, the steps share the loop evenly.
    Timeline(int cycleMs, int steps, std::optional<int> contactStep);

    int cycleMs() const { return mCycleMs; }
    int steps() const { return mSteps; }
    int cueMs() const { return mCycleMs * cuePercent / 100; }

    int timeInCycle(std::int64_t ms) const;
    int startOf(int step) const;
    int stepAt(std::int64_t ms) const;
    /// How many sound cues fall after `fromMs`, up to and including `toMs`. The game plays them.
    std::int64_t cuesBetween(std::int64_t fromMs, std::int64_t toMs) const;

    bool operator==(const Timeline&) const = default;

private:
    int mCycleMs = 1000;
    int mSteps = 1;
    std::optional<int> mContact;
};

/// A game asks for amounts this often, and pops an output icon only when one has really grown.
inline constexpr int pollIntervalMs = 400;

/// An output icon, some time after it popped.
struct IconPop {
    static constexpr int durationMs = 640;
    /// Pixels above where it started.
    int rise = 0;
    /// Of 255.
    int opacity = 0;

    bool operator==(const IconPop&) const = default;
};

IconPop iconPopAt(std::int64_t ageMs);

} // namespace maeul
