#include <maeul/workshop/screens.hpp>

#include <maeul/content/codecs.hpp>

namespace maeul::workshop {

static const Shape& shapeOf(std::type_identity<TextBox>) {
    static const Shape shape{
        "text box",
        {field<&TextBox::width>("width", "the room for the text itself, in pixels", {Presence::Required, 8, 2000}),
         field<&TextBox::size>("size", "the font's size, in pixels to the em", {Presence::Required, 4, 200}),
         field<&TextBox::lines>("lines", "how many lines fit", {Presence::Required, 1, 50})}};
    return shape;
}

const Shape& shapeOf(std::type_identity<Screens>) {
    static const Shape shape{
        "screens",
        {field<&Screens::fonts>("fonts", "font files in the pack, or installed ones by name; each is tried in turn",
                                {.spelling = Spelling::Path}),
         field<&Screens::lineHeight>("lineHeight", "from line to line, in ems", {.min = 1, .max = 4}),
         field<&Screens::name>("name", "a villager's name on their card"),
         field<&Screens::role>("role", "their role, below it"), field<&Screens::persona>("persona", "the chip"),
         field<&Screens::bubble>("bubble", "the speech bubble"),
         field<&Screens::intro>("intro", "a candidate's introduction")}};
    return shape;
}

} // namespace maeul::workshop
