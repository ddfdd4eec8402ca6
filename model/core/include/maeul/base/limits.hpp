#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these is refused at once. Each is far above what a real pack needs.
namespace maeul::limits {

inline constexpr std::size_t fileBytes = std::size_t(64) << 20;
inline constexpr std::size_t nesting = 128;
inline constexpr std::size_t valuesInFile = 4'000'000;
/// Such as 1e999. Each costs another pass over the file.
inline constexpr int hugeNumbersInFile = 16;
inline constexpr std::size_t idLength = 64;
inline constexpr std::size_t textKeyLength = 512;
/// The largest whole number that JavaScript reads exactly.
inline constexpr std::int64_t amount = (std::int64_t(1) << 53) - 1;

} // namespace maeul::limits
