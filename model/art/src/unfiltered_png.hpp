#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace maeul::art {

/// The pixels of a PNG that has a byte for each, no interlacing and no filters, as the baker's sheets do. libdeflate
/// unpacks these several times as fast as the zlib under libspng, and verifies the same checksums.
/// Empty for any other file, sound or not, which is then libspng's to decode or to explain.
std::optional<std::vector<std::uint8_t>> readUnfilteredPixels(std::string_view png, std::size_t width,
                                                              std::size_t height);

} // namespace maeul::art
