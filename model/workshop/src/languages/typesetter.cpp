#include <maeul/workshop/typesetter.hpp>

#include <maeul/text/layout.hpp>

#include <hb-ot.h>

#include <algorithm>

namespace maeul::workshop {
namespace {

/// Every font is scaled to this many units in an em.
constexpr int em = 4096;
constexpr int glyphBits = 24;
/// In ems.
constexpr float widthOfMissing = 0.7F;

template <char verb, class... Coordinates>
struct Pen {
    static void add(hb_draw_funcs_t*, void* strokes, hb_draw_state_t*, Coordinates... coordinates, void*) {
        std::vector<float> points{(coordinates / em)...};
        for (std::size_t y = 1; y < points.size(); y += 2)
            points[y] = -points[y];
        static_cast<std::vector<Stroke>*>(strokes)->push_back({verb, std::move(points)});
    }
};

} // namespace

class Typesetter::Fonts {
public:
    explicit Fonts(std::vector<std::string> files)
        : mFiles(std::move(files)), mBuffer(hb_buffer_create(), hb_buffer_destroy) {
        for (const std::string& bytes : mFiles) {
            hb_blob_t* blob =
                hb_blob_create(bytes.data(), unsigned(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
            hb_face_t* face = hb_face_create(blob, 0);
            hb_font_set_scale(mFonts.emplace_back(hb_font_create(face), hb_font_destroy).get(), em, em);
            hb_face_destroy(face);
            hb_blob_destroy(blob);
        }
    }

    hb_font_t* operator[](std::size_t index) const { return mFonts[index].get(); }

    /// Adds one line's glyphs from x = 0, in ems, and gives its width.
    float shape(std::string_view line, const std::string& locale, bool isRightToLeft, Paragraph& into) {
        float x = 0;
        for (const auto& [characters, runsLeft] : text::runsOf(line, isRightToLeft)) {
            std::vector<std::pair<std::size_t, std::u32string>> pieces;
            for (const char32_t c : characters) {
                const std::size_t font = !pieces.empty() && text::isAttached(c) ? pieces.back().first : fontFor(c);
                if (pieces.empty() || pieces.back().first != font)
                    pieces.emplace_back(font, U"");
                pieces.back().second += c;
            }
            if (runsLeft)
                std::ranges::reverse(pieces);
            for (const auto& [font, piece] : pieces)
                shapePiece(font, piece, locale, runsLeft, x, into);
        }
        return x;
    }

private:
    std::size_t fontFor(char32_t c) const {
        hb_codepoint_t glyph = 0;
        const auto found = std::ranges::find_if(
            mFonts, [&](const auto& font) { return hb_font_get_nominal_glyph(font.get(), c, &glyph); });
        return found == mFonts.end() ? 0 : std::size_t(found - mFonts.begin());
    }

    void shapePiece(std::size_t font, const std::u32string& piece, const std::string& locale, bool runsLeft, float& x,
                    Paragraph& into) {
        hb_buffer_t* buffer = mBuffer.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
        hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
        hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(piece.data()), int(piece.size()), 0, -1);
        hb_buffer_set_direction(buffer, runsLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_language(buffer, hb_language_from_string(locale.c_str(), -1));
        hb_buffer_guess_segment_properties(buffer);
        hb_shape((*this)[font], buffer, nullptr, 0);
        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        for (unsigned i = 0; i < count; ++i) {
            const char32_t c = piece[glyphs[i].cluster];
            if (glyphs[i].codepoint == 0 && !into.missing.contains(c))
                into.missing += c;
            if (c != U' ')
                into.glyphs.push_back({std::uint32_t(font) << glyphBits | glyphs[i].codepoint,
                                       x + float(places[i].x_offset) / em, float(-places[i].y_offset) / em});
            x += glyphs[i].codepoint == 0 ? widthOfMissing : float(places[i].x_advance) / em;
        }
    }

    std::vector<std::string> mFiles;
    std::vector<std::unique_ptr<hb_font_t, void (*)(hb_font_t*)>> mFonts;
    std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> mBuffer;
};

std::expected<Typesetter, std::size_t> Typesetter::open(std::vector<std::string> fonts) {
    const std::size_t count = fonts.size();
    Typesetter typesetter;
    typesetter.mFonts = std::make_shared<Fonts>(std::move(fonts));
    for (std::size_t font = 0; font < std::max<std::size_t>(1, count); ++font)
        if (count == 0 || hb_face_get_glyph_count(hb_font_get_face((*typesetter.mFonts)[font])) == 0)
            return std::unexpected(font);
    return typesetter;
}

Paragraph Typesetter::set(std::string_view words, const std::string& locale, const TextBox& box, Fixed lineHeight) {
    const auto size = float(box.size);
    const bool isRightToLeft = text::startsRightToLeft(words);
    const auto withoutEndSpace = [](std::string_view line) {
        return line.substr(0, line.find_last_not_of(" \r\n") + 1);
    };
    const auto widthOf = [&](std::string_view piece) {
        Paragraph discarded;
        return size * mFonts->shape(piece, locale, isRightToLeft, discarded);
    };

    Paragraph paragraph{.lineHeight = size * float(lineHeight.thousandths) / Fixed::one};
    const float space = widthOf(" ");
    float used = 0;
    for (const std::string& piece : text::unbreakablePieces(words, locale)) {
        const std::string_view word = withoutEndSpace(piece);
        const float width = box.lines > 1 ? widthOf(word) : 0;
        if (paragraph.lines.empty() || paragraph.lines.back().ends_with('\n') ||
            (box.lines > 1 && used + width > float(box.width))) {
            paragraph.lines.emplace_back();
            used = 0;
        }
        paragraph.lines.back() += piece;
        used += width + space * float(piece.size() - word.size());
    }

    // The middle of a line is about a third of an em above its baseline.
    float baseline = paragraph.lineHeight / 2 + size / 3;
    for (std::string& line : paragraph.lines) {
        line = withoutEndSpace(line);
        const std::size_t first = paragraph.glyphs.size();
        const float width = size * mFonts->shape(line, locale, isRightToLeft, paragraph);
        const float left = isRightToLeft ? float(box.width) - width : 0;
        for (Paragraph::Glyph& glyph : std::span(paragraph.glyphs).subspan(first))
            glyph = {glyph.id, left + size * glyph.x, baseline + size * glyph.y};
        paragraph.width = std::max(paragraph.width, width);
        baseline += paragraph.lineHeight;
    }
    return paragraph;
}

std::vector<Stroke> Typesetter::outlineOf(std::uint32_t glyph) const {
    const std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)> pen(hb_draw_funcs_create(),
                                                                           hb_draw_funcs_destroy);
    hb_draw_funcs_set_move_to_func(pen.get(), Pen<'M', float, float>::add, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(pen.get(), Pen<'L', float, float>::add, nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(pen.get(), Pen<'Q', float, float, float, float>::add, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(pen.get(), Pen<'C', float, float, float, float, float, float>::add, nullptr,
                                    nullptr);
    hb_draw_funcs_set_close_path_func(pen.get(), Pen<'Z'>::add, nullptr, nullptr);
    std::vector<Stroke> strokes;
    hb_font_t* font = (*mFonts)[glyph >> glyphBits];
#if HB_VERSION_MAJOR >= 7
    hb_font_draw_glyph(font, glyph % (1u << glyphBits), pen.get(), &strokes);
#else
    hb_font_get_glyph_shape(font, glyph % (1u << glyphBits), pen.get(), &strokes);
#endif
    // Some fonts draw nothing for a missing character, which would hide it, so it is always a hollow box.
    if (glyph % (1u << glyphBits) == 0)
        strokes = {
            {'M', {0.1F, 0}},       {'L', {0.1F, -0.7F}},   {'L', {0.6F, -0.7F}},   {'L', {0.6F, 0}},       {'Z', {}},
            {'M', {0.17F, -0.07F}}, {'L', {0.53F, -0.07F}}, {'L', {0.53F, -0.63F}}, {'L', {0.17F, -0.63F}}, {'Z', {}}};
    return strokes;
}

} // namespace maeul::workshop
