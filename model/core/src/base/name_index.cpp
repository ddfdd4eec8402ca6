#include <maeul/base/name_index.hpp>

namespace maeul {

std::size_t NameIndex::slotOf(std::string_view name) const {
    const std::size_t mask = mSlots.size() - 1;
    std::size_t slot = std::hash<std::string_view>{}(name)&mask;
    while (mSlots[slot] != 0 && (*this)[mSlots[slot] - 1] != name)
        slot = (slot + 1) & mask;
    return slot;
}

std::optional<std::uint32_t> NameIndex::find(std::string_view name) const {
    const std::uint32_t entry = mSlots[slotOf(name)];
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

NameIndex::Added NameIndex::add(std::string_view name) {
    std::uint32_t& entry = mSlots[slotOf(name)];
    if (entry != 0)
        return {entry - 1, false};
    mLetters += name;
    mEnds.push_back(std::uint32_t(mLetters.size()));
    entry = size();
    if (size() > mSlots.size() / 2) {
        mSlots.assign(mSlots.size() * 4, 0);
        for (std::uint32_t index = 0; index < size(); ++index)
            mSlots[slotOf((*this)[index])] = index + 1;
    }
    return {size() - 1, true};
}

} // namespace maeul
