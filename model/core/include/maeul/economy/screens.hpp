#pragma once

#include <maeul/display/message.hpp>
#include <maeul/display/vignette.hpp>
#include <maeul/display/villager.hpp>
#include <maeul/economy/game.hpp>

/// What a game's screens show of the economy, as plain values and as messages.
namespace maeul {

/// The foot of a villager's detail card.
struct CardFootView {
    /// Empty for a villager whose role is unknown.
    std::optional<CardFoot> kind{};
    /// What waits to be collected, of how much there is room for.
    Amount held = 0;
    Amount capacity = 0;
    std::optional<Instant> stopsAt{};
    /// The label of the button into the kitchen or forge; only a crafter has one.
    std::optional<Message> button{};
    std::vector<Message> lines{};
};

CardFootView cardFoot(const Game& game, std::size_t villager);

/// Where a gatherer or fighter can be sent, or what a crafter or builder can make, with what still stands in the way.
struct Option {
    TableKind table;
    std::string_view id;
    int level;
    bool isCurrent = false;
    std::optional<Reason> lock{};
};

std::vector<Option> optionsOf(const Game& game, std::size_t villager);

/// Why a command would be refused as things stand, for a screen to say before it is tried. It plays on a copy.
std::optional<Event> refusalOf(const Game& game, const Command& command);

VignetteChoice vignetteOf(const Game& game, std::size_t villager);
/// The icon to pop when `Game::popsIcon` holds: of what they gained last. It does not allocate.
Id<Item> lastOutputOf(const Game& game, std::size_t villager);

Message messageOf(const Display& display, const Event& event);

/// "While you were away": a heading, the village's totals of what was made, then the other events that an
/// `Advance` over that time gave.
std::vector<Message> awaySummary(const Display& display, std::span<const Event> events, Duration away);

std::span<const MessageKind> economyMessages();
/// Those of its economy, if it has one, and of its parts.
std::vector<const MessageKind*> messagesOf(const Pack& pack);
/// Of those arguments. The others are names and times, already put into words.
bool isNumberArgument(std::string_view name);

} // namespace maeul
