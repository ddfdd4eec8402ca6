#pragma once

#include <unicode/locid.h>
#include <unicode/unistr.h>

#include <string>
#include <string_view>

namespace maeul::text {

inline std::string toUtf8(const icu::UnicodeString& text) {
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

inline std::u16string_view viewOf(const icu::UnicodeString& text) {
    return {text.getBuffer(), std::size_t(text.length())};
}

void forEachCharacter(const icu::UnicodeString& text, const auto& visit) {
    for (int i = 0; i < text.length(); i = text.moveIndex32(i, 1))
        visit(text.char32At(i));
}

void forEachCharacter(std::string_view utf8, const auto& visit) {
    forEachCharacter(icu::UnicodeString::fromUTF8(utf8), visit);
}

/// Whether ICU has data for the language. For one that it lacks, it would borrow the process's locale.
bool isKnownLocale(const std::string& tag);
/// English for an unknown one.
icu::Locale knownLocale(const std::string& tag);

} // namespace maeul::text
