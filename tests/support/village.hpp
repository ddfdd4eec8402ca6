#pragma once

#include <maeul/base/random.hpp>
#include <maeul/economy/game.hpp>

namespace maeul::test {

inline constexpr Instant newYear = 1'767'225'600'000;
inline constexpr std::int64_t second = 1000;
inline constexpr std::int64_t minute = 60 * second;
inline constexpr std::int64_t hour = 60 * minute;
inline constexpr std::int64_t day = 24 * hour;

enum class Numbers {
    /// Those written in village.cpp.
    Usual,
    /// At random, such that everything happens within seconds.
    Brisk,
    /// At random the least or the most that a pack may say, or now and then the usual.
    Extreme,
    Least,
    Most
};

/// A pack in memory with an economy and a role of each kind, so that the shipped one is free to change.
PackPtr villagePack(Numbers numbers = Numbers::Usual, std::uint64_t seed = 0);
MemoryFiles villageFiles(Numbers numbers = Numbers::Usual, std::uint64_t seed = 0);
/// For its texts; without pictures.
PackPtr shippedEconomy();

/// These throw if the save is refused.
Save saveFrom(const std::string& json, const Pack& pack);
Game gameFrom(const std::string& json, const PackPtr& pack = villagePack());
Game reloaded(const Game& game);

/// A game on the usual pack at `newYear`, with these members in its one villager, whose id is `v`.
Game gameWith(const std::string& villager, const std::string& restOfSave = R"("gold": 0)");

/// Such as "collected wheat 3; sold wheat 3 6g; refused maxLevel". Amounts of zero are left out.
std::string told(const Events& events);

} // namespace maeul::test
