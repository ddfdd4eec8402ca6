#include "parts.hpp"

#include "open_game.hpp"

#ifdef MAEUL_WITH_STORY
#include <maeul/story/stories.hpp>
#endif
#ifdef MAEUL_WITH_VILLAGE
#include <maeul/village/day.hpp>
#include <maeul/village/load.hpp>
#endif

using namespace maeul;
using namespace maeul::c;

std::vector<PartLoader> maeul::c::linkedParts() {
    return {
#ifdef MAEUL_WITH_VILLAGE
        village::load,
#endif
#ifdef MAEUL_WITH_STORY
        story::load,
#endif
    };
}

maeul_status maeul_game_people(maeul_game* game, [[maybe_unused]] int64_t now, [[maybe_unused]] maeul_person* people,
                               [[maybe_unused]] size_t room, size_t* count) {
    const auto list = [&]([[maybe_unused]] const OpenGame& open) -> maeul_status {
#ifdef MAEUL_WITH_VILLAGE
        if (const village::Day* day = village::dayOf(open.game)) {
            *count = day->people().size();
            if (const maeul_status status = checkAmount(now, "now"))
                return status;
            if (room < *count)
                return fail(MAEUL_BUFFER_TOO_SMALL,
                            "there are more people than there is room for; count says how many");
            if (!people && *count > 0)
                return missing("people");
            const village::Clock clock = day->clockAt(now);
            const village::Weather weather = day->weatherOf(clock);
            for (const village::Person& person : day->people()) {
                const auto [place, at, facing, isWalking, isIndoors] = day->whereaboutsOf(person, clock, weather);
                *people++ = {stringOf(person.who.id),
                             stringOf(person.characterId),
                             stringOf(day->map()[place].id),
                             at.x,
                             at.y,
                             int32_t(facing),
                             isWalking,
                             isIndoors};
            }
            return MAEUL_OK;
        }
#endif
        return fail(MAEUL_NOT_FOUND, "the pack has no village, or this library was built without it");
    };
    return games.with(game, list, count);
}
