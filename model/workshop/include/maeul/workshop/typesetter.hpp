#pragma once

#include <maeul/art/result.hpp>
#include <maeul/workshop/screens.hpp>

namespace maeul::workshop {

/// A text as it falls in its box. Lengths are in pixels from the box's top left corner.
struct Paragraph {
    struct Glyph {
        /// For `Typesetter::outlineOf`.
        std::uint32_t id;
        /// On the baseline.
        float x;
        float y;
    };

    std::vector<Glyph> glyphs{};
    std::vector<std::string> lines{};
    /// Of the widest line.
    float width = 0;
    float lineHeight = 0;
    /// The characters that no font has, each once.
    std::u32string missing{};
};

/// In ems, with y growing downwards. `verb` is M, L, Q, C or Z, as in SVG.
struct Stroke {
    char verb;
    std::vector<float> points;
};

/// Shapes and wraps text with a game's own fonts, without a window. It is for one thread.
class Typesetter {
public:
    /// The bytes of each font. Fails with the index of one that is no font.
    static std::expected<Typesetter, std::size_t> open(std::vector<std::string> fonts);

    /// Wraps where the language allows it, and Korean only at spaces. A word that is wider than the box sticks out,
    /// and a box of one line does not wrap.
    Paragraph set(std::string_view text, const std::string& locale, const TextBox& box, Fixed lineHeight);
    std::vector<Stroke> outlineOf(std::uint32_t glyph) const;

private:
    class Fonts;
    std::shared_ptr<Fonts> mFonts;
};

} // namespace maeul::workshop
