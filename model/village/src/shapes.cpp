#include "stop_codec.hpp"

namespace maeul::village {

constexpr Rule anyMinute{.max = lastMinute};
constexpr Rule coordinate{.min = -limits::coordinate, .max = limits::coordinate};

static const Shape& shapeOf(std::type_identity<ClockRules>) {
    static const Shape shape{
        "clock",
        {field<&ClockRules::dayStart>("dayStart", "the minute at which a day starts", {.max = minutesInDay - 1}),
         field<&ClockRules::dayEnd>("dayEnd", "the minute at which it ends", anyMinute),
         field<&ClockRules::minuteMs>("minuteMs", "how long a game minute lasts", {.min = 1, .max = 60'000}),
         field<&ClockRules::seasonDays>("seasonDays", "the days in a season", {.min = 1, .max = 1000}),
         field<&ClockRules::afternoon>("afternoon", "the minute at which the afternoon starts", anyMinute),
         field<&ClockRules::evening>("evening", "the minute at which the evening starts", anyMinute),
         field<&ClockRules::night>("night", "the minute at which the night starts", anyMinute)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<WeatherOdds>) {
    constexpr Rule odds{.max = 1'000'000};
    static const Shape shape{"odds",
                             {field<&WeatherOdds::clear>("clear", "its share of the days", odds),
                              field<&WeatherOdds::cloudy>("cloudy", "its share of the days", odds),
                              field<&WeatherOdds::rain>("rain", "its share of the days", odds),
                              field<&WeatherOdds::snow>("snow", "its share of the days", odds)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Climate>) {
    static const Shape shape{"weather",
                             {field<&Climate::spring>("spring", "the odds of each weather"),
                              field<&Climate::summer>("summer", "the odds of each weather"),
                              field<&Climate::autumn>("autumn", "the odds of each weather"),
                              field<&Climate::winter>("winter", "the odds of each weather")}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Place>) {
    constexpr Rule needed{Presence::Required, coordinate.min, coordinate.max};
    static const Shape shape{
        "place",
        {field<&Place::x>("x", "how far east it is, in pixels", needed),
         field<&Place::y>("y", "how far south it is, in pixels", needed),
         field<&Place::radius>("radius", "how far from there people stand", {.max = 10'000}),
         field<&Place::parent>("parent", "the place that it is inside"),
         field<&Place::plot>("plot", "the plot that it belongs to; its parent's by default"),
         field<&Place::indoors>("indoors", "whether it keeps the rain off"),
         field<&Place::chatter>("chatter", "whether people chatter there"),
         field<&Place::name>("name", "a text key or a text, if its name is not under the usual key",
                             {.spelling = Spelling::Free})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Routine>) {
    static const Shape shape{"routine",
                             {field<&Routine::home>("home", "where they are before the first entry"),
                              field<&Routine::schedule>("schedule", "the minutes at which they set out, and for where"),
                              field<&Routine::rain>("rain", "where they go in rain or snow, instead of outdoors"),
                              field<&Routine::likes>("likes", "the items that they like, and ask for")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Routines>) {
    static const Shape shape{"routines",
                             {field<&Routines::anyone>("anyone", "what a role's routine leaves out"),
                              field<&Routines::roles>("roles", "a routine for each role"),
                              field<&Routines::candidates>("candidates", "personal exceptions")}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Line>) {
    constexpr Rule affinity{.max = mostAffinity};
    static const Shape shape{"line",
                             {field<&Line::kind>("kind", "the kind of speech", {Presence::Required}),
                              field<&Line::candidate>("candidate", "only this candidate says it"),
                              field<&Line::persona>("persona", "only this persona says it"),
                              field<&Line::role>("role", "only this role says it"),
                              field<&Line::season>("season", "only in this season"),
                              field<&Line::weather>("weather", "only in this weather"),
                              field<&Line::time>("time", "only at this time of day"),
                              field<&Line::place>("place", "only in this place, or inside it"),
                              field<&Line::minAffinity>("minAffinity", "only from this affinity up", affinity),
                              field<&Line::maxAffinity>("maxAffinity", "only up to this affinity", affinity),
                              field<&Line::about>("about", "the deed of a rumour or remark, or the topic of an answer"),
                              field<&Line::text>("text", "the key of what is said",
                                                 {.presence = Presence::Required, .spelling = Spelling::Free})}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<MemoryRules>) {
    constexpr Rule few{.min = 1, .max = 32};
    static const Shape shape{
        "memory",
        {field<&MemoryRules::news>("news", "how many things seen or heard each one keeps", few),
         field<&MemoryRules::days>("days", "after how many mornings those are forgotten", few),
         field<&MemoryRules::lines>("lines", "how many of their own lines count as said lately", few),
         field<&MemoryRules::gifts>("gifts", "how many gifts each one remembers", few)}};
    return shape;
}

static const Shape& shapeOf(std::type_identity<Friendship>) {
    constexpr Rule change{.min = -mostAffinity, .max = mostAffinity};
    static const Shape shape{
        "friendship",
        {field<&Friendship::talk>("talk", "the affinity that a day's first talk brings", change),
         field<&Friendship::gift>("gift", "the affinity that a gift brings", change),
         field<&Friendship::likedGift>("likedGift", "the affinity that a gift they like brings", change),
         field<&Friendship::request>("request", "the affinity that a fulfilled request brings", change),
         field<&Friendship::requestPercent>("requestPercent", "on how many days in 100 each one has a request",
                                            {.max = 100}),
         field<&Friendship::requestCount>("requestCount", "the most items that a request is for",
                                          {.min = 1, .max = 1'000'000})}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Rules>) {
    static const Shape shape{
        "village",
        {field<&Rules::clock>("clock", "the length of a day and of a season"),
         field<&Rules::weather>("weather", "the odds in each season"),
         field<&Rules::walkSpeed>("walkSpeed", "pixels in a game minute", {.min = 1, .max = 100'000}),
         field<&Rules::street>("street", "the y of the street that walks go along", coordinate),
         field<&Rules::centre>("centre", "the place for whoever has no other", {Presence::Required}),
         field<&Rules::plots>("plots", "the ids of the plots"),
         field<&Rules::removedPlots>("removedPlots", "the plots whose places are not there"),
         field<&Rules::places>("places", "the places, by id", {Presence::Required}),
         field<&Rules::routines>("routines", "where everyone lives and goes"),
         field<&Rules::meetings>("meetings", "the minutes at which villagers meet", anyMinute),
         field<&Rules::deeds>("deeds", "the events that become news, the most notable first"),
         field<&Rules::memory>("memory", "the bounds of a villager's memory"),
         field<&Rules::friendship>("friendship", "what changes affinity"),
         field<&Rules::lines>("lines", "all that villagers say")}};
    return shape;
}

} // namespace maeul::village
