#include <maeul/base/utf8.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace maeul {

Letter firstLetterOf(std::string_view text) {
    if (text.empty())
        return {};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = std::size_t(std::countl_one(lead));
    if (size == 0)
        return {lead, 1};
    if (size == 1 || size > std::min<std::size_t>(4, text.size()))
        return {};
    char32_t code = lead & (0x7F >> size);
    for (const char c : text.substr(1, size - 1)) {
        if ((c & 0xC0) != 0x80)
            return {};
        code = code << 6 | (c & 0x3F);
    }
    constexpr std::array<char32_t, 3> leastOfSize{0x80, 0x800, 0x10000};
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < leastOfSize[size - 2] || code > 0x10FFFF || isSurrogate ? Letter() : Letter{code, size};
}

Letter lastLetterOf(std::string_view text) {
    for (std::size_t size = 1; size <= std::min<std::size_t>(4, text.size()); ++size)
        if (const Letter letter = firstLetterOf(text.substr(text.size() - size)); letter.size == size)
            return letter;
    return {};
}

bool isUtf8(std::string_view text) {
    while (const std::size_t size = firstLetterOf(text).size)
        text.remove_prefix(size);
    return text.empty();
}

} // namespace maeul
