#include <maeul/story/values.hpp>

#include <maeul/base/utf8.hpp>

#include <algorithm>

namespace maeul::story {

std::string toString(Literal value) {
    if (value.isBool)
        return value.number.thousandths != 0 ? "true" : "false";
    const std::int64_t thousandths = value.number.thousandths;
    return thousandths % Fixed::one == 0 ? std::to_string(thousandths / Fixed::one) : maeul::toString(value.number);
}

std::optional<Literal> parseLiteral(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (text == "true" || text == "false")
        return Literal::of(text == "true");
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const bool isNumber = text.find_first_not_of("0123456789.-") == std::string_view::npos &&
                          json::Document({}, {std::string(text)}).root().is(json::Type::Number);
    const auto number = isNumber ? parseFixed(text) : std::nullopt;
    if (!number || std::abs(number->thousandths) > largestNumber * Fixed::one)
        return std::nullopt;
    return Literal{false, *number};
}

json::Tree toJson(Literal value) {
    const std::int64_t thousandths = value.number.thousandths;
    if (value.isBool)
        return thousandths != 0;
    return thousandths % Fixed::one == 0 ? json::Tree(thousandths / Fixed::one) : json::Tree::parse(toString(value));
}

std::size_t lengthOf(std::string_view text) {
    std::size_t units = 0;
    for (const unsigned char byte : text)
        units += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
    return units;
}

std::string_view forbiddenIn(std::string_view text) {
    if (text.contains("{{") || text.contains("}}"))
        return "a double brace";
    for (Letter letter; (letter = firstLetterOf(text)).size > 0; text.remove_prefix(letter.size)) {
        if (std::u32string_view(U"\n\r\x85\u2028\u2029").contains(letter.code))
            return "a line break";
        if (letter.code < ' ' || (letter.code >= 0x7F && letter.code < 0xA0))
            return "a control character";
        if (letter.code == '[' || letter.code == ']')
            return "a square bracket";
    }
    return {};
}

bool isKey(std::string_view id) {
    return !id.empty() && id.size() <= 40 &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

} // namespace maeul::story
