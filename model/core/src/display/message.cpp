#include <maeul/display/message.hpp>

namespace maeul {

std::vector<TimePart> largestPartsOf(Duration duration) {
    constexpr std::array<std::int64_t, 4> secondsIn{86400, 3600, 60, 1};
    const std::int64_t seconds = duration.ms > 0 ? (duration.ms - 1) / 1000 + 1 : 0;
    std::size_t unit = 0;
    while (unit + 1 < secondsIn.size() && seconds < secondsIn[unit])
        ++unit;
    std::vector<TimePart> parts{{TimeUnit(unit), seconds / secondsIn[unit]}};
    if (const std::int64_t rest = seconds % secondsIn[unit]; rest > 0 && rest >= secondsIn[unit + 1])
        parts.push_back({TimeUnit(unit + 1), rest / secondsIn[unit + 1]});
    return parts;
}

} // namespace maeul
