#pragma once

#include <maeul/display/display.hpp>
#include <maeul/story/state.hpp>

/// A story as JSON, with its texts in the display's language. docs/stories.md gives each shape.
namespace maeul::story {

/// The text of a key; any other text as it is written.
std::string_view wordsOf(const Display& display, std::string_view text);
/// An effect's details, with each text put into words and each creature's number into its name.
json::Tree inWords(const Display& display, const json::Tree& details);

/// The positions of the entries that this turn brings up, in the script's order.
std::vector<std::size_t> knowledgeOf(const State& state, const Party& party);

/// For the player: the quests and clocks that are shown, and the ending.
json::Tree journalOf(const State& state, const Display& display);
/// For the Game Master.
json::Tree briefingOf(const State& state, const Party& party, const Display& display);
/// For a designer: what stands in the way of each event.
json::Tree obstaclesOf(const State& state, const Party& party);

/// In the script's own terms, such as `trust >= 2` and `arrive square`.
std::string describe(const Condition& condition);
std::string describe(const Trigger& trigger);

} // namespace maeul::story
