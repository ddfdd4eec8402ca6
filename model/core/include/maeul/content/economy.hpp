#pragma once

#include <maeul/base/amount.hpp>

namespace maeul {

/// A price that grows by a factor with each step.
struct Curve {
    Amount first = 0;
    Fixed growth{Fixed::one};

    /// Steps count from 0.
    Amount at(std::int64_t step) const;
    /// Of the steps from `from` up to, but not including, `to`.
    Amount sum(std::int64_t from, std::int64_t to) const;
};

/// The numbers of the game that belong to no one record. economy_shape.cpp says what each means.
struct Economy {
    Amount startingGold = 0;
    Amount startingSeals = 0;
    Fixed dismissRefund{Fixed::one};
    Curve sealCost;

    int maxLevel = 1;
    Curve levelCost;
    Fixed speedPerLevel;
    Fixed spacePerLevel;
    Fixed strengthPerLevel;

    int pouchSize = 1;
    int queueSize = 1;
    int maxBuffs = 1;

    int maxEnchant = 0;
    Curve enchantCost;
    Fixed enchantGain;

    int atk = 1;
    int hp = 1;
    int bagSize = 1;
    int roundMs = 1000;
    int mostRounds = 100;
    int recoverySeconds = 60;
};

} // namespace maeul
