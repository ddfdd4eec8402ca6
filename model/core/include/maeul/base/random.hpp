#pragma once

#include <cstdint>
#include <string_view>

namespace maeul {

/// SplitMix64. The standard library's distributions differ between compilers; this does not.
class Random {
public:
    /// Each `stream` of one seed is a sequence of its own.
    constexpr explicit Random(std::uint64_t seed, std::string_view stream = {}) : mState(seed) {
        for (const char c : stream)
            mState = next() ^ static_cast<unsigned char>(c);
    }

    constexpr std::uint64_t next() {
        std::uint64_t bits = mState += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 up to, but not including, `bound`.
    constexpr std::uint64_t below(std::uint64_t bound) { return next() % bound; }

    template <class Options>
    constexpr const auto& pick(const Options& options) {
        return options[std::size_t(below(options.size()))];
    }

private:
    std::uint64_t mState;
};

} // namespace maeul
