#pragma once

#include <maeul/save/save.hpp>

namespace maeul::workshop {

inline constexpr std::size_t mostMadeVillagers = 50'000;

struct SaveOrder {
    std::int64_t version = defaultSaveVersion;
    std::size_t villagers = 12;
    std::uint64_t seed = 1;
};

/// A village in mid-game, as a save of that version: the pack's steps are undone to get there. Each candidate is in
/// it at most once, and the rest are from before the roster. The same order and pack give the same bytes.
std::string makeSave(const PackPtr& pack, const SaveOrder& order);

} // namespace maeul::workshop
