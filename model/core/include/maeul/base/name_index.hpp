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
    struct Slot {
        /// Kept so that a look-up need not read the letters of other names.
        std::uint32_t hash = 0;
        /// An index plus one, or zero if the slot is free.
        std::uint32_t entry = 0;
    };

    /// Apart from `find`, since GCC returns an optional through memory, which stalls the caller.
    std::uint32_t entryOf(std::string_view name) const;
    std::size_t slotOf(std::string_view name, std::uint32_t hash) const;
    void grow();

    std::string mLetters;
    std::vector<std::uint32_t> mEnds{0};
    /// Open addressing, at most half full.
    std::vector<Slot> mSlots = std::vector<Slot>(16);
};

} // namespace maeul
