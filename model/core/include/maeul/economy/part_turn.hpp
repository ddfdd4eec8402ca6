#pragma once

#include <maeul/economy/game.hpp>

namespace maeul {

class Turn;

/// What a part may do to the game while a command is carried out.
class PartTurn {
public:
    PartTurn(Turn& turn, const Command& command) : mTurn(turn), mCommand(command) {}

    const Game& game() const;
    const Command& command() const { return mCommand; }
    Instant now() const { return *game().save().settledAt; }
    const Events& events() const;

    /// By id or rosterId, or by a rosterId that has since been renamed.
    std::optional<std::size_t> find(std::string_view villager) const;

    void emit(std::string_view name, json::Tree details, std::optional<std::size_t> villager = {});
    /// Always false, so that a check can return it.
    bool refuse(Reason reason, std::string_view subject);

    /// Refuses if the inventory has too few.
    bool take(std::string_view item, Amount count);
    void give(std::string_view item, Amount count);
    /// Without paying. The candidate must have a role, and not be in the village.
    void welcome(const Candidate& candidate);
    /// As the command does. False if they stay, since their queue holds work that the pack does not know.
    bool dismiss(std::size_t villager);
    /// A fighter recovers as after a lost run.
    void knockDown(std::size_t villager);

private:
    Turn& mTurn;
    const Command& mCommand;
};

/// A command of an optional part, such as `partCommand("setTime", {{"minute", 600}})`.
Command partCommand(std::string_view verb, std::initializer_list<json::Tree::Member> members = {});

} // namespace maeul
