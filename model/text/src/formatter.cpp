#include <maeul/text/formatter.hpp>

#include "locale_formats.hpp"

#include <map>

namespace maeul::text {
namespace {

std::string toUtf8(const icu::UnicodeString& text) {
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

} // namespace

struct Formatter::Cache {
    std::map<std::string, LocaleFormats, std::less<>> locales;

    LocaleFormats& of(std::string_view locale) {
        if (const auto found = locales.find(locale); found != locales.end())
            return found->second;
        const std::string tag(locale);
        return locales.try_emplace(tag, tag).first->second;
    }
};

Formatter::Formatter() : mCache(std::make_unique<Cache>()) {}
Formatter::Formatter(Formatter&&) noexcept = default;
Formatter& Formatter::operator=(Formatter&&) noexcept = default;
Formatter::~Formatter() = default;

std::string Formatter::format(const Display& display, const Message& message) {
    const Id<Text> key = display.pack().texts.find(message.key);
    const Language* language = display.languageOf(key);
    if (!language)
        return message.key;
    const std::string_view written = language->find(key);
    if (language->hasArguments(key))
        if (const auto text = mCache->of(language->locale()).message(written, message.arguments))
            return toUtf8(*text);
    return std::string(written);
}

std::string Formatter::duration(const Display& display, Duration duration) {
    return toUtf8(mCache->of(display.locale()).duration(duration));
}

std::string Formatter::number(const Display& display, std::int64_t number) {
    return toUtf8(mCache->of(display.locale()).number(number));
}

} // namespace maeul::text
