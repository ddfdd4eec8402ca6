#pragma once

#include <maeul/base/fixed.hpp>
#include <maeul/content/field.hpp>

namespace maeul::workshop {

/// The room that a game gives one text, in pixels.
struct TextBox {
    int width = 200;
    int size = 13;
    int lines = 1;
};

/// `data/screens.json`: how the game draws a villager's words.
struct Screens {
    std::vector<std::string> fonts{"NanumBarunGothic.ttf", "DejaVuSans.ttf"};
    Fixed lineHeight{1350};
    TextBox name{150, 15, 1};
    TextBox role{150, 12, 1};
    TextBox persona{100, 11, 1};
    TextBox bubble{200, 13, 4};
    TextBox intro{280, 13, 7};
};

const Shape& shapeOf(std::type_identity<Screens>);

} // namespace maeul::workshop
