#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace maeul::art {

/// A fingerprint for noticing change. It is the same on every machine, and is no defence against forgery.
class Hash {
public:
    Hash& add(std::string_view bytes);
    Hash& add(std::int64_t number);
    Hash& add(const Hash& other) { return add(std::int64_t(other.mValue)); }

    std::uint64_t value() const { return mValue; }
    std::string hex() const;

private:
    std::uint64_t mValue = 0;
};

} // namespace maeul::art
