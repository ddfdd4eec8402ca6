#pragma once

#include <maeul/village/clock.hpp>
#include <maeul/village/village.hpp>

/// What a save keeps of the village. The field tables in kept.cpp say what each member means.
namespace maeul::village {

/// Something that the player did to or for someone.
struct News {
    std::int64_t number = 0;
    std::string deed{};
    Who about{};
    std::int64_t morning = 0;
};

struct Recollection {
    std::int64_t news = 0;
    /// The id of whoever told them; empty if they saw it.
    std::string from{};
};

struct Talk {
    std::int64_t day = 1;
    std::int64_t morning = 0;
    int minute = 0;
    std::string text{};
};

struct Gift {
    std::string item{};
    std::int64_t day = 1;
    std::int64_t morning = 0;
};

/// Each list has its oldest entry first.
struct Memory {
    /// Of the villager or resident.
    std::string id{};
    int affinity = 0;
    std::vector<Recollection> news{};
    std::optional<Talk> lastTalk{};
    std::vector<Gift> gifts{};
    std::optional<std::int64_t> fulfilledOn{};
    /// The keys of what they said to the player, and of what they said among themselves since the morning.
    std::vector<std::string> said{};
    std::vector<std::string> saidToday{};

    bool knows(std::int64_t number) const { return std::ranges::contains(news, number, &Recollection::news); }
};

/// Someone whom the host has added.
struct Resident {
    std::string id{};
    std::string name{};
    std::string look{};
    std::optional<std::string> home{};
    std::optional<std::vector<Stop>> schedule{};
    std::optional<std::string> rain{};
};

enum class SavePolicy { Live, Mornings };

constexpr auto namesOf(SavePolicy) {
    return std::to_array<std::string_view>({"live", "mornings"});
}

struct Kept {
    Clock clock{};
    SavePolicy savePolicy = SavePolicy::Live;
    std::string player{};
    Entries<std::string, Place> places{};
    std::vector<std::string> removedPlots{};
    std::vector<Resident> residents{};
    std::int64_t newsCount = 0;
    std::vector<News> news{};
    std::vector<Memory> memories{};
};

const Shape& shapeOf(std::type_identity<Kept>);
json::Tree toJson(const Kept& kept);

} // namespace maeul::village
