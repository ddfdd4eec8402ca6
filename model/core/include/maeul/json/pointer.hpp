#pragma once

#include <maeul/json/document.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// JSON pointers, as in RFC 6901.
namespace maeul::json {

/// The unescaped keys and indices of a pointer.
using Path = std::vector<std::string>;

/// Empty unless the text is empty or starts with a slash, and has `~` only in `~0` and `~1`.
std::optional<Path> parsePointer(std::string_view pointer);
std::string pointerOf(std::span<const std::string> path);
void appendToPointer(std::string& pointer, std::string_view key);

/// Absent if there is none. An index must be written without leading zeros.
Value valueAt(Value root, std::span<const std::string> path);

/// With `*` for each index, so that one field of all villagers has one name.
std::string generalised(std::string_view pointer);

} // namespace maeul::json
