#include <maeul/art/hash.hpp>

#include <fmt/core.h>
#include <xxhash.h>

namespace maeul::art {

Hash& Hash::add(std::string_view bytes) {
    mValue = XXH3_64bits_withSeed(bytes.data(), bytes.size(), mValue);
    return *this;
}

Hash& Hash::add(std::int64_t number) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, std::uint64_t(number));
    mValue = XXH3_64bits_withSeed(&bytes, sizeof bytes, mValue);
    return *this;
}

std::string Hash::hex() const {
    return fmt::format("{:016x}", mValue);
}

} // namespace maeul::art
