#include <maeul/base/name_index.hpp>

#include <cstring>
#include <utility>

namespace maeul {
namespace {

/// Eight letters at a time. On names this short, std::hash is the larger part of a look-up.
inline std::uint32_t hashOf(std::string_view name) {
    std::uint64_t hash = name.size();
    std::uint64_t word = 0;
    const auto mix = [&] { hash = (hash ^ (hash >> 32) ^ word ^ (word >> 32)) * 0x9E3779B97F4A7C15; };
    if (name.size() < sizeof word) {
        for (const char letter : name)
            word = word << 8 | static_cast<unsigned char>(letter);
    } else {
        const std::size_t last = name.size() - sizeof word;
        for (std::size_t at = 0; at < last; at += sizeof word) {
            std::memcpy(&word, name.data() + at, sizeof word);
            mix();
        }
        std::memcpy(&word, name.data() + last, sizeof word);
    }
    mix();
    return std::uint32_t(hash >> 32);
}

} // namespace

inline std::size_t NameIndex::slotOf(std::string_view name, std::uint32_t hash) const {
    const std::size_t mask = mSlots.size() - 1;
    std::size_t slot = hash & mask;
    while (mSlots[slot].entry != 0 && (mSlots[slot].hash != hash || (*this)[mSlots[slot].entry - 1] != name))
        slot = (slot + 1) & mask;
    return slot;
}

std::uint32_t NameIndex::entryOf(std::string_view name) const {
    return mSlots[slotOf(name, hashOf(name))].entry;
}

NameIndex::Added NameIndex::add(std::string_view name) {
    const std::uint32_t hash = hashOf(name);
    Slot& slot = mSlots[slotOf(name, hash)];
    if (slot.entry != 0)
        return {slot.entry - 1, false};
    mLetters += name;
    mEnds.push_back(std::uint32_t(mLetters.size()));
    slot = {hash, size()};
    if (size() > mSlots.size() / 2)
        grow();
    return {size() - 1, true};
}

void NameIndex::grow() {
    for (const Slot slot : std::exchange(mSlots, std::vector<Slot>(mSlots.size() * 4)))
        if (slot.entry != 0)
            mSlots[slotOf((*this)[slot.entry - 1], slot.hash)] = slot;
}

} // namespace maeul
