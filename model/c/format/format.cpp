#include <maeul_format.h>

#include <maeul/base/utf8.hpp>
#include <maeul/text/formatter.hpp>

using namespace maeul;

namespace {

std::optional<Message::Value> valueOf(json::Value value) {
    if (value.is(json::Type::String))
        return std::string(value.string());
    if (value.is(json::Type::Array)) {
        std::vector<std::string> texts;
        for (const json::Value text : value)
            texts.emplace_back(text.string());
        return texts;
    }
    const json::Value number = value["ms"] ? value["ms"] : value;
    if (!number.is(json::Type::Number))
        return std::nullopt;
    if (const auto whole = parseWhole(number.raw()))
        return value["ms"] ? Message::Value(Duration{*whole}) : *whole;
    return parseFixed(number.raw());
}

std::optional<std::string> wordsOf(const char* text) {
    const json::Document document("message", {text});
    const json::Value message = document.root();
    std::vector<Message::Argument> arguments;
    for (const json::Value argument : message["arguments"]) {
        auto value = valueOf(argument);
        if (!value)
            return std::nullopt;
        arguments.push_back({argument.key(), std::move(*value)});
    }
    if (!message["pattern"].is(json::Type::String))
        return std::nullopt;
    thread_local text::Formatter formatter;
    // The pattern comes with its particles chosen, or with the pack's wish that they be left alone.
    return formatter.format(message["locale"].string(), message["pattern"].string(), arguments, {.particles = false});
}

} // namespace

maeul_status maeul_format(const char* message, maeul_string* words) {
    const auto give = [&](maeul_status status, std::string_view text) {
        if (words)
            *words = {text.data(), text.size()};
        return status;
    };
    if (!message || !words)
        return give(MAEUL_BAD_ARGUMENT, "message is null");
    if (!isUtf8(message))
        return give(MAEUL_BAD_UTF8, "message is not UTF-8");
    try {
        thread_local std::optional<std::string> kept;
        kept = wordsOf(message);
        return kept ? give(MAEUL_OK, *kept)
                    : give(MAEUL_BAD_DATA, "this is no message, or its pattern and arguments do not fit");
    } catch (const std::exception&) {
        return give(MAEUL_EXHAUSTED, "there is not enough memory");
    }
}
