#pragma once

#include <maeul/base/amount.hpp>
#include <maeul/json/tree.hpp>

namespace maeul {

class Game;
class PartTurn;

enum class Season { Spring, Summer, Autumn, Winter };

constexpr auto namesOf(Season) {
    return std::to_array<std::string_view>({"spring", "summer", "autumn", "winter"});
}

/// The date and time that one part keeps, for the others to read.
struct Calendar {
    std::int64_t day = 1;
    /// Since that day's midnight; it may be past 1440.
    std::int64_t minute = 0;
    Season season = Season::Spring;
};

/// A Part in play.
class PartState {
public:
    virtual ~PartState() = default;

    virtual std::unique_ptr<PartState> clone() const = 0;
    virtual std::string_view key() const = 0;
    /// Null while there is nothing to keep, so that a game that never uses the part has no trace of it.
    virtual json::Tree toJson() const = 0;

    /// Once, when its game has been made.
    virtual void join(const Game&) {}
    /// Before every command.
    virtual void settle(PartTurn&) {}
    /// For one of its own commands, which has been checked.
    virtual void act(PartTurn& turn, json::Value command) = 0;
    /// After every command, whose own events start at `first`.
    virtual void observe(PartTurn&, std::size_t /*first*/) {}

    virtual std::span<const std::string_view> views() const = 0;
    /// Empty if the argument names nothing.
    virtual std::optional<json::Tree> view(const Game& game, std::string_view name,
                                           std::string_view argument) const = 0;
    virtual std::optional<Calendar> calendar() const { return std::nullopt; }
};

/// Gives a PartState the ways of a value.
class SavedPart {
public:
    explicit SavedPart(std::unique_ptr<PartState> state) : mState(std::move(state)) {}
    SavedPart(const SavedPart& other) : mState(other->clone()) {}
    SavedPart(SavedPart&&) = default;
    SavedPart& operator=(SavedPart other) {
        mState = std::move(other.mState);
        return *this;
    }
    ~SavedPart() = default;

    PartState* operator->() { return mState.get(); }
    const PartState* operator->() const { return mState.get(); }
    const PartState& operator*() const { return *mState; }
    bool operator==(const SavedPart& other) const { return mState->toJson() == other->toJson(); }

private:
    std::unique_ptr<PartState> mState;
};

} // namespace maeul
