#include <maeul/base/name_index.hpp>

#include <cstring>
#include <utility>

namespace maeul {
namespace {

template <class Word>
std::uint64_t wordAt(const char* letters) {
    Word word = 0;
    std::memcpy(&word, letters, sizeof word);
    return word;
}

/// With its size, these are the whole of a name of up to 16 letters. On one so short, std::hash and memcmp would be
/// most of a look-up.
inline std::pair<std::uint64_t, std::uint64_t> endsOf(std::string_view name) {
    const char *begin = name.data(), *end = begin + name.size();
    if (name.size() >= 8)
        return {wordAt<std::uint64_t>(begin), wordAt<std::uint64_t>(end - 8)};
    if (name.size() >= 4)
        return {wordAt<std::uint32_t>(begin), wordAt<std::uint32_t>(end - 4)};
    if (name.size() >= 2)
        return {wordAt<std::uint16_t>(begin), wordAt<std::uint16_t>(end - 2)};
    return {name.empty() ? 0 : wordAt<std::uint8_t>(begin), 0};
}

inline std::uint32_t hashOf(std::string_view name) {
    std::uint64_t hash = name.size();
    const auto mix = [&](std::uint64_t word) {
        hash = (hash ^ (hash >> 32) ^ word ^ (word >> 32)) * 0x9E3779B97F4A7C15;
    };
    const auto [first, last] = endsOf(name);
    mix(first);
    for (std::size_t at = 8; at + 8 < name.size(); at += 8)
        mix(wordAt<std::uint64_t>(name.data() + at));
    mix(last);
    return std::uint32_t(hash >> 32);
}

inline bool isSameName(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a.size() <= 16 ? endsOf(a) == endsOf(b) : a == b);
}

} // namespace

inline std::size_t NameIndex::slotOf(std::string_view name, std::uint32_t hash) const {
    const auto isAnothers = [&](std::uint32_t slot) {
        return slot != 0 && ((slot ^ hash) > mask() || !isSameName((*this)[(slot & mask()) - 1], name));
    };
    std::size_t slot = hash & mask();
    while (isAnothers(mSlots[slot]))
        slot = (slot + 1) & mask();
    return slot;
}

std::uint32_t NameIndex::entryOf(std::string_view name) const {
    return mSlots[slotOf(name, hashOf(name))] & mask();
}

NameIndex::Added NameIndex::add(std::string_view name) {
    const std::uint32_t hash = hashOf(name);
    std::uint32_t& slot = mSlots[slotOf(name, hash)];
    if (slot != 0)
        return {(slot & mask()) - 1, false};
    mLetters += name;
    mEnds.push_back(std::uint32_t(mLetters.size()));
    slot = (hash & ~mask()) | size();
    if (size() > mSlots.size() / 4)
        grow();
    return {size() - 1, true};
}

void NameIndex::grow() {
    mSlots.assign(mSlots.size() * 4, 0);
    for (std::uint32_t index = 0; index < size(); ++index) {
        const std::uint32_t hash = hashOf((*this)[index]);
        mSlots[slotOf((*this)[index], hash)] = (hash & ~mask()) | (index + 1);
    }
}

} // namespace maeul
