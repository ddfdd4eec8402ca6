#pragma once

#include <maeul/economy/screens.hpp>

namespace maeul {

enum class Line {
    Away,
    AwayQuietly,
    AwayMade,
    Pouch,
    Net,
    Rate,
    Nowhere,
    FullIn,
    Full,
    Kitchen,
    Forge,
    Crafting,
    Ready,
    NoOrders,
    Building,
    Built,
    NoProject,
    Training,
    Fighting,
    Boss,
    Blow,
    Down,
    Health,
    Bag,
    Buff
};

/// The values are in the order of the line's arguments.
Message lineOf(Line line, std::initializer_list<Message::Value> values = {});

std::string nameIn(const Display& display, TableKind table, std::string_view id);

} // namespace maeul
