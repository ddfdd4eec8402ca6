#pragma once

#include <maeul/village/village.hpp>

namespace maeul::village {

/// The names of the village's events.
namespace events {
inline constexpr std::string_view morning = "morning";
inline constexpr std::string_view dayOver = "dayOver";
inline constexpr std::string_view saveDue = "saveDue";
inline constexpr std::string_view said = "said";
inline constexpr std::string_view gifted = "gifted";
inline constexpr std::string_view fulfilled = "fulfilled";
} // namespace events

std::vector<MessageKind> textsNeededBy(const Rules& rules);

} // namespace maeul::village
