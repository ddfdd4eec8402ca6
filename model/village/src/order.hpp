#pragma once

#include <maeul/content/reader.hpp>
#include <maeul/village/memory.hpp>

namespace maeul::village {

enum class Instruction {
    Resume,
    Pause,
    SetTime,
    SetDay,
    SetDayStart,
    SetDayEnd,
    EndDay,
    AtDayEnd,
    SetWeather,
    FollowWall,
    OwnClock,
    SavePolicy,
    Saved,
    PutPlace,
    RemovePlot,
    PutResident,
    RemoveResident,
    Send,
    Say,
    Visit,
    Greet,
    Talk,
    Gift,
    Fulfil,
    Deed
};

constexpr auto namesOf(Instruction) {
    return std::to_array<std::string_view>({"resume",      "pause",          "setTime",  "setDay",     "setDayStart",
                                            "setDayEnd",   "endDay",         "atDayEnd", "setWeather", "followWall",
                                            "ownClock",    "savePolicy",     "saved",    "putPlace",   "removePlot",
                                            "putResident", "removeResident", "send",     "say",        "visit",
                                            "greet",       "talk",           "gift",     "fulfil",     "deed"});
}

/// One of the village's commands. Each verb has only some of these.
struct Order {
    Instruction verb = Instruction::Resume;
    int minute = 0;
    std::int64_t day = 1;
    int utcOffset = 0;
    DayEnd then = DayEnd::NextDay;
    std::optional<Weather> weather;
    SavePolicy policy = SavePolicy::Live;
    std::string villager;
    std::string place;
    std::string plot;
    std::string item;
    std::string deed;
    std::optional<std::string> text;

    /// What is left out of a place or a resident stays as it was.
    std::optional<int> x, y, radius;
    std::optional<bool> indoors, chatter;
    std::optional<std::string> parent, name, look, home, rain;
    std::optional<std::vector<Stop>> schedule;
};

/// Its `do` must be one of the village's.
Order readOrder(json::Value command, Reader& reader);

} // namespace maeul::village
