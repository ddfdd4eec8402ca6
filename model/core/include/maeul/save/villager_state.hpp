#pragma once

#include <optional>
#include <string>

namespace maeul {

/// Who a saved villager is. It holds ids as they were saved, since the pack may no longer know them.
struct VillagerState {
    std::string id{};
    /// The name at recruitment, shown only when `rosterId` does not resolve.
    std::string name{};
    std::string role{};
    /// The only source of face, traits and persona. Empty for a villager from before the roster.
    std::optional<std::string> rosterId{};

    bool operator==(const VillagerState&) const = default;
};

} // namespace maeul
