#pragma once

#include <string>
#include <string_view>

/// What a trip through a spreadsheet does to a cell that nobody edited.
namespace maeul::workshop {

/// The same but for padding, line ends and the composition of its letters.
bool isRespelt(std::string_view before, std::string_view after);

/// The same number with a mark before its last three digits, which alone would be ambiguous: `1,025` for 1.025.
bool isRegrouped(std::string_view before, std::string after);

/// The same, but with `?` for letters that the file's encoding lacks.
bool hasLostLetters(std::string_view before, std::string_view after);

/// Such as `#REF!`.
bool isFormulaError(std::string_view cell);

} // namespace maeul::workshop
