#pragma once

#include <maeul/text/formatter.hpp>

namespace maeul::test {

/// A pack with nothing but one text, whose key is "text".
inline Display oneText(const std::string& locale, std::string_view pattern = "") {
    const auto pack = std::make_shared<Pack>();
    pack->texts.languages.emplace_back(locale).set({pack->texts.keys.add("text").index}, pattern);
    return Display(pack, locale);
}

/// The pattern, with `value` as its argument `x`.
inline std::string formatted(const std::string& locale, std::string_view pattern, const Message::Value& value) {
    return text::Formatter().format(oneText(locale, pattern), {"text", {{"x", value}}});
}

} // namespace maeul::test
