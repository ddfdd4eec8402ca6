#pragma once

#include <maeul/content/field.hpp>
#include <maeul/content/records.hpp>
#include <maeul/save/part_state.hpp>

/// The village's file, as it is written. The field tables in shapes.cpp say what each member means.
namespace maeul::village {

inline constexpr std::string_view partKey = "villageDay";

inline constexpr int minutesInDay = 1440;
inline constexpr int lastMinute = 2 * minutesInDay;
inline constexpr int mostAffinity = 100;

namespace limits {
inline constexpr int coordinate = 100'000;
inline constexpr std::size_t places = 10'000;
inline constexpr std::size_t placeDepth = 16;
inline constexpr std::size_t stops = 48;
inline constexpr std::size_t meetings = 48;
inline constexpr std::size_t lines = 10'000;
inline constexpr std::size_t overlays = 64;
inline constexpr std::size_t residents = 1'000;
inline constexpr std::size_t hostPlaces = 1'000;
/// In the whole village at once.
inline constexpr std::size_t news = 64;
inline constexpr std::size_t nameBytes = 600;
} // namespace limits

enum class Weather { Clear, Cloudy, Rain, Snow };
enum class TimeOfDay { Morning, Afternoon, Evening, Night };
enum class Speech { Chatter, Meeting, Rumour, Remark, Greeting, Answer };
/// What an answer may be about, besides nothing.
enum class Topic { Gift, LikedGift, Request, Thanks };

constexpr auto namesOf(Weather) {
    return std::to_array<std::string_view>({"clear", "cloudy", "rain", "snow"});
}
constexpr auto namesOf(TimeOfDay) {
    return std::to_array<std::string_view>({"morning", "afternoon", "evening", "night"});
}
constexpr auto namesOf(Speech) {
    return std::to_array<std::string_view>({"chatter", "meeting", "rumour", "remark", "greeting", "answer"});
}
constexpr auto namesOf(Topic) {
    return std::to_array<std::string_view>({"gift", "likedGift", "request", "thanks"});
}

constexpr bool isWet(Weather weather) {
    return weather == Weather::Rain || weather == Weather::Snow;
}

/// Said among villagers at a meeting minute, and not to the player.
constexpr bool isOverheard(Speech kind) {
    return kind <= Speech::Rumour;
}

struct ClockRules {
    int dayStart = 360;
    int dayEnd = 1800;
    int minuteMs = 700;
    int seasonDays = 28;
    int afternoon = 720;
    int evening = 1080;
    int night = 1320;

    Season seasonOf(std::int64_t day) const { return Season((day - 1) / seasonDays % 4); }
    TimeOfDay timeOf(int minute) const {
        return TimeOfDay((minute >= afternoon) + (minute >= evening) + (minute >= night));
    }
};

struct WeatherOdds {
    int clear = 0;
    int cloudy = 0;
    int rain = 0;
    int snow = 0;

    /// By weather. Without any odds it is always clear.
    std::array<int, 4> weights() const { return {cloudy + rain + snow == 0 ? 1 : clear, cloudy, rain, snow}; }
};

struct Climate {
    WeatherOdds spring;
    WeatherOdds summer;
    WeatherOdds autumn;
    WeatherOdds winter;

    const WeatherOdds& operator[](Season season) const {
        return *std::array{&spring, &summer, &autumn, &winter}[std::size_t(season)];
    }
};

struct Place {
    int x = 0;
    int y = 0;
    int radius = 24;
    std::string parent{};
    std::string plot{};
    bool indoors = false;
    bool chatter = false;
    std::string name{};
};

struct Stop {
    int minute = 0;
    std::string place;
};

/// What it leaves out comes from the role's, and then from that for anyone.
struct Routine {
    std::optional<std::string> home{};
    std::optional<std::vector<Stop>> schedule{};
    std::optional<std::string> rain{};
    std::optional<std::vector<Id<Item>>> likes{};
};

struct Routines {
    Routine anyone;
    Entries<Id<Role>, Routine> roles;
    Entries<Id<Candidate>, Routine> candidates;
};

struct Line {
    Speech kind = Speech::Chatter;
    std::string text;
    Id<Candidate> candidate;
    Id<Persona> persona;
    Id<Role> role;
    std::optional<Season> season;
    std::optional<Weather> weather;
    std::optional<TimeOfDay> time;
    std::string place;
    int minAffinity = 0;
    int maxAffinity = mostAffinity;
    std::string about;
};

struct MemoryRules {
    int news = 6;
    int days = 5;
    int lines = 8;
    int gifts = 5;
};

struct Friendship {
    int talk = 1;
    int gift = 3;
    int likedGift = 8;
    int request = 12;
    int requestPercent = 15;
    int requestCount = 5;
};

struct Rules {
    ClockRules clock;
    Climate weather;
    int walkSpeed = 20;
    std::optional<int> street;
    std::string centre;
    std::vector<std::string> plots;
    std::vector<std::string> removedPlots;
    Entries<std::string, Place> places;
    Routines routines;
    std::vector<int> meetings;
    std::vector<std::string> deeds;
    MemoryRules memory;
    Friendship friendship;
    std::vector<Line> lines;
};

const Shape& shapeOf(std::type_identity<Rules>);
const Shape& shapeOf(std::type_identity<Place>);

} // namespace maeul::village
