#pragma once

#include <maeul/display/views.hpp>
#include <maeul/economy/replay.hpp>

/// A game's screens as JSON.
namespace maeul::views {

/// The purse, the bag and who lives there.
json::Tree village(const Game& game);
/// A villager's detail card.
json::Tree card(const Game& game, std::size_t villager);
/// With its message, and the speech bubble that it calls for.
json::Tree event(const Display& display, const Event& event);

/// What a command did. After an `Advance` over `away`, also what to tell the player who returns.
json::Tree outcome(const Display& display, const Events& events, std::optional<Duration> away);

} // namespace maeul::views
