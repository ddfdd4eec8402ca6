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
    std::optional<std::uint32_t> find(std::string_view name) const;

    std::uint32_t size() const { return std::uint32_t(mEnds.size() - 1); }
    std::string_view operator[](std::uint32_t index) const {
        return {mLetters.data() + mEnds[index], mEnds[index + 1] - mEnds[index]};
    }

private:
    std::size_t slotOf(std::string_view name) const;

    std::string mLetters;
    std::vector<std::uint32_t> mEnds{0};
    /// Open addressing, at most half full. A slot holds an index plus one, or zero.
    std::vector<std::uint32_t> mSlots = std::vector<std::uint32_t>(16);
};

} // namespace maeul
