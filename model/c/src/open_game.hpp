#pragma once

#include "open_pack.hpp"

#include <maeul/economy/game.hpp>

namespace maeul::c {

struct OpenGame {
    /// The icon that last popped over a villager.
    struct Pop {
        Id<Item> item{};
        Instant at = 0;
    };

    std::shared_ptr<SharedPack> shared;
    Game game;
    Problems problems;
    std::vector<Pop> pops{};
    std::string json{};

    /// After anything but a poll: makes ahead what the frames of these villagers will need.
    void prepareFrames();
};

inline Handles<maeul_game, OpenGame> games(1, "game");

inline maeul_status checkAmount(std::int64_t number, std::string_view parameter) {
    if (number >= 0 && number <= limits::amount)
        return MAEUL_OK;
    return fail(MAEUL_BAD_ARGUMENT, concat(parameter, " must be from 0 to 2^53 - 1, and is ", number));
}

} // namespace maeul::c
