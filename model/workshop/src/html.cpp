#include "html.hpp"

#include <maeul/base/words.hpp>
#include <maeul/text/layout.hpp>

#include <cstdint>

namespace maeul::workshop {

std::string escapedForHtml(std::string_view text) {
    std::string html;
    for (const char c : text::printable(text))
        html += !std::string_view("&<>\"'").contains(c) ? std::string(1, c) : concat("&#", int(c), ';');
    return html;
}

std::string dataUrlOf(std::string_view mediaType, std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string url = concat("data:", mediaType, ";base64,");
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0);
        for (std::size_t i = 0; i < 4; ++i)
            url += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return url;
}

} // namespace maeul::workshop
