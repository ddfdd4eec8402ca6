#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maeul {

/// Numbers names in the order they are added. A look-up never allocates, and all names share one buffer.
class NameIndex {
public:
    struct Added {
        std::uint32_t index;
        bool isNew;
    };

    Added add(std::string_view name);
    std::optional<std::uint32_t> find(std::string_view name) const {
        const std::uint32_t entry = entryOf(name);
        return entry == 0 ? std::nullopt : std::optional(entry - 1);
    }

    std::uint32_t size() const { return std::uint32_t(mEnds.size() - 1); }
    std::string_view operator[](std::uint32_t index) const {
        return {mLetters.data() + mEnds[index], mEnds[index + 1] - mEnds[index]};
    }

private:
    /// Apart from `find`, since GCC returns an optional through memory, which stalls the caller.
    std::uint32_t entryOf(std::string_view name) const;
    std::size_t slotOf(std::string_view name, std::uint32_t hash) const;
    std::uint32_t mask() const { return std::uint32_t(mSlots.size() - 1); }
    void grow();

    std::string mLetters;
    std::vector<std::uint32_t> mEnds{0};
    /// Open addressing, at most a quarter full, since a collision is a mispredicted branch. A free slot is zero.
    /// Another has an index plus one, under the bits of its name's hash that did not choose the slot, so that a look-up
    /// seldom reads the letters of other names.
    std::vector<std::uint32_t> mSlots = std::vector<std::uint32_t>(32);
};

} // namespace maeul
