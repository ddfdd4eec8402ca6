#pragma once

#include <maeul/content/reader.hpp>
#include <maeul/economy/replay.hpp>

/// How one command, or one step of a replay, is written.
namespace maeul {

/// `time` is that of the step before, and becomes this one's.
std::optional<Replay::Step> readStep(json::Value step, std::optional<Instant>& time, const Pack& pack, Reader& reader);

/// Writes what the verb needs, even if it is empty, and nothing that it ignores. So every command can be read again.
void addCommand(json::Tree& step, const Command& command, const Pack& pack);

} // namespace maeul
