#pragma once

#include <maeul/story/state.hpp>

namespace maeul::story {

/// The first place or flag that it names and the story lacks; null if it can be played.
const std::string* unknownIn(const Happened& happened, const Script& script);
void playTurn(State& state, Stage& stage, const Happened& happened);

/// Takes the Game Master's reply to the present turn, and gives it back with an answer in place of each tag.
std::string playReply(State& state, Stage& stage, std::string_view reply);
/// The same, for a game that has no such story.
std::string refuseTags(std::string_view reply);

} // namespace maeul::story
