#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace maeul {

/// FNV-1a in sixteen hex digits, which any host can repeat in three lines. It finds accidents, not forgeries.
inline std::string checksumOf(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : bytes)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    std::string hex;
    for (int shift = 60; shift >= 0; shift -= 4)
        hex += "0123456789abcdef"[hash >> shift & 15];
    return hex;
}

} // namespace maeul
