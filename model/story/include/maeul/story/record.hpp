#pragma once

#include <maeul/story/script.hpp>

/// What a turn is told, and what a save keeps of it. The field tables in record.cpp say what each member means.
namespace maeul::story {

inline constexpr std::size_t longestReply = 65'536;

struct Cell {
    std::string place{};
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

struct DeedDone {
    Deed deed = Deed::Help;
    std::string place{};

    auto operator<=>(const DeedDone&) const = default;
};

struct Spent {
    std::string flag{};
    Fixed amount{};
};

/// An outcome, or the wish to have the game find one.
enum class FightReport { Victory, Defeat, Flee, Play };

constexpr auto namesOf(FightReport) {
    return std::to_array<std::string_view>({"victory", "defeat", "flee", "play"});
}

/// What has happened since the last turn.
struct Happened {
    std::string place{};
    Several<Cell, 0, 1024> steps{};
    std::optional<FightReport> fight{};
    Several<std::string, 0, 64> broke{};
    Several<DeedDone, 0, 64> deeds{};
    std::string rest{};
    Several<Spent, 0, 64> spent{};
    std::string message{};
    bool shade = false;
    std::optional<std::int64_t> day{};
    std::optional<int> minute{};
};

const Shape& shapeOf(std::type_identity<Happened>);

enum class By { Host, Engine, Gm };

constexpr auto namesOf(By) {
    return std::to_array<std::string_view>({"host", "engine", "gm"});
}

struct Hold {
    std::string place{};
    std::optional<Season> to{};
    bool over = false;
};

/// Values that resulted, never changes to them. It is written as "a=1;b=true".
struct Assignments : std::vector<std::pair<std::string, Literal>> {};
std::string toString(const Assignments& assignments);

/// Ids are texts, since the script may no longer have them.
struct Record {
    template <class Element>
    using List = Several<Element, 0, 100'000>;

    std::int64_t turn = 1;
    By by = By::Engine;
    std::string event{};
    List<int> acts{};
    Assignments set{};
    List<std::string> show{};
    std::string fight{};
    std::string ending{};
    std::optional<std::string> music{};
    List<Hold> seasons{};
    std::string exposure{};
    std::optional<std::int64_t> since{};
    std::int64_t bitten = 0;
    std::optional<std::string> held{};
    std::string rearmed{};

    List<std::string> moves{};
    List<DeedDone> deeds{};
    List<std::string> named{};
    List<std::string> keys{};
    std::optional<Outcome> outcome{};
    std::string rest{};
    List<std::string> broke{};
    List<Cell> steps{};
    std::optional<std::int64_t> day{};
    std::optional<Season> season{};

    /// The turn for which it is the latest news. What the host says comes before the events, and the rest after.
    std::int64_t dueTurn() const { return by == By::Host ? turn : turn + 1; }
    /// At least as many values as it is written with.
    std::size_t weight() const;
};

const Shape& shapeOf(std::type_identity<Record>);
json::Tree toJson(const Record& record);

} // namespace maeul::story
