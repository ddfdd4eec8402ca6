#pragma once

#include <maeul/economy/game.hpp>

#include <variant>

namespace maeul {

/// A start and timed steps, which give the same save wherever they are played.
struct Replay {
    /// Writes the save and reads it again.
    struct Reload {
        bool operator==(const Reload&) const = default;
    };
    struct SetLocale {
        std::string locale;
        bool operator==(const SetLocale&) const = default;
    };

    struct Step {
        Instant at = 0;
        std::variant<Command, Reload, SetLocale> action;
        bool operator==(const Step&) const = default;
    };

    /// Without one, a new game starts.
    std::optional<Save> save{};
    std::string locale{};
    Amount seed = 1;
    std::vector<Step> steps{};

    bool operator==(const Replay&) const = default;
};

/// `files` is where a save that the replay names by its path is looked for. Empty if there were errors.
std::optional<Replay> readReplay(const json::Document& document, const Files& files, const Pack& pack,
                                 Problems& problems);
/// The save goes in whole, so the file stands alone. The pack tells which kind of place an assignment names.
json::Tree toJson(const Replay& replay, const Pack& pack);

/// One command, written as a replay's step without its time.
std::optional<Command> readCommand(const json::Document& document, const Pack& pack, Problems& problems);
json::Tree toJson(const Command& command, const Pack& pack);

/// The game before the first step; empty if the pack has no economy.
std::optional<Game> startOf(const Replay& replay, PackPtr pack);
Events playStep(Game& game, const Replay::Step& step);

json::Tree toJson(const Event& event, const Pack& pack);

} // namespace maeul
