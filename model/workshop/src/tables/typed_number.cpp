#include "typed_number.hpp"

#include <maeul/base/words.hpp>
#include <maeul/text/encoding.hpp>

#include <regex>

namespace maeul::workshop {

Result<std::string> plainNumber(std::string_view typed, bool isWhole, bool hasDecimalCommas) {
    static const std::regex scientific(R"((\d+)(?:[.,](\d+))?[eE]([+-]?\d{1,3}))");
    static const std::regex grouped(R"(([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?)");
    static const std::regex plain(R"((\d*)(?:[.,](\d*))?)");
    constexpr std::size_t longest = 60;

    std::string text = text::withoutWidth(typed);
    const bool isNegative = text.starts_with('-') || text.starts_with("−");
    text.erase(0, text.starts_with("−") ? 3 : isNegative || text.starts_with('+') ? 1 : 0);
    const auto spelt = [&](std::string whole, const std::string& decimals, const std::string& exponent = {}) {
        std::erase_if(whole, [](char c) { return c < '0' || c > '9'; });
        whole.erase(0, whole.find_first_not_of('0'));
        return concat(isNegative ? "-" : "", whole.empty() ? "0" : whole, decimals.empty() ? "" : '.' + decimals,
                      exponent);
    };
    std::smatch parts;
    const auto is = [&](const std::regex& form) {
        return text.size() <= longest && std::regex_match(text, parts, form);
    };
    if (is(scientific)) {
        // From twelve digits on, a spreadsheet writes only the first six.
        if (std::stoi(parts[3]) >= 11)
            return Failure(
                concat(inQuotes(typed), " may have lost digits; format the column as a number, and save it again"));
        return spelt(parts[1], parts[2], 'e' + parts.str(3));
    }
    if (is(grouped)) {
        const char mark = parts.str(2).front();
        const bool hasOneMark = (mark == '.' || mark == ',') && !parts[3].matched && parts.length(1) <= 7;
        const bool meansThousands = !hasOneMark || (mark == ',' && isWhole && !hasDecimalCommas);
        if (meansThousands)
            return spelt(parts[1], parts[3]);
        if (mark == ',' || isWhole)
            return Failure(concat(inQuotes(typed), " is ambiguous, since \"", mark,
                                  "\" marks thousands in some countries and decimals in others; write ",
                                  isWhole ? "it without one" : "decimals with a point"));
    }
    if (is(plain) && parts.length(1) + parts.length(2) > 0)
        return spelt(parts[1], parts[2]);
    return Failure(concat(inQuotes(typed), " is not a number", text.ends_with('%') ? "; write 25% as 0.25" : ""));
}

} // namespace maeul::workshop
