#include <maeul/text/formatter.hpp>

#include "locale_formats.hpp"
#include "unicode.hpp"

#include <map>

namespace maeul::text {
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
        if (const auto text =
                mCache->of(language->locale()).message(written, message.arguments, display.pack().settings.texts))
            return toUtf8(*text);
    return std::string(written);
}

std::optional<std::string> Formatter::format(std::string_view locale, std::string_view pattern,
                                             std::span<const Message::Argument> arguments,
                                             const TextSettings& settings) {
    const auto text = mCache->of(locale).message(pattern, arguments, settings);
    return text ? std::optional(toUtf8(*text)) : std::nullopt;
}

std::string Formatter::compact(const Display& display, std::int64_t number) {
    return toUtf8(mCache->of(display.locale()).compact(number));
}

std::string Formatter::list(const Display& display, std::span<const std::string> items) {
    return toUtf8(mCache->of(display.locale()).list(items));
}

std::string Formatter::duration(const Display& display, Duration duration) {
    return toUtf8(mCache->of(display.locale()).duration(duration));
}

std::string Formatter::number(const Display& display, std::int64_t number) {
    return toUtf8(mCache->of(display.locale()).number(number));
}

} // namespace maeul::text
