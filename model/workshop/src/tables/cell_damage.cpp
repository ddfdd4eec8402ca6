#include "cell_damage.hpp"

#include <maeul/text/encoding.hpp>

#include <algorithm>
#include <array>
#include <bit>

namespace maeul::workshop {
namespace {

std::string plain(std::string_view cell) {
    std::string text = text::composed(text::trimmed(cell));
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at))
        text.replace(at, text[at + 1] == '\n' ? 2 : 1, "\n");
    return text;
}

} // namespace

bool isRespelt(std::string_view before, std::string_view after) {
    return plain(before) == plain(after);
}

bool isRegrouped(std::string_view before, std::string after) {
    const std::size_t mark = after.find_first_of(".,");
    if (mark == std::string::npos || mark + 4 != after.size())
        return false;
    const bool isDecimal = before.contains('.');
    return after.replace(mark, 1, isDecimal ? "." : "") == before;
}

bool hasLostLetters(std::string_view before, std::string_view after) {
    const std::string whole = plain(before), damaged = plain(after);
    std::string_view rest = damaged;
    for (std::size_t at = 0, size = 0; at < whole.size(); at += size) {
        size = std::size_t(std::max(1, std::countl_one(static_cast<unsigned char>(whole[at]))));
        // Windows writes two for a letter that takes two units of UTF-16.
        const std::size_t marks = size == 4 && rest.starts_with("??") ? 2 : 1;
        if (rest.starts_with(std::string_view(whole).substr(at, size)))
            rest.remove_prefix(size);
        else if (size > 1 && rest.starts_with('?'))
            rest.remove_prefix(marks);
        else
            return false;
    }
    return rest.empty() && whole != damaged;
}

bool isFormulaError(std::string_view cell) {
    constexpr std::array errors{"#N/A",  "#REF!",  "#NAME?",  "#VALUE!", "#DIV/0!",
                                "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"};
    return std::ranges::contains(errors, cell);
}

} // namespace maeul::workshop
