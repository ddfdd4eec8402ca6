#pragma once

#include <maeul/art/result.hpp>

#include <string_view>

namespace maeul::workshop {

/// The JSON spelling of a number that was typed, or shown by a spreadsheet, with any country's separators.
/// It fails where two countries would read different numbers.
Result<std::string> plainNumber(std::string_view typed, bool isWhole, bool hasDecimalCommas);

} // namespace maeul::workshop
