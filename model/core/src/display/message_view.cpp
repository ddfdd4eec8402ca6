#include <maeul/display/views.hpp>

#include <maeul/base/utf8.hpp>
#include <maeul/display/particle.hpp>
#include <maeul/json/building.hpp>

namespace maeul::views {
namespace {

using json::Tree;

struct ArgumentWriter {
    Tree operator()(std::int64_t whole) const { return whole; }
    Tree operator()(Fixed number) const { return Tree::parse(toString(number)); }
    Tree operator()(const std::string& text) const { return text; }
    Tree operator()(const std::vector<std::string>& texts) const { return json::listOf(texts); }
    Tree operator()(Duration duration) const {
        const auto partOf = [](const TimePart& part) {
            return json::objectOf({{"unit", nameOf(part.unit)}, {"count", part.count}});
        };
        return json::objectOf({{"ms", duration.ms}, {"parts", json::listOf(largestPartsOf(duration), partOf)}});
    }
};

/// How a placeholder ends when it is printed, as far as that can be told without a formatter.
std::string endingOf(std::string_view placeholder, const Message& message) {
    std::string inside(placeholder);
    std::erase(inside, ' ');
    const std::string_view name = std::string_view(inside).substr(0, inside.find(','));
    const auto argument = std::ranges::find(message.arguments, name, &Message::Argument::name);
    if (argument == message.arguments.end() || (name != inside && inside.substr(name.size()) != ",number"))
        return {};
    const Message::Value& value = argument->value;
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return std::to_string(*whole);
    if (const auto* texts = std::get_if<std::vector<std::string>>(&value); texts && !texts->empty())
        return texts->back();
    if (const auto* duration = std::get_if<Duration>(&value))
        return std::array{"일", "시간", "분", "초"}[std::size_t(largestPartsOf(*duration).back().unit)];
    return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : "";
}

/// Only the pattern is changed, so what a player typed is never taken for a particle.
std::string withParticles(std::string pattern, const Message& message) {
    for (std::size_t open = pattern.find('{'); open != std::string::npos; open = pattern.find('{', open + 1)) {
        const std::size_t close = pattern.find_first_of("{}", open + 1);
        if (close == std::string::npos || pattern[close] == '{')
            continue;
        std::string_view rest = std::string_view(pattern).substr(close + 1);
        for (Letter next;
             next = firstLetterOf(rest), next.code == '*' || (isClosingMark(next.code) && next.code != '}');)
            rest.remove_prefix(next.size);
        if (const auto particle = leadingParticle(rest))
            pattern.replace(pattern.size() - rest.size(), particle->spelling.size(),
                            particle->after(finalSound(endingOf(pattern.substr(open + 1, close - open - 1), message))));
    }
    return pattern;
}

} // namespace

Tree message(const Display& display, const Message& message) {
    const Id<Text> key = display.pack().texts.find(message.key);
    const Language* language = display.languageOf(key);
    std::string pattern(language ? language->find(key) : message.key);
    if (!language || !language->hasArguments(key))
        pattern = quotedForIcu(pattern);
    else if (display.pack().settings.texts.particles)
        pattern = withParticles(std::move(pattern), message);

    Tree arguments = Tree::object();
    for (const auto& [name, value] : message.arguments)
        arguments.add(name, std::visit(ArgumentWriter(), value));
    return json::objectOf({{"key", message.key},
                           {"locale", language ? std::string_view(language->locale()) : display.locale()},
                           {"pattern", pattern},
                           {"arguments", arguments}});
}

} // namespace maeul::views
